"""Stable-Baselines3's `VecEnv` over the native vector. Only this module needs that package."""

from collections.abc import Sequence
from typing import Any, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from ._arrays import Arrays
from ._vector_env import BarrowVectorEnv

__all__ = ["BarrowVecEnv"]

# These give a row for each game.
_BY_GAME = ("action_masks", "expert_action", "get_state", "render")


# Stable-Baselines3 types attributes, arguments and results as Any, and so do the overrides.
class BarrowVecEnv(VecEnv):
    """Takes a -v1 id, and the arguments of `gymnasium.make_vec`."""

    def __init__(self, id: str, num_envs: int = 1, **arguments: Any) -> None:
        mode = "vector_entry_point"
        made = gymnasium.make_vec(id, num_envs, mode, autoreset_mode="SameStep", **arguments)
        self.vector = cast(BarrowVectorEnv, made)
        self._actions: NDArray[np.int64] = np.zeros(num_envs, dtype=np.int64)
        super().__init__(num_envs, made.single_observation_space, made.single_action_space)
        self.metadata["render_fps"] = made.metadata["render_fps"]

    def reset(self) -> Arrays:
        options = self._options
        if any(each != options[0] for each in options):
            # Only a masked reset can set one game's options, and it needs the games to be on.
            self.vector.reset()
            for game, own in enumerate(options):
                self.vector.reset(options={**own, "reset_mask": np.arange(self.num_envs) == game})
            options = [{}]
        observations, infos = self.vector.reset(seed=self._seeds, options=options[0])
        self.reset_infos = [{"seed": seed} for seed in infos["seed"]]
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, infos = self.vector.step(self._actions)
        dones = terminated | truncated
        listed: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for game in np.flatnonzero(dones):
            listed[game] = {
                "terminal_observation": infos["final_obs"][game],
                "TimeLimit.truncated": bool(truncated[game] and not terminated[game]),
                "score": int(infos["final_info"]["score"][game]),
                "is_success": bool(infos["final_info"]["is_success"][game]),
            }
            self.reset_infos[game] = {"seed": infos["seed"][game]}
        return observations, rewards.astype(np.float32), dones, listed

    def close(self) -> None:
        self.vector.close()

    def get_images(self) -> Sequence[NDArray[np.uint8] | None]:
        if self.render_mode != "rgb_array":
            return [None] * self.num_envs
        return self.env_method("render")

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.vector, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if len(set(self._get_indices(indices))) != self.num_envs:
            raise NotImplementedError("The games share their attributes, so give no indices.")
        setattr(self.vector, attr_name, value)

    def env_method(
        self, method_name: str, *arguments: Any, indices: VecEnvIndices = None, **keywords: Any
    ) -> list[Any]:
        if method_name not in _BY_GAME:
            raise NotImplementedError(f"env_method takes one of {', '.join(_BY_GAME)}.")
        results = getattr(self.vector, method_name)(*arguments, **keywords)
        return [results[game] for game in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
