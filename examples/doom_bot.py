"""A Dungeon of Doom bot: it looks, walks to the nearest thing that it wants, and looks again.

    barrow sim doom --bot-cmd "python3 examples/doom_bot.py"

It reads a frame a line, and answers each frame of a game in play with one command. A frame holds
all that the player has learned, so the bot keeps nothing between turns or games.
"""

import json
import sys
from collections import deque
from typing import TypedDict

STEPS = {"MOVE N": (0, -1), "MOVE E": (1, 0), "MOVE S": (0, 1), "MOVE W": (-1, 0)}
UNSEEN = " "
GIVE_UP_TURN = 5000

Tile = tuple[int, int]


class Point(TypedDict):
    x: int
    y: int


class Known(Point):
    rows: list[str]


class Hunter(Point):
    turn: int


class View(TypedDict):
    player: Point
    gold: int
    goldToWin: int | None
    known: Known
    hunters: list[Hunter]


class Frame(TypedDict):
    status: str
    turn: int
    view: View


def choose(frame: Frame) -> str:
    view = frame["view"]
    if view["goldToWin"] is None:
        return "HELLO"
    terrain = read_terrain(view["known"])
    here = (view["player"]["x"], view["player"]["y"])
    wanted = "G" if view["gold"] < view["goldToWin"] else "E"
    if terrain.get(here) == wanted:
        return "PICKUP" if wanted == "G" else "QUIT"
    if frame["turn"] >= GIVE_UP_TURN:
        return "QUIT"
    if frame["turn"] % 2 == 1:
        return "LOOK"

    # A hunter moves twice before the next look. Keep as clear of it as the walls allow.
    for avoided in (danger(frame, 2), danger(frame, 1), set()):
        for goal in (wanted, UNSEEN):
            step = first_step(terrain, here, goal, avoided)
            if step:
                return step
    return "QUIT"


def read_terrain(known: Known) -> dict[Tile, str]:
    terrain = {}
    for y, row in enumerate(known["rows"], known["y"]):
        for x, glyph in enumerate(row, known["x"]):
            terrain[x, y] = glyph
    return terrain


def danger(frame: Frame, reach: int) -> set[Tile]:
    """The tiles that a hunter now in sight could get to within `reach` steps."""
    tiles = set()
    for hunter in frame["view"]["hunters"]:
        if hunter["turn"] == frame["turn"]:
            tiles.add((hunter["x"], hunter["y"]))
    for _ in range(reach):
        tiles |= {(x + dx, y + dy) for x, y in tiles for dx, dy in STEPS.values()}
    return tiles


def first_step(terrain: dict[Tile, str], start: Tile, goal: str, avoided: set[Tile]) -> str | None:
    """The first move of a shortest way to a tile that shows `goal`, by breadth-first search."""
    first_moves: dict[Tile, str | None] = {start: None}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for move, (dx, dy) in STEPS.items():
            tile = (x + dx, y + dy)
            if tile in first_moves or tile in avoided:
                continue
            first_moves[tile] = first_moves[x, y] or move
            glyph = terrain.get(tile, UNSEEN)
            if glyph == goal:
                return first_moves[tile]
            if glyph not in ("#", UNSEEN):
                queue.append(tile)
    return None


def main() -> None:
    # Frames are UTF-8 whatever the system's encoding is, so read them as bytes.
    for line in sys.stdin.buffer:
        frame: Frame = json.loads(line)
        if frame["status"] == "playing":
            print(choose(frame), flush=True)


if __name__ == "__main__":
    main()
