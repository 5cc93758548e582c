"""The known level with all that is on it, as the game's own screen draws it."""

from .frames import RogueView

_STAIRS = "<>"


def draw(view: RogueView) -> list[str]:
    rows = list(view["map"])

    def put(x: int, y: int, glyph: str) -> None:
        # One code point to a tile keeps the rows of equal length.
        rows[y] = rows[y][:x] + glyph[0] + rows[y][x + 1 :]

    for item in view["items"]:
        if view["map"][item["y"]][item["x"]] not in _STAIRS:
            put(item["x"], item["y"], item["glyph"])
    for creature in view["creatures"]:
        put(creature["x"], creature["y"], creature["glyph"])
    put(view["player"]["x"], view["player"]["y"], "@")
    return rows
