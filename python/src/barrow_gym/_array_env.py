"""One environment of a -v1 id. The game makes its arrays."""

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._arrays import Arrays
from ._env import Info, SingleEnv
from ._games import Games
from ._layout import Names, expert_actions, observation_space_of, take_outcome
from ._locate import Command
from ._process import Head
from ._screen import text_of
from ._settings import USUAL_CROP, FileName, Option, Reward, framing_of, settings_of


class BarrowEnv(SingleEnv[Arrays], Names):
    """barrow/Rogue-v1 or barrow/Doom-v1. `options` are the game's own, such as `depth` or `map`."""

    def __init__(
        self,
        game: str,
        *,
        crop: int = USUAL_CROP,
        whole_map: bool = False,
        reward: Reward = "score",
        record: FileName | None = None,
        render_mode: str | None = None,
        command: Command | None = None,
        **options: Option,
    ) -> None:
        super().__init__(render_mode)
        settings = settings_of(game, framing_of(crop, whole_map), reward, record, is_read=True)
        self._games = Games(settings, options, command)
        self._mask: NDArray[np.bool_] | None = None
        self.observation_space = observation_space_of(self._games.layout)
        self.action_space = spaces.Discrete(len(self.action_names))

    def get_frame(self) -> Head:
        """All that the player knows now, as `barrow GAME --json` prints it."""
        return self._games.gather("frames")[0]

    def action_masks(self) -> NDArray[np.bool_]:
        if self._mask is None:
            raise ResetNeeded("No game is on: call reset first.")
        return self._mask.copy()

    def expert_action(self, bot: str | None = None) -> int:
        return expert_actions(self._games, bot)[0]

    def _arrive(self, arrays: Arrays) -> tuple[Arrays, Info]:
        observation, _, _, info = self._take_in(arrays)
        return observation, info

    def _act(self, action: int) -> tuple[Arrays, float, bool, Info]:
        return self._take_in(self._games.step(np.array([action], dtype=np.uint8), {}))

    def _take_in(self, arrays: Arrays) -> tuple[Arrays, float, bool, Info]:
        outcome = take_outcome(arrays)
        observation = {name: array[0] for name, array in arrays.items()}
        self._mask = observation["action_mask"].astype(np.bool_)
        info = {
            "action_mask": observation["action_mask"].copy(),
            "score": int(outcome.scores[0]),
            "is_success": bool(outcome.are_won[0]),
        }
        return observation, float(outcome.rewards[0]), bool(outcome.are_over[0]), info

    def _as_text(self) -> str:
        return text_of(self._games.gather("screens")[0])
