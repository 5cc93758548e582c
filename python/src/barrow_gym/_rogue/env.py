"""The environment barrow/Rogue-v0."""

from .._arrays import Arrays
from .._frame_env import FrameEnv, ObservationKind
from .._locate import Command
from .._settings import FileName, Reward
from . import actions, arrays, text
from .frames import RogueFrame


class RogueEnv(FrameEnv[RogueFrame]):
    """The Barrow. An escape earns the score, and nothing else earns anything."""

    _USUAL_EXPERT = "brawler"

    def __init__(
        self,
        *,
        hero: str | None = None,
        oaths: int | None = None,
        depth: int | None = None,
        content: FileName | None = None,
        observation: ObservationKind = "arrays",
        reward: Reward = "score",
        record: FileName | None = None,
        render_mode: str | None = None,
        command: Command | None = None,
    ) -> None:
        super().__init__(
            game="rogue",
            options={"hero": hero, "oaths": oaths, "depth": depth, "content": content},
            action_count=actions.COUNT,
            array_space=arrays.space(),
            observation=observation,
            reward=reward,
            record=record,
            render_mode=render_mode,
            command=command,
        )

    def _commands(self, frame: RogueFrame) -> list[str]:
        return actions.commands(frame["view"])

    def _allowed(self, frame: RogueFrame) -> list[bool]:
        return actions.allowed(frame)

    def _arrays(self, frame: RogueFrame) -> Arrays:
        return arrays.observe(frame)

    def _describe(self, frame: RogueFrame) -> list[str]:
        return text.describe(frame)
