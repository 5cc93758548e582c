"""Gymnasium's interface for one game, as far as it is the same for every id."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

import gymnasium
import numpy as np
from gymnasium.error import InvalidAction
from numpy.typing import NDArray

from ._arrays import Arrays
from ._games import Games, GameState, draw_seed
from ._screen import paint
from ._settings import check_choice

ObservationT = TypeVar("ObservationT")
Action = int | np.integer
# Gymnasium's own type for `info`.
Info = dict[str, Any]

RENDER_MODES = ["ansi", "human", "rgb_array"]
RENDER_FPS = 10


class SingleEnv(gymnasium.Env[ObservationT, Action], Generic[ObservationT], ABC):
    # Gymnasium declares this on the instance but reads it from the class, so it is no ClassVar.
    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    _games: Games

    def __init__(self, render_mode: str | None) -> None:
        if render_mode is not None:
            check_choice("render_mode", render_mode, RENDER_MODES)
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ObservationT, Info]:
        """Starts the game of `--seed SEED`, or of a seed drawn from `np_random`.

        `options` are the game's own, and hold until they are changed again.
        """
        if options:
            self._games.choose(options, [0])
        super().reset(seed=seed)
        if seed is None:
            seed = draw_seed(self.np_random)
        observation, info = self._arrive(self._games.reset({0: seed}))
        self._show()
        # As text, since a vector environment would squeeze a number into 64 bits.
        return observation, {**info, "seed": str(seed)}

    def step(self, action: Action) -> tuple[ObservationT, float, bool, bool, Info]:
        """Sends the action's command, masked or not. The TimeLimit wrapper does the truncating."""
        # A tensor of one whole number will do too.
        number = action.item() if hasattr(action, "item") and np.ndim(action) == 0 else action
        if not self.action_space.contains(number):
            raise InvalidAction(f"{action!r} is not an action of {self.action_space}.")
        observation, reward, terminated, info = self._act(int(number))
        self._show()
        return observation, reward, terminated, False, info

    def get_state(self) -> GameState:
        return self._games.get_states()[0]

    def set_state(self, state: GameState) -> tuple[ObservationT, Info]:
        """Goes to a position from any environment of this game, and gives what is seen there."""
        return self._arrive(self._games.set_states([state]))

    def render(self) -> str | NDArray[np.uint8] | None:
        """Gives text in "ansi" mode and prints it in "human" mode. "rgb_array" is the screen."""
        if self.render_mode == "rgb_array":
            return paint(self._games.gather("screens")[0])
        if self.render_mode == "human":
            print(self._as_text(), end="\n\n", flush=True)
        return self._as_text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Ends the game's process. A later reset starts another."""
        self._games.close()

    @abstractmethod
    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are worth taking now, in the form that sb3-contrib asks for."""

    @abstractmethod
    def expert_action(self, bot: str | None = None) -> int:
        """What a built-in bot would do now."""

    @abstractmethod
    def _arrive(self, arrays: Arrays) -> tuple[ObservationT, Info]:
        """Takes in a new position."""

    @abstractmethod
    def _act(self, action: int) -> tuple[ObservationT, float, bool, Info]: ...

    @abstractmethod
    def _as_text(self) -> str: ...

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
