"""Fits an inventory of any size into a fixed number of rows.

Rows go by worth and not by slot. Slots never shift, so in a long game the best sword would land
in a slot that no fixed action reaches.
"""

from collections import Counter
from typing import NamedTuple

from .frames import Stack


class Shelf(NamedTuple):
    """The rows for one kind of item."""

    kind: str
    verb: str
    size: int


SHELVES = (
    Shelf("weapon", "equip", 10),
    Shelf("armor", "equip", 10),
    Shelf("consumable", "use", 24),
)
ROW_VERBS = tuple(shelf.verb for shelf in SHELVES for _ in range(shelf.size))


def rows(inventory: list[Stack]) -> list[Stack | None]:
    """The stack in each row, or None where a shelf is not full."""
    filled: list[Stack | None] = []
    for shelf in SHELVES:
        stacks = [stack for stack in inventory if stack["kind"] == shelf.kind]
        chosen = _best_first(stacks)[: shelf.size]
        filled += chosen
        filled += [None] * (shelf.size - len(chosen))
    return filled


def _best_first(stacks: list[Stack]) -> list[Stack]:
    """The best of every type comes before any second best, so that no type crowds out another."""
    by_worth = sorted(stacks, key=_worth, reverse=True)
    seen: Counter[str] = Counter()
    place_in_type: dict[int, int] = {}
    for stack in by_worth:
        place_in_type[stack["slot"]] = seen[stack["type"]]
        seen[stack["type"]] += 1
    return sorted(by_worth, key=lambda stack: place_in_type[stack["slot"]])


def _worth(stack: Stack) -> int:
    return stack.get("attack", 0) + stack.get("defense", 0) + stack.get("heals", 0)
