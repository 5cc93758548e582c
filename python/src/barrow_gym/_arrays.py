"""What both games' array observations are made of."""

import sys
from collections.abc import Sequence

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Arrays = dict[str, NDArray[np.generic]]
Glyphs = NDArray[np.int32]
Figures = NDArray[np.float32]


def glyph_space(shape: tuple[int, int]) -> spaces.Box:
    """Any character's code fits, so a new glyph never changes the space."""
    return spaces.Box(0, sys.maxunicode, shape, np.int32)


def figure_space(*shape: int) -> spaces.Box:
    """Figures have no ceiling, but Gymnasium's checker warns of infinite bounds."""
    largest = float(np.finfo(np.float32).max)
    return spaces.Box(-largest, largest, shape, np.float32)


def glyph_grid(rows: Sequence[str]) -> Glyphs:
    """The character codes of rows of equal length."""
    # UTF-32 is the codes themselves, and far quicker than calling ord on every tile.
    codes = np.frombuffer("".join(rows).encode("utf-32-le"), dtype="<i4")
    return codes.astype(np.int32).reshape(len(rows), -1)
