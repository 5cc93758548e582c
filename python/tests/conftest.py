import contextlib
import json
import subprocess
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


@pytest.fixture(params=["v0", "v1"])
def version(request):
    return request.param


@pytest.fixture
def closing():
    """Takes environments to close after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda env: stack.enter_context(contextlib.closing(env))


@pytest.fixture
def make(closing):
    def make(game, version="v0", **arguments):
        return closing(gymnasium.make(f"barrow/{game}-{version}", **arguments))

    return make


@pytest.fixture
def make_vec(closing):
    def make_vec(game, count, mode=None, **arguments):
        return closing(gymnasium.make_vec(f"barrow/{game}-v1", count, mode, **arguments))

    return make_vec


@pytest.fixture
def barrow(launcher):
    def barrow(*arguments):
        command = ["node", launcher, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, check=True, text=True).stdout

    return barrow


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
def stand_in(make, monkeypatch):
    """A -v0 whose game answers with this frame, and tells in it what it was sent."""

    def stand_in(game, frame, **arguments):
        env = make(game, **arguments)
        games = env.unwrapped._games
        monkeypatch.setattr(games, "gather", lambda _: [frame])
        monkeypatch.setattr(games, "send", lambda line: ({**frame, "heard": line}, 0))
        return env

    return stand_in
