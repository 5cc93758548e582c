"""An environment's arguments, checked and put as the game takes them."""

import operator
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, TypedDict

import numpy as np

FileName = str | os.PathLike[str]
Option = FileName | Sequence[FileName] | int | None
Reward = Literal["score", "win", "dense"]

# It holds all that the light reaches in The Barrow.
USUAL_CROP = 17
_MOST_CROP = 41


class Framing(TypedDict):
    crop: int
    wholeMap: bool


class Settings(TypedDict):
    """As in src/apps/cli/gym/environment.ts."""

    game: str
    framing: Framing | None
    reward: Reward
    isRead: bool
    recordFolder: str | None


def settings_of(
    game: str, framing: Framing | None, reward: Reward, record: FileName | None, is_read: bool
) -> Settings:
    check_choice("game", game, ("rogue", "doom"))
    check_reward(reward)
    if not isinstance(record, str | os.PathLike | None):
        raise ValueError(f"record must be a folder's path, not {record!r}.")
    return {
        "game": game,
        "framing": framing,
        "reward": reward,
        "isRead": is_read,
        "recordFolder": None if record is None else str(Path(record).absolute()),
    }


def framing_of(crop: int, whole_map: bool) -> Framing:
    if whole_number("crop", crop, 1, _MOST_CROP) % 2 == 0:
        raise ValueError(f"crop must be odd, so that the player is in the middle, not {crop}.")
    if whole_map not in (True, False):
        raise ValueError(f"whole_map must be True or False, not {whole_map!r}.")
    return {"crop": int(crop), "wholeMap": bool(whole_map)}


def check_reward(reward: Reward) -> None:
    check_choice("reward", reward, ("score", "win", "dense"))


def check_choice(name: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        *others, last = (f'"{choice}"' for choice in choices)
        raise ValueError(f"{name} must be {', '.join(others)} or {last}, not {value!r}.")


def whole_number(name: str, value: int, low: int, high: int) -> int:
    if not isinstance(value, int | np.integer) or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high:,}, not {value!r}.")
    return operator.index(value)


def flags_of(options: Mapping[str, Option]) -> dict[str, object]:
    """As they would be on the command line. The game checks them."""
    return {name: _flag(value) for name, value in options.items() if value is not None}


def _flag(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_flag(part) for part in value]
    if isinstance(value, os.PathLike):
        # Path("./example") prints as "example", which the game reads as a built-in map.
        return str(Path(value).absolute())
    return bool(value) if isinstance(value, bool | np.bool_) else str(value)
