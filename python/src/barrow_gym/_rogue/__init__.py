"""The roguelike as an environment."""
