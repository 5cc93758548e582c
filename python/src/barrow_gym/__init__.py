"""Gymnasium environments for Barrow. Importing this registers them."""

import gymnasium

from ._doom.env import DoomEnv
from ._errors import BarrowError
from ._rogue.env import RogueEnv

__all__ = ["BarrowError", "DoomEnv", "RogueEnv"]

# The limits count steps, not turns, so an agent that only walks into walls is stopped too.
gymnasium.register("barrow/Rogue-v0", "barrow_gym:RogueEnv", max_episode_steps=20_000)
gymnasium.register("barrow/Doom-v0", "barrow_gym:DoomEnv", max_episode_steps=2_000)
