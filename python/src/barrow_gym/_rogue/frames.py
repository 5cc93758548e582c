"""The roguelike's frames."""

from collections.abc import Iterable
from typing import TypedDict, TypeVar

from .._frames import Frame, Point


class Player(Point):
    hp: int
    maxHp: int
    attack: int
    defense: int
    baseAttack: int
    baseDefense: int
    level: int
    xp: int
    nextLevelXp: int
    conditions: dict[str, int]


class Intent(TypedDict):
    type: str
    tiles: list[Point]
    damage: int


class _Announcement(TypedDict, total=False):
    intent: Intent


class Creature(Point, _Announcement):
    type: str
    name: str
    glyph: str
    hp: int
    maxHp: int
    attack: int
    defense: int
    xp: int
    hostile: bool
    hunting: bool
    elite: bool
    mood: str
    damageToYou: int
    damageFromYou: int
    traits: list[str]


class _Worth(TypedDict, total=False):
    attack: int
    defense: int
    heals: int


class Item(_Worth):
    type: str
    name: str
    glyph: str
    kind: str
    rule: str


class _Priced(TypedDict, total=False):
    price: str


class FloorItem(Item, Point, _Priced):
    pass


class Stack(Item):
    slot: int
    count: int
    equipped: bool


class RogueView(TypedDict):
    depth: int
    deepest: int
    stake: int
    wrath: int
    stepsToExit: int | None
    hunted: bool
    player: Player
    map: list[str]
    visible: list[int]
    creatures: list[Creature]
    items: list[FloorItem]
    inventory: list[Stack]


class RogueFrame(Frame):
    view: RogueView


PointT = TypeVar("PointT", bound=Point)


def nearest_first(player: Player, things: Iterable[PointT]) -> list[PointT]:
    def steps_to(thing: PointT) -> int:
        return abs(thing["x"] - player["x"]) + abs(thing["y"] - player["y"])

    return sorted(things, key=steps_to)
