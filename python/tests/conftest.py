import json
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest

import barrow_gym

gymnasium.register_envs(barrow_gym)

TESTS = Path(__file__).parent
ROOT = TESTS.parent.parent


@pytest.fixture(params=["Rogue", "Doom"])
def game(request):
    return request.param


@pytest.fixture
def launcher():
    return ROOT / "barrow.mjs"


@pytest.fixture
def examples():
    return ROOT / "examples"


@pytest.fixture
def make():
    """Makes environments, and closes them after the test."""
    made = []

    def make(game, **arguments):
        made.append(gymnasium.make(f"barrow/{game}-v0", **arguments))
        return made[-1]

    yield make
    for env in made:
        env.close()


@pytest.fixture
def frames_of(launcher):
    """Plays on the command line, with no environment in between."""

    def frames_of(arguments, commands=()):
        result = subprocess.run(
            ["node", launcher, *arguments, "--json"],
            input="".join(f"{command}\n" for command in commands).encode(),
            capture_output=True,
            check=True,
        )
        return [json.loads(line) for line in result.stdout.splitlines()]

    return frames_of


@pytest.fixture
def map_file(tmp_path):
    def map_file(win, *rows):
        file = tmp_path / "a map.txt"
        file.write_text("\n".join(["name: Test", f"win: {win}", *rows]))
        return file

    return map_file


@pytest.fixture
def stand_in(tmp_path):
    """The command of a game that answers every line with this frame."""

    def stand_in(frame):
        file = tmp_path / "frame.json"
        file.write_text(json.dumps(frame))
        return [sys.executable, str(TESTS / "stand_in.py"), str(file)]

    return stand_in
