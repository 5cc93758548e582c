"""Trains PPO for a few minutes, and compares it with masked random play.

    pip install ./python stable-baselines3
    python examples/train_ppo.py [--game Rogue] [--steps 2000000] [--record FOLDER]

Each line of output is from 256 games whose seeds the training never plays. `--record` keeps the
last line's games. The exit status is 1 unless the agent clearly beats random play.
"""

import argparse
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium import spaces
from stable_baselines3 import PPO
from stable_baselines3.common.distributions import CategoricalDistribution, Distribution
from stable_baselines3.common.policies import MultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn
from torch import Tensor, nn

from barrow_gym.sb3 import BarrowVecEnv

Arrays = dict[str, np.ndarray]
Policy = Callable[[Arrays], np.ndarray]

# Gymnasium takes keyword arguments of any type.
SETTINGS: dict[str, Any] = {"reward": "dense", "crop": 9, "max_episode_steps": 500}
GAMES = 128
TEST_GAMES = 256
# Training starts on the seeds from 0, and then draws its own from among 2**63.
TEST_SEED = 1_000_000
REPORTS = 5
LEAST_RATIO = 3

# A small network learns most in a few minutes, so it gets only a part of the observation.
GRIDS = ("crop_terrain", "crop_mood")
FIRST_ROWS = {
    "player_figures": None,
    "landmark_figures": 2,
    "creature_figures": 2,
    "item_figures": 2,
    "hunter_figures": 1,
}
TILE_FEATURES = 4


def trim(observations: Arrays) -> Arrays:
    tables = [
        observations[key][:, :rows] for key, rows in FIRST_ROWS.items() if key in observations
    ]
    return {
        **{key: observations[key] for key in GRIDS if key in observations},
        "figures": np.concatenate([table.reshape(len(table), -1) for table in tables], axis=1),
        "action_mask": observations["action_mask"],
    }


class Trimmed(VecEnvWrapper):
    def __init__(self, envs: VecEnv) -> None:
        space = envs.observation_space
        assert isinstance(space, spaces.Dict)
        highs = trim(
            {key: box.high[None] for key, box in space.items() if isinstance(box, spaces.Box)}
        )
        kept = {key: space[key] for key in highs if key != "figures"}
        figures = spaces.Box(-1, 1, highs["figures"].shape[1:])
        super().__init__(envs, spaces.Dict({**kept, "figures": figures}))

    def reset(self) -> Arrays:
        observations = self.venv.reset()
        assert isinstance(observations, dict)
        return trim(observations)

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, dones, infos = self.venv.step_wait()
        assert isinstance(observations, dict)
        for game in np.flatnonzero(dones):
            last = {key: each[None] for key, each in infos[game]["terminal_observation"].items()}
            infos[game]["terminal_observation"] = {key: each[0] for key, each in trim(last).items()}
        return trim(observations), rewards, dones, infos


class Features(BaseFeaturesExtractor):
    """Embeds the ids on each tile. The mask comes last, for the policy to take off again."""

    def __init__(self, space: spaces.Dict) -> None:
        boxes = {key: box for key, box in space.items() if isinstance(box, spaces.Box)}
        flat = boxes["figures"].shape[0] + boxes["action_mask"].shape[0]
        super().__init__(space, boxes["crop_terrain"].high.size * TILE_FEATURES + flat)
        sizes = {key: int(boxes[key].high.max()) + 1 for key in GRIDS if key in boxes}
        self.grids = nn.ModuleDict(
            {key: nn.Embedding(size, TILE_FEATURES) for key, size in sizes.items()}
        )

    def forward(self, seen: dict[str, Tensor]) -> Tensor:
        tiles = torch.stack([embed(seen[key].long()) for key, embed in self.grids.items()]).mean(0)
        return torch.cat([tiles.flatten(1) / 2, seen["figures"], seen["action_mask"]], dim=1)


class MaskedNetwork(nn.Module):
    """One network for the policy and the value. It passes the mask on."""

    latent_dim_pi = latent_dim_vf = 128

    def __init__(self, inputs: int, actions: int) -> None:
        super().__init__()
        self.actions = actions
        self.layers = nn.Sequential(
            nn.Linear(inputs, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU()
        )

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.layers(features)
        return torch.cat([hidden, features[:, -self.actions :]], dim=1), hidden

    def forward_actor(self, features: Tensor) -> Tensor:
        return self.forward(features)[0]

    def forward_critic(self, features: Tensor) -> Tensor:
        return self.forward(features)[1]


class MaskedPolicy(MultiInputActorCriticPolicy):
    """Never takes a masked action. sb3-contrib's MaskablePPO is the usual way to this."""

    def _build_mlp_extractor(self) -> None:
        assert isinstance(self.action_space, spaces.Discrete)
        network = MaskedNetwork(self.features_dim, int(self.action_space.n))
        self.mlp_extractor = network  # type: ignore[assignment]  # SB3's way to a network of one's own.

    def _get_action_dist_from_latent(self, latent_pi: Tensor) -> Distribution:
        assert isinstance(self.action_dist, CategoricalDistribution)
        hidden, mask = latent_pi.tensor_split([MaskedNetwork.latent_dim_pi], dim=1)
        return self.action_dist.proba_distribution(
            self.action_net(hidden).masked_fill(mask == 0, -1e8)
        )


def evaluate(id: str, label: str, policy: Policy, record: str | None = None) -> float:
    """Plays each seed's game once. Gives the mean dense return."""
    envs = gymnasium.make_vec(id, TEST_GAMES, record=record, **SETTINGS)
    observations, _ = envs.reset(seed=TEST_SEED)
    returns, scores, wins = np.zeros((3, TEST_GAMES))
    are_on = np.ones(TEST_GAMES, dtype=bool)
    while are_on.any():
        observations, rewards, terminated, truncated, infos = envs.step(policy(observations))
        returns += rewards * are_on
        scores += infos["score"] * are_on
        wins += infos["is_success"] * are_on
        are_on &= ~(terminated | truncated)
    envs.close()
    print(f"{label:>22} {returns.mean():7.2f} {scores.mean():7.2f} {wins.mean():7.1%}", flush=True)
    return float(returns.mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["Doom", "Rogue"], default="Doom")
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--record", metavar="FOLDER")
    flags = parser.parse_args()
    id = f"barrow/{flags.game}-v1"
    began = time.monotonic()

    print(f"{'':>22} {'return':>7} {'score':>7} {'wins':>7}")
    random = np.random.default_rng(0)
    baseline = evaluate(
        id,
        "masked random",
        lambda seen: (random.random(seen["action_mask"].shape) + seen["action_mask"]).argmax(
            axis=1
        ),
    )

    envs = Trimmed(BarrowVecEnv(id, GAMES, **SETTINGS))
    model = PPO(
        MaskedPolicy,
        envs,
        n_steps=32,
        batch_size=1024,
        n_epochs=2,
        learning_rate=1e-3,
        ent_coef=0.03,
        policy_kwargs={"features_extractor_class": Features},
        seed=0,
    )
    for report in range(1, REPORTS + 1):
        model.learn(flags.steps // REPORTS, reset_num_timesteps=False)
        label = f"{model.num_timesteps:,} steps, {time.monotonic() - began:.0f} s"
        record = flags.record if report == REPORTS else None
        result = evaluate(id, label, lambda seen: model.predict(trim(seen))[0], record)
    envs.close()
    print(f"The return is {result / baseline:.1f} times that of masked random play.")
    sys.exit(0 if result >= LEAST_RATIO * baseline else 1)


if __name__ == "__main__":
    main()
