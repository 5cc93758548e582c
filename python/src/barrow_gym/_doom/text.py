"""A Dungeon of Doom frame as lines of text."""

from .frames import UNSEEN, DoomFrame, tile_at


def describe(frame: DoomFrame) -> list[str]:
    view = frame["view"]
    x, y = view["player"]["x"], view["player"]["y"]
    goal = "?" if view["goldToWin"] is None else view["goldToWin"]
    underfoot = tile_at(view["known"], x, y).replace(UNSEEN, "?")
    lines = [
        f"Turn {frame['turn']}  Gold {view['gold']}/{goal}  At {x},{y}  Standing on {underfoot}",
        *_draw(frame),
    ]
    for hunter in view["hunters"]:
        lines.append(f"B was at {hunter['x']},{hunter['y']} on turn {hunter['turn']}.")
    if frame["text"]:
        lines += ["Reply:", *frame["text"]]
    return lines


def _draw(frame: DoomFrame) -> list[str]:
    view = frame["view"]
    known, player = view["known"], view["player"]
    marks = {(h["x"], h["y"]): "B" for h in view["hunters"] if h["turn"] == frame["turn"]}
    marks[player["x"], player["y"]] = "P"

    # The player may have walked off what is known, and is drawn all the same.
    width = max(map(len, known["rows"]), default=0)
    xs = _span(known["x"], width, player["x"])
    ys = _span(known["y"], len(known["rows"]), player["y"])
    rows = []
    for y in ys:
        tiles = [marks.get((x, y)) or tile_at(known, x, y) for x in xs]
        rows.append("".join(tiles).rstrip())
    return rows


def _span(start: int, length: int, player: int) -> range:
    if length == 0:
        return range(player, player + 1)
    return range(min(start, player), max(start + length, player + 1))
