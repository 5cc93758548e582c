"""What all frames share. Only the fields that are read here are typed; a game may send more."""

from typing import TypedDict


class Point(TypedDict):
    x: int
    y: int


class Frame(TypedDict):
    protocol: int
    turn: int
    status: str
    score: int
    text: list[str]
    commands: list[str]
