"""A bot for The Barrow: it goes down to a shallow depth, takes what it sees, and climbs out.

    barrow sim rogue --bot-cmd "python3 examples/rogue_bot.py"

It reads a frame a line, and answers each frame of a game in play with one command. A frame holds
all that the player has learned, so the bot keeps nothing between turns or games.
"""

import json
import sys
from collections import deque
from collections.abc import Callable
from typing import TypedDict

GOAL_DEPTH = 3
GIVE_UP_TURN = 5000
STEPS = {"move n": (0, -1), "move e": (1, 0), "move s": (0, 1), "move w": (-1, 0)}
UNSEEN = " "
# Unseen, wall, chasm, trap and seal.
SHUNNED = " #:^="

Tile = tuple[int, int]


class Point(TypedDict):
    x: int
    y: int


class Player(Point):
    hp: int
    maxHp: int


class Intent(TypedDict):
    tiles: list[Point]


class Creature(Point, total=False):
    hunting: bool
    intent: Intent


class Stack(TypedDict, total=False):
    slot: int
    kind: str
    attack: int
    defense: int
    heals: int
    equipped: bool


class View(TypedDict):
    deepest: int
    hunted: bool
    player: Player
    map: list[str]
    creatures: list[Creature]
    items: list[Point]
    inventory: list[Stack]


class Frame(TypedDict):
    status: str
    turn: int
    view: View
    commands: list[str]


def choose(frame: Frame) -> str:
    if frame["turn"] >= GIVE_UP_TURN:
        return "quit"
    for plan in (dodge, heal, fight, equip, rest, loot, travel):
        command = plan(frame["view"])
        # Any other command would take no turn, and the same frame would come back for ever.
        if command in frame["commands"]:
            return command
    return "wait"


def dodge(view: View) -> str | None:
    """Steps off the tiles where announced attacks will land."""
    intents = [creature["intent"] for creature in view["creatures"] if "intent" in creature]
    marked = {tile_of(mark) for intent in intents for mark in intent["tiles"]}
    x, y = tile_of(view["player"])
    if (x, y) not in marked:
        return None
    taken = marked | {tile_of(creature) for creature in view["creatures"]}
    for move, (dx, dy) in STEPS.items():
        tile = (x + dx, y + dy)
        if tile not in taken and glyph_at(view, tile) not in SHUNNED:
            return move
    return None


def heal(view: View) -> str | None:
    remedies = [stack for stack in view["inventory"] if "heals" in stack]
    if remedies and view["player"]["hp"] < view["player"]["maxHp"] / 3:
        return f"use {max(remedies, key=worth)['slot']}"
    return None


def fight(view: View) -> str | None:
    """A step onto a creature is a blow, so this both approaches and strikes."""
    hunters = {tile_of(creature) for creature in view["creatures"] if creature["hunting"]}
    return first_step(view, lambda tile: tile in hunters) if hunters else None


def rest(view: View) -> str | None:
    is_hurt = view["player"]["hp"] < view["player"]["maxHp"] * 0.8
    return "wait" if is_hurt and not view["hunted"] else None


def equip(view: View) -> str | None:
    for kind in ("weapon", "armor"):
        gear = [stack for stack in view["inventory"] if stack["kind"] == kind]
        best = max(gear, key=worth, default=None)
        if best and not best["equipped"]:
            return f"equip {best['slot']}"
    return None


def loot(view: View) -> str | None:
    # An item with a price lies in a vault.
    items = {tile_of(item) for item in view["items"] if "price" not in item}
    if tile_of(view["player"]) in items:
        return "pickup"
    return first_step(view, lambda tile: tile in items) if items else None


def travel(view: View) -> str | None:
    """Takes the stairs, or walks to them, or explores until they are found."""
    stairs, command = (">", "down") if view["deepest"] < GOAL_DEPTH else ("<", "up")
    if glyph_at(view, tile_of(view["player"])) == stairs:
        return command
    to_stairs = first_step(view, lambda tile: glyph_at(view, tile) == stairs)
    return to_stairs or first_step(view, lambda tile: glyph_at(view, tile) == UNSEEN)


def worth(stack: Stack) -> int:
    return stack.get("attack", 0) + stack.get("defense", 0) + stack.get("heals", 0)


def tile_of(point: Point) -> Tile:
    return point["x"], point["y"]


def glyph_at(view: View, tile: Tile) -> str:
    x, y = tile
    rows = view["map"]
    return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "#"


def first_step(view: View, is_goal: Callable[[Tile], bool]) -> str | None:
    """The first move of a shortest way to a goal, by breadth-first search."""
    start = tile_of(view["player"])
    first_moves: dict[Tile, str | None] = {start: None}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for move, (dx, dy) in STEPS.items():
            tile = (x + dx, y + dy)
            if tile in first_moves:
                continue
            first_moves[tile] = first_moves[x, y] or move
            if is_goal(tile):
                return first_moves[tile]
            if glyph_at(view, tile) not in SHUNNED:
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
