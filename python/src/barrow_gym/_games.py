"""The games of one environment. src/apps/cli/gym/requests.ts is the other side."""

import contextlib
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._arrays import Arrays
from ._errors import BarrowError
from ._locate import Command, locate_game
from ._process import GameProcess, Head
from ._settings import Option, Settings, flags_of
from ._workers import ArraySpec, Host, Request, Worker, ask_all

T = TypeVar("T")
# Each option as the game has read it, with the text of any file.
ReadOptions = dict[str, Head]

_SEED_COUNT = 2**63
_PICKLE_VERSION = 1
# An unknown option may be one of these, misspelt.
_OTHER_NAMES = (
    "num_envs",
    "workers",
    "autoreset_mode",
    "max_episode_steps",
    "crop",
    "whole_map",
    "reward",
    "record",
    "render_mode",
    "command",
)


def draw_seed(random: np.random.Generator) -> int:
    """Counting on from the last seed would make a vector's 7, 8, 9 play each other's games."""
    return int(random.integers(_SEED_COUNT))


@dataclass(frozen=True)
class GameState:
    """A game's whole position, hidden parts and coming rolls included. It can be pickled."""

    _id: str = field(repr=False)
    _key: str = field(repr=False)
    # It is most of a state, and all states of one game share it.
    _setup: str = field(repr=False)
    _position: str = field(repr=False)


