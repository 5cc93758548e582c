"""A roguelike frame as lines of text."""

import json

from . import pack
from .drawing import draw
from .frames import Creature, RogueFrame, Stack, nearest_first

_MOST_LISTED = 16


def describe(frame: RogueFrame) -> list[str]:
    view = frame["view"]
    player = view["player"]
    lines = [_status(frame), *(row.rstrip() for row in draw(view)), *frame["text"]]
    for creature in nearest_first(player, view["creatures"])[:_MOST_LISTED]:
        lines.append(_describe_creature(creature))
    for item in nearest_first(player, view["items"])[:_MOST_LISTED]:
        lines.append(f"{item['glyph']} {item['name']} at {item['x']},{item['y']}")
    for stack in pack.rows(view["inventory"]):
        if stack is not None:
            lines.append(_describe_stack(stack))
    return lines


def _status(frame: RogueFrame) -> str:
    view = frame["view"]
    player = view["player"]
    x, y = player["x"], player["y"]
    figures = [
        f"Turn {frame['turn']}",
        f"Depth {view['depth']}",
        f"HP {player['hp']}/{player['maxHp']}",
        f"Atk {player['attack']}",
        f"Def {player['defense']}",
        f"Lv {player['level']}",
        f"XP {player['xp']}/{player['nextLevelXp']}",
        f"At {x},{y}",
        f"Standing on {view['map'][y][x]}",
    ]
    return "  ".join(figures)


def _describe_creature(creature: Creature) -> str:
    facts = [
        f"hp {creature['hp']}/{creature['maxHp']}",
        f"attack {creature['attack']}",
        f"defense {creature['defense']}",
        f"xp {creature['xp']}",
        _mood(creature),
        *creature["traits"],
    ]
    if creature.get("intent") is not None:
        facts.append(f"intent {json.dumps(creature['intent'], ensure_ascii=False)}")
    place = f"{creature['x']},{creature['y']}"
    return f"{creature['glyph']} {creature['name']} at {place}: {', '.join(facts)}"


def _mood(creature: Creature) -> str:
    if not creature["hostile"]:
        return "harmless"
    return "hunting" if creature["hunting"] else "unaware"


def _describe_stack(stack: Stack) -> str:
    equipped = ", equipped" if stack["equipped"] else ""
    return f"Slot {stack['slot']}: {stack['name']} (x{stack['count']}), {stack['kind']}{equipped}"
