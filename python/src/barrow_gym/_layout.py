"""What the -v1 ids make of the layout and the arrays that the game sends."""

from typing import NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._arrays import Arrays
from ._errors import BarrowError
from ._games import Games
from ._process import Head

# The places in src/apps/cli/gym/environment.ts.
_REWARD, _SCORE, _STATUS = range(3)
_PLAYING, _WON = range(2)


class Outcome(NamedTuple):
    """Of a step, for each game."""

    rewards: NDArray[np.float64]
    scores: NDArray[np.int64]
    are_over: NDArray[np.bool_]
    are_won: NDArray[np.bool_]


def take_outcome(arrays: Arrays) -> Outcome:
    """What is left in `arrays` is the observation."""
    outcome = arrays.pop("outcome")
    return Outcome(
        outcome[:, _REWARD].astype(np.float64),
        outcome[:, _SCORE].astype(np.int64),
        outcome[:, _STATUS] != _PLAYING,
        outcome[:, _STATUS] == _WON,
    )


def observation_space_of(layout: Head) -> spaces.Dict:
    boxes: dict[str, spaces.Space[NDArray[np.generic]]] = {}
    for array in layout["arrays"]:
        high = np.broadcast_to(array["high"], array["shape"]).astype(array["type"])
        boxes[array["name"]] = spaces.Box(
            np.full_like(high, array["low"]), high, dtype=array["type"]
        )
    return spaces.Dict(boxes)


def expert_actions(games: Games, bot: str | None) -> list[int]:
    """In a game that has ended any action will do, and it is the one that passes a turn."""
    idle = games.layout["actions"].index({"rogue": "wait", "doom": "gold"}[games.settings["game"]])
    actions = []
    for advice in games.gather("advice", bot=bot):
        if "command" in advice and "action" not in advice:
            raise no_action_for(advice["command"])
        actions.append(advice.get("action", idle))
    return actions


def no_action_for(command: str) -> BarrowError:
    return BarrowError(f'The bot would send "{command}", and no action does that here.')


class Names:
    """What the numbers of a -v1 environment stand for."""

    _games: Games

    @property
    def action_names(self) -> list[str]:
        return list(self._games.layout["actions"])

    @property
    def vocabulary(self) -> dict[str, list[str]]:
        """The words of each kind, by id."""
        vocabularies = self._games.layout["vocabularies"]
        return {name: list(vocabulary["words"]) for name, vocabulary in vocabularies.items()}

    @property
    def columns(self) -> dict[str, list[str]]:
        """The names of each table's columns. Any further ones are spare."""
        tables = (array for array in self._games.layout["arrays"] if "columns" in array)
        return {table["name"]: [column["name"] for column in table["columns"]] for table in tables}
