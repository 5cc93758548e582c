"""A roguelike frame as arrays. The order of the columns is public, and stays."""

import zlib
from collections.abc import Sequence

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arrays import Arrays, Figures, figure_space, glyph_grid, glyph_space
from . import pack
from .drawing import draw
from .frames import Creature, FloorItem, Item, RogueFrame, RogueView, Stack, nearest_first

_LEVEL_SHAPE = (20, 79)
_PLAYER_SHAPE = (17,)
_CREATURES_SHAPE = (16, 15)
_ITEMS_SHAPE = (16, 9)
_INVENTORY_SHAPE = (len(pack.ROW_VERBS), 9)

_CONDITIONS = ("poisoned", "withered", "stuck", "mending", "warded", "furious", "hasted", "unseen")
_KIND_NUMBERS = {"weapon": 1, "armor": 2, "consumable": 3}
# A float32 holds whole numbers below this exactly.
_TYPE_NUMBER_COUNT = 2**24


def space() -> spaces.Dict:
    return spaces.Dict(
        {
            "terrain": glyph_space(_LEVEL_SHAPE),
            "glyphs": glyph_space(_LEVEL_SHAPE),
            "visible": spaces.Box(0, 1, _LEVEL_SHAPE, np.int8),
            "marks": figure_space(*_LEVEL_SHAPE),
            "player": figure_space(*_PLAYER_SHAPE),
            "conditions": figure_space(len(_CONDITIONS)),
            "creatures": figure_space(*_CREATURES_SHAPE),
            "items": figure_space(*_ITEMS_SHAPE),
            "inventory": figure_space(*_INVENTORY_SHAPE),
        }
    )


def observe(frame: RogueFrame) -> Arrays:
    view = frame["view"]
    creatures = nearest_first(view["player"], view["creatures"])
    items = nearest_first(view["player"], view["items"])
    stacks = pack.rows(view["inventory"])
    conditions = view["player"]["conditions"]
    return {
        "terrain": glyph_grid(view["map"]),
        "glyphs": glyph_grid(draw(view)),
        "visible": _visible(view),
        "marks": _marks(view),
        "player": np.array(_player_row(frame), dtype=np.float32),
        "conditions": np.array([conditions.get(name, 0) for name in _CONDITIONS], dtype=np.float32),
        "creatures": _table(_CREATURES_SHAPE, [_creature_row(creature) for creature in creatures]),
        "items": _table(_ITEMS_SHAPE, [_floor_item_row(item) for item in items]),
        "inventory": _table(_INVENTORY_SHAPE, [_stack_row(stack) for stack in stacks]),
    }


def _visible(view: RogueView) -> NDArray[np.int8]:
    visible = np.zeros(_LEVEL_SHAPE, dtype=np.int8)
    visible.put(view["visible"], 1)
    return visible


def _marks(view: RogueView) -> Figures:
    """What announced attacks will take on each tile. One that takes no hp counts as 1."""
    marks = np.zeros(_LEVEL_SHAPE, dtype=np.float32)
    for intent in (creature["intent"] for creature in view["creatures"] if "intent" in creature):
        for tile in intent["tiles"]:
            marks[tile["y"], tile["x"]] += max(1, intent["damage"])
    return marks


def _table(shape: tuple[int, int], rows: Sequence[list[int] | None]) -> Figures:
    """Rows that do not fit are left out, and missing ones are zeros."""
    table = np.zeros(shape, dtype=np.float32)
    for index, row in enumerate(rows[: len(table)]):
        if row is not None:
            table[index] = row
    return table


def _type_number(content_id: str) -> int:
    """A checksum, unlike a place in a list, stays the same whatever content is added."""
    return zlib.crc32(content_id.encode()) % _TYPE_NUMBER_COUNT


def _player_row(frame: RogueFrame) -> list[int]:
    view = frame["view"]
    player = view["player"]
    return [
        player["x"],
        player["y"],
        player["hp"],
        player["maxHp"],
        player["attack"],
        player["defense"],
        player["baseAttack"],
        player["baseDefense"],
        player["level"],
        player["xp"],
        player["nextLevelXp"],
        view["depth"],
        view["deepest"],
        frame["turn"],
        view["wrath"],
        -1 if view["stepsToExit"] is None else view["stepsToExit"],
        view["hunted"],
    ]


def _creature_row(creature: Creature) -> list[int]:
    return [
        ord(creature["glyph"][0]),
        _type_number(creature["type"]),
        creature["x"],
        creature["y"],
        creature["hp"],
        creature["maxHp"],
        creature["attack"],
        creature["defense"],
        creature["xp"],
        creature["hostile"],
        creature["hunting"],
        "intent" in creature,
        creature["elite"],
        creature["damageToYou"],
        creature["damageFromYou"],
    ]


def _item_columns(item: Item) -> list[int]:
    return [
        ord(item["glyph"][0]),
        _type_number(item["type"]),
        _KIND_NUMBERS.get(item["kind"], 0),
        item.get("attack", 0),
        item.get("defense", 0),
        item.get("heals", 0),
    ]


def _floor_item_row(item: FloorItem) -> list[int]:
    return [*_item_columns(item), item["x"], item["y"], "price" in item]


def _stack_row(stack: Stack | None) -> list[int] | None:
    if stack is None:
        return None
    return [*_item_columns(stack), stack["slot"], stack["count"], stack["equipped"]]
