"""Dungeon of Doom's frames. Positions count from the player's start."""

from typing import TypedDict

from .._frames import Frame, Point

UNSEEN = " "


class Patch(Point):
    rows: list[str]


class Sighting(Point):
    turn: int


class DoomView(TypedDict):
    player: Point
    gold: int
    goldToWin: int | None
    known: Patch
    hunters: list[Sighting]


class DoomFrame(Frame):
    view: DoomView


def tile_at(known: Patch, x: int, y: int) -> str:
    rows = known["rows"]
    row, column = y - known["y"], x - known["x"]
    if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
        return rows[row][column]
    return UNSEEN
