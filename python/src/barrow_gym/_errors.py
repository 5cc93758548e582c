"""The package's one exception."""


class BarrowError(Exception):
    """The game could not be found, refused to start, or stopped answering."""
