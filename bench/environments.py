"""The Gymnasium environments beside CartPole-v1, in alternating rounds.

pip install ./python
python bench/environments.py    # or: npm run bench -- gym
"""

import copy
import os
import statistics
import subprocess
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import barrow_gym

# It does some steps, and gives how many.
Work = Callable[[], int]

GAMES = 256
# V8 takes some seconds to compile the game.
ROUNDS, WARM_UPS = 9, 6
ROUND_SECONDS = 0.7

random = np.random.default_rng(1)


def cartpole() -> Work:
    """Here and for the vector, random numbers are drawn beforehand, and are not timed."""
    env = gymnasium.make("CartPole-v1")
    env.reset(seed=1)
    actions = random.integers(2, size=1000).tolist()

    def work() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return work


def vector(id: str, **arguments: int) -> Work:
    envs = gymnasium.make_vec(id, GAMES, None, None, None, **arguments)
    masks = [envs.reset(seed=1)[1]["action_mask"]]
    noise = 1 - random.random((GAMES + 1000, masks[0].shape[1]), np.float32)

    def work() -> int:
        first = random.integers(1000)
        actions = (noise[first : first + GAMES] * masks[0]).argmax(axis=1)
        masks[0] = envs.step(actions)[4]["action_mask"]
        return GAMES

    return work


def single(id: str) -> Work:
    env = gymnasium.make(id)
    infos = [env.reset(seed=1)[1]]

    def work() -> int:
        action = env.action_space.sample(infos[0]["action_mask"])
        _, _, terminated, truncated, infos[0] = env.step(action)
        if terminated or truncated:
            _, infos[0] = env.reset()
        return 1

    return work


def once(act: Callable[[barrow_gym.BarrowEnv, barrow_gym.GameState], object]) -> Work:
    env = barrow_gym.BarrowEnv("rogue")
    env.reset(seed=1)
    for _ in range(300):
        env.step(env.expert_action())
    state = env.get_state()

    def work() -> int:
        act(env, state)
        return 1

    return work


def rate_of(work: Work) -> float:
    began = time.perf_counter()
    done = 0
    while time.perf_counter() - began < ROUND_SECONDS:
        done += work()
    return done / (time.perf_counter() - began)


def megabytes() -> float:
    """Of this process and its children."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = ([int(word) for word in line.split()] for line in table.splitlines())
    return sum(size for pid, parent, size in rows if os.getpid() in (pid, parent)) / 1024


def compare(label: str, ours: Work) -> None:
    theirs = cartpole()
    rounds = [(rate_of(ours), rate_of(theirs)) for _ in range(WARM_UPS + ROUNDS)][WARM_UPS:]
    ratios = [our / their for our, their in rounds]
    our, their = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    ratio = f"{statistics.median(ratios):.2g} times [{min(ratios):.2g} to {max(ratios):.2g}]"
    rates = f"{our:,.0f} beside {their:,.0f} a second"
    print(f"  {label:<34} {ratio}: {rates}, {megabytes():.0f} MB", flush=True)


if __name__ == "__main__":
    for name in ("Rogue", "Doom"):
        v0, v1 = f"barrow/{name}-v0", f"barrow/{name}-v1"
        compare(f"{name}-v1, {GAMES} games", vector(v1))
        compare(f"{name}-v1, {GAMES} games, 2 workers", vector(v1, workers=2))
        compare(f"{name}-v1, one game", single(v1))
        compare(f"{name}-v0, one game", single(v0))
    compare("get_state", once(lambda env, _: env.get_state()))
    compare("set_state", once(lambda env, state: env.set_state(state)))
    compare("deepcopy", once(lambda env, _: copy.deepcopy(env)))
