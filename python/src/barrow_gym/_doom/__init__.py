"""Dungeon of Doom as an environment."""