class Games:
    """If a process is lost, the next reset or restore starts them all again."""

    def __init__(
        self,
        settings: Settings,
        options: Mapping[str, Option],
        command: Command | None,
        count: int = 1,
        workers: int = 1,
    ) -> None:
        self._set_up(settings, command, [{}] * count, workers)
        # Started here, so that a bad option is reported where it was given.
        self._start(options)

    def _set_up(
        self, settings: Settings, command: Command | None, options: list[ReadOptions], workers: int
    ) -> None:
        self.settings = settings
        self.count = len(options)
        self.layout: Head = {}
        self._command = command
        self._arguments = locate_game(command)
        # Kept so that a relative command means the same if the game has to be started again.
        self._folder = Path.cwd()
        self._options = options
        self._worker_count = min(workers, self.count)
        self._workers: list[Worker] = []
        self._specs: list[ArraySpec] = []
        self._is_on = False
        self._last_states: Sequence[GameState] = ()

    def choose(self, options: Mapping[str, Option], games: Sequence[int]) -> None:
        """Changes options from the next reset of these games on. A refusal changes nothing."""
        self._revive()
        read = self._read(options)
        chosen = list(self._options)
        changed: dict[int, ReadOptions] = {}
        for game in games:
            old = chosen[game]
            kept = {name: value for name, value in old.items() if name not in options}
            chosen[game] = changed.setdefault(id(old), kept | read)
        try:
            self._send_options(chosen, games)
        except BarrowError:
            if self._is_running():
                self._send_options(self._options, games)
            raise
        self._options = chosen

    def reset(self, seeds: Mapping[int, int], is_partial: bool = False) -> Arrays:
        """Gives the arrays of all games, or if `is_partial`, of those that it starts."""
        if len(seeds) == self.count:
            self._revive()
            self._is_on = True

        def request(worker: Worker) -> Request:
            own = _by_place(worker, seeds, str)
            head = {"ask": "reset", "seeds": own, "isPartial": is_partial}
            return Request(worker, head, rows=len(own if is_partial else worker.games))

        return self._play(lambda: self._ask(request)[1])

    def step(self, actions: NDArray[np.uint8], seeds: Mapping[int, int]) -> Arrays:
        """The games that have a seed start anew in place of their action."""

        def request(worker: Worker) -> Request:
            head = {"ask": "step", "seeds": _by_place(worker, seeds, str)}
            own = actions[worker.games.start : worker.games.stop]
            return Request(worker, head, own.tobytes(), len(own))

        return self._play(lambda: self._ask(request)[1])

    def send(self, command: str) -> tuple[Head, float]:
        """For a single game: gives its frame and the reward."""
        reply = self._play(lambda: self._workers[0].ask({"ask": "send", "command": command}))
        return reply["frame"], reply["reward"]

    def gather(self, what: str, **details: object) -> list[Head]:
        """Each game's frame, screen or advice."""
        self._check_on()
        head = {"ask": what, **details}
        heads, _ = self._ask(lambda worker: Request(worker, head))
        return [answer for head in heads for answer in head[what]]

    def get_states(self) -> list[GameState]:
        self._check_on()
        last = self._last_states

        def request(worker: Worker) -> Request:
            keys = [last[game]._key if last else None for game in worker.games]
            return Request(worker, {"ask": "snapshots", "knownKeys": keys})

        parts = [part for head in self._ask(request)[0] for part in head["snapshots"]]
        self._last_states = [
            GameState(
                part["id"], part["key"], part.get("setup") or last[game]._setup, part["position"]
            )
            for game, part in enumerate(parts)
        ]
        return list(self._last_states)

    def set_states(self, states: Sequence[GameState]) -> Arrays:
        if len(states) != self.count or not all(isinstance(each, GameState) for each in states):
            raise TypeError("set_state takes what get_state gave, for as many games.")
        self._revive()

        def restore(describe: Callable[[GameState], object]) -> tuple[list[Head], Arrays]:
            def request(worker: Worker) -> Request:
                own = _by_place(worker, dict(enumerate(states)), describe)
                return Request(worker, {"ask": "restore", "snapshots": own}, rows=len(own))

            return self._ask(request)

        # The process knows its latest states by their ids.
        heads, arrays = restore(lambda state: state._id)
        if any(head.get("isUnknown") for head in heads):
            _, arrays = restore(lambda state: {key[1:]: part for key, part in vars(state).items()})
        self._is_on = True
        self._last_states = tuple(states)
        return arrays

    def close(self) -> None:
        self._is_on = False
        workers, self._workers = self._workers, []
        with contextlib.ExitStack() as stack:
            for worker in workers:
                stack.callback(worker.close)

    def __deepcopy__(self, memo: object) -> "Games":
        """The copy shares the processes, since one is far slower to start than a game to copy."""
        twin = object.__new__(Games)
        vars(twin).update(vars(self), _workers=[], _is_on=False)
        if self._is_running():
            for worker in self._workers:
                worker.close_collected()
                twin._workers.append(Worker(worker.host, worker.games))
                worker.ask({"ask": "copy", "copyId": twin._workers[-1].id})
            twin._is_on = self._is_on
        return twin

    # Users store this, so a later version must still read it. The values are of many types.
    def __getstate__(self) -> dict[str, Any]:
        return {
            "version": _PICKLE_VERSION,
            "settings": self.settings,
            "command": self._command,
            "options": self._options,
            "workers": self._worker_count,
            "states": self.get_states() if self._is_on else None,
        }

    def __setstate__(self, stored: dict[str, Any]) -> None:
        if stored["version"] > _PICKLE_VERSION:
            raise BarrowError("This environment was pickled by a newer version of barrow-gym.")
        self._set_up(stored["settings"], stored["command"], stored["options"], stored["workers"])
        self._revive()
        if stored["states"] is not None:
            self.set_states(stored["states"])

    def _is_running(self) -> bool:
        return bool(self._workers) and all(each.host.process.is_running for each in self._workers)

    def _revive(self) -> None:
        if not self._is_running():
            self.close()
            self._start()

    def _start(self, first_options: Mapping[str, Option] | None = None) -> None:
        parts = self._worker_count
        edges = [self.count * part // parts for part in range(parts + 1)]
        try:
            for first, end in itertools.pairwise(edges):
                is_recording = self.settings["recordFolder"] is not None
                host = Host(GameProcess(self._arguments, self._folder, is_recording))
                self._workers.append(Worker(host, range(first, end)))
            if first_options is not None:
                self._options = [self._read(first_options)] * self.count
            usual = self._options[0]
            head = {"ask": "open", "settings": self.settings, "options": _merged(usual)}
            heads, _ = self._ask(lambda each: Request(each, {**head, "count": len(each.games)}))
            self._specs, self.layout = heads[0]["block"], heads[0]["layout"]
            others = [game for game, own in enumerate(self._options) if own is not usual]
            self._send_options(self._options, others)
        except BaseException:
            self.close()
            raise

    def _read(self, options: Mapping[str, Option]) -> ReadOptions:
        head = {"ask": "read", "game": self.settings["game"], "folder": str(Path.cwd())}
        given = {"flags": flags_of(options), "otherNames": _OTHER_NAMES}
        read: ReadOptions = self._workers[0].ask(head | given)["options"]
        return read

    def _send_options(self, options: Sequence[ReadOptions], games: Sequence[int]) -> None:
        for worker in self._workers:
            own = (game for game in games if game in worker.games)
            for _, group in itertools.groupby(own, key=lambda game: id(options[game])):
                alike = list(group)
                places = [game - worker.games.start for game in alike]
                merged = _merged(options[alike[0]])
                worker.ask({"ask": "choose", "options": merged, "places": places})

    def _check_on(self) -> None:
        if not self._is_on:
            raise ResetNeeded("No game is on: call reset first.")
        # Programs may have played a -v0 on in a forked process, so that is left to them.
        if self.settings["framing"] and self._workers[0].host.process.is_inherited:
            raise ResetNeeded("A forked process needs a game of its own: call reset or set_state.")

    def _play(self, move: Callable[[], T]) -> T:
        self._check_on()
        try:
            return move()
        except BaseException:
            # Some games may have moved and others not, so only a reset will do.
            self._is_on = False
            raise

    def _ask(self, request: Callable[[Worker], Request]) -> tuple[list[Head], Arrays]:
        requests = [request(worker) for worker in self._workers]
        return ask_all(requests, self._specs if any(each.rows for each in requests) else ())


def _by_place(
    worker: Worker, values: Mapping[int, T], convert: Callable[[T], object]
) -> dict[int, object]:
    first = worker.games.start
    return {game - first: convert(each) for game, each in values.items() if game in worker.games}


def _merged(options: ReadOptions) -> Head:
    return {key: value for option in options.values() for key, value in option.items()}
