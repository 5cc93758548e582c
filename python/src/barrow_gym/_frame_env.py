"""The -v0 ids, which take whole frames from the game and make their observations in Python."""

from abc import abstractmethod
from collections import UserDict
from collections.abc import Mapping
from typing import Generic, Literal, TypeVar, cast

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._arrays import Arrays
from ._env import Info, SingleEnv
from ._frames import Frame
from ._games import Games
from ._layout import no_action_for
from ._locate import Command
from ._settings import FileName, Option, Reward, check_choice, settings_of
from ._text_space import MAX_LENGTH, UnicodeText

FrameT = TypeVar("FrameT", bound=Frame)
ObservationKind = Literal["arrays", "text"]
Observation = Arrays | str


class FrameEnv(SingleEnv[Observation], Generic[FrameT]):
    """A subclass says what its frames mean."""

    # It sends only commands that these actions have.
    _USUAL_EXPERT: str

    def __init__(
        self,
        *,
        game: str,
        options: Mapping[str, Option],
        action_count: int,
        array_space: spaces.Dict,
        observation: ObservationKind,
        reward: Reward,
        record: FileName | None,
        render_mode: str | None,
        command: Command | None,
    ) -> None:
        check_choice("observation", observation, ("arrays", "text"))
        super().__init__(render_mode)
        self.action_space = spaces.Discrete(action_count)
        self._is_text = observation == "text"
        self.observation_space = UnicodeText() if self._is_text else array_space
        self._frame: FrameT | None = None
        self._games = Games(settings_of(game, None, reward, record, is_read=True), options, command)

    def action_masks(self) -> NDArray[np.bool_]:
        return np.array(self._allowed(self._current_frame()), dtype=np.bool_)

    def expert_action(self, bot: str | None = None) -> int:
        [advice] = self._games.gather("advice", bot=bot or self._USUAL_EXPERT)
        if "command" not in advice:
            return int(self.action_masks().argmax())
        commands = self._commands(self._current_frame())
        if advice["command"] not in commands:
            raise no_action_for(advice["command"])
        return commands.index(advice["command"])

    def close(self) -> None:
        self._frame = None
        super().close()

    @abstractmethod
    def _commands(self, frame: FrameT) -> list[str]:
        """The command that each action sends now."""

    @abstractmethod
    def _allowed(self, frame: FrameT) -> list[bool]:
        """The mask. It is never all false, which would break a masked softmax."""

    @abstractmethod
    def _arrays(self, frame: FrameT) -> Arrays: ...

    @abstractmethod
    def _describe(self, frame: FrameT) -> list[str]: ...

    def _arrive(self, arrays: Arrays) -> tuple[Observation, Info]:
        return self._take_in(self._games.gather("frames")[0])

    def _act(self, action: int) -> tuple[Observation, float, bool, Info]:
        frame, reward = self._games.send(self._commands(self._current_frame())[action])
        observation, info = self._take_in(frame)
        return observation, float(reward), frame["status"] != "playing", info

    def _take_in(self, parsed: object) -> tuple[Observation, Info]:
        frame = self._frame = cast(FrameT, parsed)
        return self._as_text() if self._is_text else self._arrays(frame), {
            "action_mask": np.array(self._allowed(frame), dtype=np.int8),
            # A vector environment takes a real dict apart, and fails on a field that can be null.
            "frame": UserDict(frame),
        }

    def _current_frame(self) -> FrameT:
        if self._frame is None:
            raise ResetNeeded("No game is on: call reset first.")
        return self._frame

    def _as_text(self) -> str:
        frame = self._current_frame()
        lines = self._describe(frame)
        if frame["status"] == "playing":
            commands = self._commands(frame)
            allowed = np.flatnonzero(self._allowed(frame))
            choices = [f"{action}={commands[action]}" for action in allowed]
            lines.append(f"Actions: {', '.join(choices)}")
        return "\n".join(_printable(line) for line in lines)[:MAX_LENGTH]


def _printable(line: str) -> str:
    """Names come from content files, and a control character must not reach a terminal."""
    if line.isprintable():
        return line
    return "".join(character if character.isprintable() else "?" for character in line)
