"""The environment barrow/Doom-v0."""

from typing import Literal

from .._arrays import Arrays
from .._frame_env import FrameEnv, ObservationKind
from .._locate import Command
from .._settings import FileName, Reward
from . import actions, arrays, text
from .frames import DoomFrame


class DoomEnv(FrameEnv[DoomFrame]):
    """Dungeon of Doom. A win earns 1, so the mean return is the win rate."""

    _USUAL_EXPERT = "explorer"

    def __init__(
        self,
        *,
        map: FileName | None = None,
        replies: Literal["classic", "course"] | None = None,
        hunter: Literal["zombie", "tracker", "looter"] | None = None,
        hunters: int | None = None,
        lantern: bool = False,
        observation: ObservationKind = "arrays",
        reward: Reward = "win",
        record: FileName | None = None,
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
            reward=reward,
            record=record,
            render_mode=render_mode,
            command=command,
        )

    def _commands(self, frame: DoomFrame) -> list[str]:
        return list(actions.COMMANDS)

    def _allowed(self, frame: DoomFrame) -> list[bool]:
        return actions.allowed(frame["view"])

    def _arrays(self, frame: DoomFrame) -> Arrays:
        return arrays.observe(frame)

    def _describe(self, frame: DoomFrame) -> list[str]:
        return text.describe(frame)
