"""Learns Dungeon of Doom on a small map by Q-learning, and compares the result with random play.

    pip install ./python
    python examples/train_doom.py

Nothing tells the agent what an action does: the only reward is 1 for a win. Every run prints the
same figures, and the exit status is 1 unless the agent clearly beats random play.
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

import barrow_gym

MAP = Path(__file__).with_name("pantry.txt")
MAX_STEPS = 60
TRAINING_SEEDS = range(1500)
TEST_SEEDS = range(1_000_000, 1_000_200)
DISCOUNT = 0.9
LEARNING_RATE = 0.1
# The share of games by which the agent must lead.
CLEAR_LEAD = 0.25

Observation = dict[str, NDArray[np.float32]]
Env = gymnasium.Env[Observation, int]


class State(NamedTuple):
    """An observation, boiled down to so few cases that a table can hold them all."""

    has_enough_gold: bool
    # The signs of the way south and east to the nearest gold, or exit, if one has been seen.
    bearing: tuple[int, int] | None
    sees_around: bool
    actions: tuple[int, ...]


class Step(NamedTuple):
    state: State
    action: int
    reward: float
    # None when the game is over. A truncated game is not over, only cut short.
    next_state: State | None


Policy = Callable[[State], int]


def state_of(observation: Observation, mask: NDArray[np.int8]) -> State:
    _x, _y, gold, gold_to_win, _turn = observation["player"]
    has_enough_gold = bool(0 <= gold_to_win <= gold)
    terrain = observation["terrain"]
    row, column = terrain.shape[0] // 2, terrain.shape[1] // 2

    bearing = None
    offsets = np.argwhere(terrain == ord("E" if has_enough_gold else "G")) - (row, column)
    if len(offsets) > 0:
        south, east = np.sign(offsets[np.abs(offsets).sum(axis=1).argmin()])
        bearing = (int(south), int(east))

    around = terrain[row - 1 : row + 2, column - 1 : column + 2]
    # A look leaves one tile unseen: the player's own.
    sees_around = np.count_nonzero(around == ord(" ")) <= 1
    actions = tuple(int(action) for action in np.flatnonzero(mask))
    return State(has_enough_gold, bearing, sees_around, actions)


class Agent:
    def __init__(self) -> None:
        self.values: dict[tuple[State, int], float] = defaultdict(float)
        self.random = np.random.default_rng(0)
        self.curiosity = 1.0

    def best_action(self, state: State) -> int:
        return max(state.actions, key=lambda action: self.values[state, action])

    def random_action(self, state: State) -> int:
        return state.actions[self.random.integers(len(state.actions))]

    def curious_action(self, state: State) -> int:
        if self.random.random() < self.curiosity:
            return self.random_action(state)
        return self.best_action(state)

    def learn(self, steps: list[Step]) -> None:
        # Backwards, so that one win teaches every step that led to it.
        for state, action, reward, next_state in reversed(steps):
            target = reward
            if next_state is not None:
                target += DISCOUNT * self.values[next_state, self.best_action(next_state)]
            self.values[state, action] += LEARNING_RATE * (target - self.values[state, action])


def play(env: Env, policy: Policy, seed: int) -> list[Step]:
    observation, info = env.reset(seed=seed)
    state = state_of(observation, info["action_mask"])
    steps = []
    while True:
        action = policy(state)
        observation, reward, terminated, truncated, info = env.step(action)
        next_state = state_of(observation, info["action_mask"])
        steps.append(Step(state, action, float(reward), None if terminated else next_state))
        if terminated or truncated:
            return steps
        state = next_state


def win_rate(env: Env, policy: Policy) -> float:
    wins = sum(play(env, policy, seed)[-1].reward for seed in TEST_SEEDS)
    return wins / len(TEST_SEEDS)


def main() -> int:
    gymnasium.register_envs(barrow_gym)
    agent = Agent()
    with gymnasium.make("barrow/Doom-v0", map=MAP, max_episode_steps=MAX_STEPS) as env:
        for game, seed in enumerate(TRAINING_SEEDS):
            agent.curiosity = 1 - 0.9 * game / len(TRAINING_SEEDS)
            agent.learn(play(env, agent.curious_action, seed))
        random_rate = win_rate(env, agent.random_action)
        trained_rate = win_rate(env, agent.best_action)
    print(f"Trained on {len(TRAINING_SEEDS)} games. Wins in {len(TEST_SEEDS)} new ones:")
    print(f"masked random  {random_rate:6.1%}")
    print(f"trained        {trained_rate:6.1%}")
    return 0 if trained_rate >= random_rate + CLEAR_LEAD else 1


if __name__ == "__main__":
    sys.exit(main())
