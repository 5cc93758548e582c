"""The roguelike's actions, and which of them are worth taking."""

from . import pack
from .frames import RogueFrame, RogueView

# An action is an index into these and then into the pack's rows, for good.
_FIXED_COMMANDS = ("move n", "move e", "move s", "move w", "wait", "down", "up", "pickup", "pray")
COUNT = len(_FIXED_COMMANDS) + len(pack.ROW_VERBS)


def commands(view: RogueView) -> list[str]:
    listed = list(_FIXED_COMMANDS)
    for verb, stack in zip(pack.ROW_VERBS, pack.rows(view["inventory"]), strict=True):
        # The game refuses a verb with no slot, which is just what an empty row deserves.
        listed.append(verb if stack is None else f"{verb} {stack['slot']}")
    return listed


def allowed(frame: RogueFrame) -> list[bool]:
    view = frame["view"]
    # The last frame lists no commands, and the mask must not be empty.
    useful = {"wait", *frame["commands"]}
    if view["depth"] == 1 and view["stake"] == 0:
        # To leave with no experience and no treasure is to lose.
        useful.discard("up")
    return [command in useful for command in commands(view)]
