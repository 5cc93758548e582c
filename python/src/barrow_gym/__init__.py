"""Gymnasium environments for Barrow. Importing this registers them."""

import warnings

import gymnasium

from ._array_env import BarrowEnv
from ._demonstration import Demonstration, read_recording
from ._doom.env import DoomEnv
from ._errors import BarrowError
from ._games import GameState
from ._rogue.env import RogueEnv
from ._vector_env import BarrowVectorEnv

__all__ = [
    "BarrowEnv",
    "BarrowError",
    "BarrowVectorEnv",
    "Demonstration",
    "DoomEnv",
    "GameState",
    "RogueEnv",
    "read_recording",
]

# The limits count steps, not turns, so an agent that only walks into walls is stopped too.
for _name, _most_steps in (("Rogue", 20_000), ("Doom", 2_000)):
    gymnasium.register(
        f"barrow/{_name}-v0", f"barrow_gym:{_name}Env", max_episode_steps=_most_steps
    )
    gymnasium.register(
        f"barrow/{_name}-v1",
        "barrow_gym:BarrowEnv",
        vector_entry_point="barrow_gym:BarrowVectorEnv",
        max_episode_steps=_most_steps,
        kwargs={"game": _name.lower()},
    )

# Gymnasium says so of any id that has a later version, but these are supported for good.
warnings.filterwarnings("ignore", r".*barrow/\w+-v0 is out of date", DeprecationWarning)
