"""The environment barrow/Doom-v0."""

from typing import Literal

from .._arrays import Arrays
from .._env import BarrowEnv, FileName, ObservationKind
from .._locate import Command
from . import actions, arrays, text
from .frames import DoomFrame


class DoomEnv(BarrowEnv[DoomFrame]):
    """Dungeon of Doom. A win earns 1, so the mean return is the win rate."""

    def __init__(
        self,
        *,
        map: FileName | None = None,
        replies: Literal["classic", "course"] | None = None,
        hunter: Literal["zombie", "tracker", "looter"] | None = None,
        hunters: int | None = None,
        lantern: bool = False,
        observation: ObservationKind = "arrays",
        render_mode: str | None = None,
        command: Command | None = None,
    ) -> None:
        super().__init__(
            game="doom",
            options={
                "map": map,
                "replies": replies,
                "hunter": hunter,
                "hunters": hunters,
                "lantern": True if lantern else None,
            },
            action_count=len(actions.COMMANDS),
            array_space=arrays.space(),
            observation=observation,
            render_mode=render_mode,
            command=command,
        )

    def _commands(self, frame: DoomFrame) -> list[str]:
        return list(actions.COMMANDS)

    def _allowed(self, frame: DoomFrame) -> list[bool]:
        return actions.allowed(frame["view"])

    def _prize(self, frame: DoomFrame) -> float:
        # Not the score, which is 0 for a win on a map that asks for no gold.
        return 1.0

    def _arrays(self, frame: DoomFrame) -> Arrays:
        return arrays.observe(frame)

    def _describe(self, frame: DoomFrame) -> list[str]:
        return text.describe(frame)
