"""Gymnasium's interface, as far as it is the same for both games."""

import os
from abc import ABC, abstractmethod
from collections import UserDict
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Generic, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import InvalidAction, ResetNeeded
from numpy.typing import NDArray

from ._arrays import Arrays
from ._locate import Command, locate_game
from ._process import FrameT, GameProcess
from ._text_space import MAX_LENGTH, UnicodeText

ObservationKind = Literal["arrays", "text"]
Observation = Arrays | str
Action = int | np.integer
FileName = str | os.PathLike[str]
Options = Mapping[str, FileName | int | None]
# Gymnasium's own type for `info`.
Info = dict[str, Any]

_SEED_COUNT = 2**63


class BarrowEnv(gymnasium.Env[Observation, Action], Generic[FrameT], ABC):
    """One game process, which plays every episode. A subclass says what its frames mean."""

    # Gymnasium declares this on the instance but reads it from the class, so it is no ClassVar.
    metadata = {"render_modes": ["ansi", "human"], "render_fps": 10}  # noqa: RUF012

    def __init__(
        self,
        *,
        game: str,
        options: Options,
        action_count: int,
        array_space: spaces.Dict,
        observation: ObservationKind,
        render_mode: str | None,
        command: Command | None,
    ) -> None:
        if observation not in ("arrays", "text"):
            raise ValueError(f'observation must be "arrays" or "text", not {observation!r}.')
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f'render_mode must be "ansi" or "human", not {render_mode!r}.')
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(action_count)
        self._as_text = observation == "text"
        self.observation_space = UnicodeText() if self._as_text else array_space

        self._arguments = [*locate_game(command), game, "--json", "--episodes", *_flags(options)]
        # Kept so that relative paths mean the same if the game has to be started again.
        self._folder = Path.cwd()
        self._frame: FrameT | None = None
        # Started here, so that a bad option is reported where it was given.
        self._process = self._start()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Starts the game of `--seed SEED`, or of a seed drawn from `np_random`."""
        if options:
            raise ValueError("reset takes no options: give the game's options to gymnasium.make.")
        super().reset(seed=seed)
        if seed is None:
            # Counting on from the last seed would make a vector's 7, 8, 9 play each other's games.
            seed = int(self.np_random.integers(_SEED_COUNT))
        if not self._process.is_running:
            self._process.close()
            self._process = self._start()
        frame = self._play(f"reset {seed}")
        # As text, since a vector environment would squeeze a number into 64 bits.
        return self._observe(frame), {**self._info(frame), "seed": str(seed)}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        """Sends the action's command, masked or not. The TimeLimit wrapper does the truncating."""
        before = self._current_frame()
        if not self.action_space.contains(action):
            raise InvalidAction(f"{action!r} is not an action of {self.action_space}.")
        frame = self._play(self._commands(before)[int(action)])
        # After the end the game repeats its last frame, and a win must be paid only once.
        just_won = frame["status"] == "won" and before["status"] == "playing"
        reward = self._prize(frame) if just_won else 0.0
        terminated = frame["status"] != "playing"
        return self._observe(frame), reward, terminated, False, self._info(frame)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are worth taking now, in the form that sb3-contrib asks for."""
        return np.array(self._allowed(self._current_frame()), dtype=np.bool_)

    def render(self) -> str | None:
        """Gives the text observation in "ansi" mode, and prints it in "human" mode."""
        if self.render_mode is None:
            return None
        text = self._text(self._current_frame())
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n", flush=True)
        return None

    def close(self) -> None:
        """Ends the game's process. A later reset starts another."""
        self._frame = None
        self._process.close()

    @abstractmethod
    def _commands(self, frame: FrameT) -> list[str]:
        """The command that each action sends now."""

    @abstractmethod
    def _allowed(self, frame: FrameT) -> list[bool]:
        """The mask. It is never all false, which would break a masked softmax."""

    @abstractmethod
    def _prize(self, frame: FrameT) -> float:
        """The reward for this win."""

    @abstractmethod
    def _arrays(self, frame: FrameT) -> Arrays: ...

    @abstractmethod
    def _describe(self, frame: FrameT) -> list[str]: ...

    def _start(self) -> GameProcess[FrameT]:
        # Nobody plays this first game. Its seed only keeps the game from announcing a fresh one.
        return GameProcess([*self._arguments, "--seed=0"], self._folder)

    def _current_frame(self) -> FrameT:
        if self._frame is None:
            raise ResetNeeded("No game is on: call reset first.")
        return self._frame

    def _play(self, command: str) -> FrameT:
        # If sending fails, the game is gone and only a reset will do.
        self._frame = None
        self._frame = self._process.send(command)
        if self.render_mode == "human":
            self.render()
        return self._frame

    def _observe(self, frame: FrameT) -> Observation:
        return self._text(frame) if self._as_text else self._arrays(frame)

    def _text(self, frame: FrameT) -> str:
        lines = self._describe(frame)
        if frame["status"] == "playing":
            commands = self._commands(frame)
            allowed = np.flatnonzero(self._allowed(frame))
            choices = [f"{action}={commands[action]}" for action in allowed]
            lines.append(f"Actions: {', '.join(choices)}")
        return "\n".join(_printable(line) for line in lines)[:MAX_LENGTH]

    def _info(self, frame: FrameT) -> Info:
        return {
            "action_mask": np.array(self._allowed(frame), dtype=np.int8),
            # A vector environment takes a real dict apart, and fails on a field that can be null.
            "frame": UserDict(frame),
        }


def _flags(options: Options) -> list[str]:
    flags = []
    for name, value in options.items():
        if isinstance(value, os.PathLike):
            # Path("./example") prints as "example", which the game reads as a built-in map.
            value = Path(value).absolute()
        if value is True:
            flags.append(f"--{name}")
        elif value is not None:
            # With "=", a value that starts with a dash cannot be taken for a flag.
            flags.append(f"--{name}={value}")
    return flags


def _printable(line: str) -> str:
    """Names come from content files, and a control character must not reach a terminal."""
    if line.isprintable():
        return line
    return "".join(character if character.isprintable() else "?" for character in line)
