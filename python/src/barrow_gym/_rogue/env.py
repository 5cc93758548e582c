"""The environment barrow/Rogue-v0."""

from .._arrays import Arrays
from .._env import BarrowEnv, FileName, ObservationKind
from .._locate import Command
from . import actions, arrays, text
from .frames import RogueFrame


class RogueEnv(BarrowEnv[RogueFrame]):
    """The Barrow. An escape earns the score, and nothing else earns anything."""

    def __init__(
        self,
        *,
        hero: str | None = None,
        oaths: int | None = None,
        depth: int | None = None,
        content: FileName | None = None,
        observation: ObservationKind = "arrays",
        render_mode: str | None = None,
        command: Command | None = None,
    ) -> None:
        super().__init__(
            game="rogue",
            options={"hero": hero, "oaths": oaths, "depth": depth, "content": content},
            action_count=actions.COUNT,
            array_space=arrays.space(),
            observation=observation,
            render_mode=render_mode,
            command=command,
        )

    def _commands(self, frame: RogueFrame) -> list[str]:
        return actions.commands(frame["view"])

    def _allowed(self, frame: RogueFrame) -> list[bool]:
        return actions.allowed(frame)

    def _prize(self, frame: RogueFrame) -> float:
        return float(frame["score"])

    def _arrays(self, frame: RogueFrame) -> Arrays:
        return arrays.observe(frame)

    def _describe(self, frame: RogueFrame) -> list[str]:
        return text.describe(frame)
