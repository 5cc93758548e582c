"""The game's own screen, from src/apps/cli/gym/screen.ts, as text or as a picture."""

import functools
from importlib import resources

import numpy as np
from numpy.typing import NDArray

from ._process import Head

Color = tuple[int, ...]

_WIDTH, _HEIGHT = 10, 20
_UNDERLINE_ROW = 18
_BACKGROUND = (16, 16, 20)
_TEXT = (214, 214, 214)
# By SGR code.
_BOLD, _DIM, _UNDERLINE, _REVERSE = "1", "2", "4", "7"
_COLORS = {
    "32": (106, 190, 96),
    "33": (214, 170, 76),
    "36": (86, 196, 206),
    "91": (255, 104, 96),
    "94": (112, 156, 255),
    "95": (226, 128, 226),
}


def text_of(screen: Head) -> str:
    texts, width = screen["texts"], screen["width"]
    rows = ("".join(texts[first : first + width]) for first in range(0, len(texts), width))
    return "\n".join(row.rstrip() for row in rows).rstrip()


def paint(screen: Head) -> NDArray[np.uint8]:
    styles = (screen["palette"][style] for style in screen["styles"])
    cells = np.array(
        [_cell(text, style) for text, style in zip(screen["texts"], styles, strict=True)]
    )
    rows = cells.reshape(-1, screen["width"], _HEIGHT, _WIDTH, 3).swapaxes(1, 2)
    return rows.reshape(-1, screen["width"] * _WIDTH, 3)


@functools.lru_cache(maxsize=4096)
def _cell(text: str, style: str) -> NDArray[np.uint8]:
    sgr, _, own_color = style.partition("#")
    codes = sgr.split(";")
    font = _font()
    dots = font.get(text[:1] or " ", font["?"]).copy()
    ink: Color = tuple(bytes.fromhex(own_color)) or _COLORS.get(codes[-1], _TEXT)
    paper: Color = _BACKGROUND
    if _DIM in codes:
        ink = tuple((one + other) // 2 for one, other in zip(ink, paper, strict=True))
    if _BOLD in codes and ink == _TEXT:
        ink = (255, 255, 255)
    if _UNDERLINE in codes:
        dots[_UNDERLINE_ROW] = True
    if _REVERSE in codes:
        ink, paper = paper, ink
    return np.where(dots[:, :, np.newaxis], ink, paper).astype(np.uint8)


@functools.cache
def _font() -> dict[str, NDArray[np.bool_]]:
    font = {}
    for line in resources.files(__package__).joinpath("font.txt").read_text("ascii").splitlines():
        if not line.startswith("#"):
            code, *rows = (int(digits, 16) for digits in line.split())
            font[chr(code)] = (np.array(rows)[:, np.newaxis] >> np.arange(_WIDTH)[::-1]) & 1 == 1
    return font
