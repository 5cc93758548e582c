"""Dungeon of Doom's actions, and which of them are worth taking."""

from .frames import UNSEEN, DoomView, tile_at

# An action is an index into this, for good.
COMMANDS = ("HELLO", "GOLD", "MOVE N", "MOVE E", "MOVE S", "MOVE W", "PICKUP", "LOOK", "QUIT")


def allowed(view: DoomView) -> list[bool]:
    """An unseen tile may be anything, so that the mask tells no secrets and bars no win."""
    known = view["known"]
    x, y = view["player"]["x"], view["player"]["y"]
    underfoot = tile_at(known, x, y)
    goal = view["goldToWin"]
    has_enough = goal is not None and view["gold"] >= goal
    worthwhile = {
        "HELLO": goal is None,
        "GOLD": True,
        "MOVE N": tile_at(known, x, y - 1) != "#",
        "MOVE E": tile_at(known, x + 1, y) != "#",
        "MOVE S": tile_at(known, x, y + 1) != "#",
        "MOVE W": tile_at(known, x - 1, y) != "#",
        "PICKUP": underfoot in ("G", UNSEEN),
        "LOOK": True,
        "QUIT": has_enough and underfoot in ("E", UNSEEN),
    }
    return [worthwhile[command] for command in COMMANDS]
