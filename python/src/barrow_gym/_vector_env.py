"""Many games of a -v1 id, stepped by one request to each process."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arrays import Arrays
from ._env import RENDER_FPS, Info
from ._games import Games, GameState, draw_seed
from ._layout import Names, Outcome, expert_actions, observation_space_of, take_outcome
from ._locate import Command
from ._screen import paint, text_of
from ._settings import (
    USUAL_CROP,
    FileName,
    Option,
    Reward,
    check_choice,
    framing_of,
    settings_of,
    whole_number,
)

Flags = NDArray[np.bool_]

_RENDER_MODES = ["ansi", "rgb_array"]
_MOST_ENVS = 16_384
_MOST_WORKERS = 256


# Gymnasium has one type for both the rewards and the flags.
class BarrowVectorEnv(VectorEnv[Arrays, ArrayLike, NDArray[Any]], Names):
    """It plays just as a `SyncVectorEnv` of `BarrowEnv`s does, whatever the number of workers."""

    # Gymnasium declares this on the instance but reads it from the class, so it is no ClassVar.
    metadata = {"render_modes": _RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        workers: int = 1,
        max_episode_steps: int | None = None,
        autoreset_mode: Enum | str = "NextStep",
        crop: int = USUAL_CROP,
        whole_map: bool = False,
        reward: Reward = "score",
        record: FileName | None = None,
        render_mode: str | None = None,
        command: Command | None = None,
        **options: Option,
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs, 1, _MOST_ENVS)
        workers = whole_number("workers", workers, 1, _MOST_WORKERS)
        if render_mode is not None:
            check_choice("render_mode", render_mode, _RENDER_MODES)
        self.render_mode = render_mode
        self._autoreset = (
            autoreset_mode.value if isinstance(autoreset_mode, Enum) else autoreset_mode
        )
        check_choice("autoreset_mode", self._autoreset, ("NextStep", "SameStep", "Disabled"))
        # Gymnasium 1.0 has no such enum.
        as_mode = getattr(gymnasium.vector, "AutoresetMode", str)
        self.metadata = {**self.metadata, "autoreset_mode": as_mode(self._autoreset)}
        self._most_steps = _step_limit(max_episode_steps)

        framing = framing_of(crop, whole_map)
        settings = settings_of(game, framing, reward, record, is_read=render_mode is not None)
        self._games = Games(settings, options, command, self.num_envs, workers)
        self.single_observation_space = observation_space_of(self._games.layout)
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

        self._action_count = len(self.action_names)
        self._randoms: dict[int, np.random.Generator] = {}
        self._steps = np.zeros(self.num_envs, dtype=np.int64)
        self._have_ended: Flags = np.zeros(self.num_envs, dtype=np.bool_)
        self._masks: Flags | None = None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Arrays, Info]:
        """A seed of 7 starts the games 7, 8, 9 and so on.

        `options` are the game's own, and hold until they are changed again. With a "reset_mask"
        among them, only those games are reset, and only their options change.
        """
        chosen = self._seeds_in(seed)
        if not isinstance(options, Mapping | None):
            raise TypeError("options must be one dict. Add a reset_mask to pick some of the games.")
        options = dict(options or {})
        are_reset = np.asarray(options.pop("reset_mask", np.ones(self.num_envs, dtype=np.bool_)))
        if are_reset.shape != (self.num_envs,) or are_reset.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans.")
        games = np.flatnonzero(are_reset).tolist()
        if options:
            self._games.choose(options, games)
        super().reset(seed=chosen[0] if isinstance(seed, int | np.integer) else None)
        seeds = {game: self._next_seed(game, chosen[game]) for game in games}
        arrays = self._games.reset(seeds)
        self._steps[are_reset] = 0
        self._have_ended[are_reset] = False
        return arrays, self._infos(arrays, take_outcome(arrays), seeds)

    def step(self, actions: ArrayLike) -> tuple[Arrays, NDArray[np.float64], Flags, Flags, Info]:
        checked = self._checked(actions)
        if self._autoreset == "Disabled" and self._have_ended.any():
            raise ResetNeeded("A game has ended: reset it with options={'reset_mask': ...}.")
        seeds = self._seeds_for(self._have_ended)
        arrays = self._games.step(checked, seeds)
        outcome = take_outcome(arrays)
        self._steps += 1
        self._steps[self._have_ended] = 0
        truncated = self._steps >= self._most_steps
        self._have_ended = outcome.are_over | truncated
        infos = self._infos(arrays, outcome, seeds)
        if self._autoreset == "SameStep" and self._have_ended.any():
            infos = self._reset_ended(arrays, infos)
        return arrays, outcome.rewards, outcome.are_over, truncated, infos

    def action_masks(self) -> Flags:
        """Which actions are worth taking now, in a row for each game."""
        if self._masks is None:
            raise ResetNeeded("No game is on: call reset first.")
        return self._masks.copy()

    def expert_action(self, bot: str | None = None) -> NDArray[np.int64]:
        """What a built-in bot would do now in each game."""
        return np.array(expert_actions(self._games, bot), dtype=np.int64)

    def get_state(self) -> list[GameState]:
        return self._games.get_states()

    def set_state(self, states: Sequence[GameState]) -> tuple[Arrays, Info]:
        """Takes a state for each game. Their steps count from 0 again."""
        arrays = self._games.set_states(states)
        outcome = take_outcome(arrays)
        self._steps[:] = 0
        self._have_ended = outcome.are_over
        return arrays, self._infos(arrays, outcome, {})

    def render(self) -> tuple[str | NDArray[np.uint8], ...] | None:
        if self.render_mode is None:
            return None
        draw = paint if self.render_mode == "rgb_array" else text_of
        return tuple(draw(screen) for screen in self._games.gather("screens"))

    def close(self, **_: object) -> None:
        """Ends the processes. A later reset starts others."""
        # Gymnasium 1.0 also closes a vector whose constructor has failed.
        if "_games" in vars(self):
            self._games.close()
        self.closed = True

    def _checked(self, actions: ArrayLike) -> NDArray[np.uint8]:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            wanted = f"{self.num_envs} whole numbers"
            raise InvalidAction(f"Expected {wanted}, but got {given.dtype} of shape {given.shape}.")
        if given.min() < 0 or given.max() >= self._action_count:
            raise InvalidAction(f"Each action must be from 0 to {self._action_count - 1}.")
        return given.astype(np.uint8)

    def _seeds_in(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            return range(seed, seed + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"Expected a seed or {self.num_envs} of them, but got {len(seed)}.")
        return [each if each is None else int(each) for each in seed]

    def _next_seed(self, game: int, chosen: int | None = None) -> int:
        """Each game draws from a generator of its own, as a single environment does."""
        if chosen is not None or game not in self._randoms:
            self._randoms[game], _ = seeding.np_random(chosen)
        return draw_seed(self._randoms[game]) if chosen is None else chosen

    def _seeds_for(self, games: Flags) -> dict[int, int]:
        return {game: self._next_seed(game) for game in np.flatnonzero(games).tolist()}

    def _infos(self, arrays: Arrays, outcome: Outcome, seeds: dict[int, int]) -> Info:
        self._masks = arrays["action_mask"].astype(np.bool_)
        infos: Info = {
            "action_mask": arrays["action_mask"].copy(),
            "score": outcome.scores,
            "is_success": outcome.are_won,
        }
        infos |= {f"_{key}": np.ones(self.num_envs, dtype=np.bool_) for key in infos}
        return infos | self._for_some("seed", {game: str(seed) for game, seed in seeds.items()})

    def _for_some(self, key: str, values: Mapping[int, object]) -> Info:
        """An entry of `infos` that only these games have."""
        if not values:
            return {}
        column = np.full(self.num_envs, None, dtype=object)
        column[list(values)] = list(values.values())
        have_it = np.zeros(self.num_envs, dtype=np.bool_)
        have_it[list(values)] = True
        return {key: column, f"_{key}": have_it}

    def _reset_ended(self, arrays: Arrays, last_infos: Info) -> Info:
        """Puts the first observations of new games in `arrays`, and the last ones in the infos."""
        ended = self._have_ended
        seeds = self._seeds_for(ended)
        finals = {game: {key: rows[game].copy() for key, rows in arrays.items()} for game in seeds}
        firsts = self._games.reset(seeds, is_partial=True)
        for key, rows in arrays.items():
            rows[ended] = firsts[key]
        self._steps[ended] = 0
        self._have_ended = np.zeros_like(ended)
        nothing = np.zeros(self.num_envs)
        playing = Outcome(nothing, nothing.astype(np.int64), self._have_ended, nothing > 0)
        final_info = {
            key: ended.copy() if key[0] == "_" else each for key, each in last_infos.items()
        }
        return {
            **self._infos(arrays, playing, seeds),
            **self._for_some("final_obs", finals),
            "final_info": final_info,
            "_final_info": ended,
        }


def _step_limit(given: int | None) -> int:
    """As for `gymnasium.make`, -1 means none."""
    most = int(np.iinfo(np.int64).max)
    return most if given in (None, -1) else whole_number("max_episode_steps", given or 0, 1, most)
