"""A roguelike frame as lines of text."""

from . import pack
from .drawing import draw
from .frames import Creature, FloorItem, RogueFrame, Stack, nearest_first

_MOST_LISTED = 16


def describe(frame: RogueFrame) -> list[str]:
    view = frame["view"]
    player = view["player"]
    lines = [_status(frame), *(row.rstrip() for row in draw(view)), *frame["text"]]
    for creature in nearest_first(player, view["creatures"])[:_MOST_LISTED]:
        lines.append(_describe_creature(creature))
    for item in nearest_first(player, view["items"])[:_MOST_LISTED]:
        lines.append(_describe_item(item))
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
        f"Wrath {view['wrath']}",
        *(["Hunted"] if view["hunted"] else []),
        *(f"{name} {turns}" for name, turns in player["conditions"].items()),
        f"At {x},{y}",
        f"Standing on {view['map'][y][x]}",
    ]
    return "  ".join(figures)


def _describe_creature(creature: Creature) -> str:
    facts = [
        f"hp {creature['hp']}/{creature['maxHp']}",
        f"deals {creature['damageToYou']}",
        f"takes {creature['damageFromYou']}",
        f"xp {creature['xp']}",
        creature["mood"] if creature["hostile"] else "harmless",
        *creature["traits"],
    ]
    if "intent" in creature:
        intent = creature["intent"]
        tiles = "".join(f" {tile['x']},{tile['y']}" for tile in intent["tiles"])
        facts.append(f"about to {intent['type']}{tiles}")
    place = f"{creature['x']},{creature['y']}"
    return f"{creature['glyph']} {creature['name']} at {place}: {', '.join(facts)}"


def _describe_item(item: FloorItem) -> str:
    price = f", in a vault with {item['price']}" if "price" in item else ""
    return f"{item['glyph']} {item['name']} at {item['x']},{item['y']}{price}"


def _describe_stack(stack: Stack) -> str:
    equipped = ", equipped" if stack["equipped"] else ""
    return f"Slot {stack['slot']}: {stack['name']} (x{stack['count']}){equipped}. {stack['rule']}"
