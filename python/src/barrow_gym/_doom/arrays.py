"""A Dungeon of Doom frame as arrays, centered on the player so that any map fits."""

import numpy as np
from gymnasium import spaces

from .._arrays import Arrays, Figures, Glyphs, figure_space, glyph_grid, glyph_space
from .._frames import Point
from .frames import UNSEEN, DoomFrame, DoomView

# The window that the game cuts `known` to.
_HEIGHT, _WIDTH = 41, 81
_UNKNOWN_GOAL = -1


def space() -> spaces.Dict:
    return spaces.Dict(
        {
            "terrain": glyph_space((_HEIGHT, _WIDTH)),
            "hunters": figure_space(_HEIGHT, _WIDTH),
            "player": figure_space(5),
        }
    )


def observe(frame: DoomFrame) -> Arrays:
    return {
        "terrain": _terrain(frame["view"]),
        "hunters": _hunters(frame),
        "player": _player(frame),
    }


def _row_and_column(view: DoomView, point: Point) -> tuple[int, int]:
    player = view["player"]
    return point["y"] - player["y"] + _HEIGHT // 2, point["x"] - player["x"] + _WIDTH // 2


def _terrain(view: DoomView) -> Glyphs:
    terrain = np.full((_HEIGHT, _WIDTH), ord(UNSEEN), dtype=np.int32)
    known = view["known"]
    if known["rows"]:
        patch = glyph_grid(known["rows"])
        top, left = _row_and_column(view, known)
        height, width = patch.shape
        terrain[top : top + height, left : left + width] = patch
    return terrain


def _hunters(frame: DoomFrame) -> Figures:
    """A grid holds any number of hunters. Where two were seen, the later sighting stays."""
    view = frame["view"]
    ages = np.zeros((_HEIGHT, _WIDTH), dtype=np.float32)
    for sighting in sorted(view["hunters"], key=lambda sighting: sighting["turn"]):
        row, column = _row_and_column(view, sighting)
        if 0 <= row < _HEIGHT and 0 <= column < _WIDTH:
            ages[row, column] = 1 + frame["turn"] - sighting["turn"]
    return ages


def _player(frame: DoomFrame) -> Figures:
    view = frame["view"]
    goal = _UNKNOWN_GOAL if view["goldToWin"] is None else view["goldToWin"]
    figures = [view["player"]["x"], view["player"]["y"], view["gold"], goal, frame["turn"]]
    return np.array(figures, dtype=np.float32)
