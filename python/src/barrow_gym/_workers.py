"""Games spread over processes, which are asked together and answer in one set of arrays."""

import contextlib
import itertools
import weakref
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

import numpy as np

from ._arrays import Arrays
from ._errors import BarrowError
from ._process import GameProcess, Head

_ids = itertools.count()


class ArraySpec(TypedDict):
    name: str
    type: str
    # Of one game's part.
    shape: list[int]


@dataclass
class Host:
    """A process. Copies of an environment share it, and it ends with the last of them."""

    process: GameProcess
    workers: "weakref.WeakSet[Worker]" = field(default_factory=weakref.WeakSet)
    # Garbage collection may come in the middle of an exchange, so it only notes the id.
    collected: list[int] = field(default_factory=list)


class Worker:
    """Some of an environment's games, which their process knows by an id."""

    def __init__(self, host: Host, games: range) -> None:
        self.host = host
        self.games = games
        self.id = next(_ids)
        host.workers.add(self)
        self._finalizer = weakref.finalize(self, host.collected.append, self.id)

    def ask(self, head: Head) -> Head:
        """For a reply that has no block."""
        process = self.host.process
        with process.exchange():
            process.send({"id": self.id, **head})
            reply, _ = process.receive()
        raise_any_error(reply)
        return reply

    def close(self) -> None:
        self._finalizer()
        self.host.workers.discard(self)
        process = self.host.process
        try:
            # A process would write its recordings as it exits too, but could not report a failure.
            if process.is_running and (self.host.workers or process.is_recording):
                self.close_collected()
        finally:
            if not self.host.workers:
                process.close()

    def close_collected(self) -> None:
        ids = [self.host.collected.pop() for _ in range(len(self.host.collected))]
        if ids:
            self.ask({"ask": "close", "ids": ids})


@dataclass
class Request:
    worker: Worker
    head: Head
    body: bytes = b""
    # The number of games in the reply's block.
    rows: int = 0


def ask_all(
    requests: Sequence[Request], specs: Sequence[ArraySpec] = ()
) -> tuple[list[Head], Arrays]:
    """Asks all before it hears any, so that they work at once. Raises the first error."""
    heads = []
    with contextlib.ExitStack() as stack:
        for request in requests:
            process = request.worker.host.process
            stack.enter_context(process.exchange())
            process.send({"id": request.worker.id, **request.head}, request.body)
        # This is done while they work.
        edges = [0, *itertools.accumulate(request.rows for request in requests)]
        arrays = empty_arrays(specs, edges[-1])
        parts = [buffers_of(arrays, first, end) for first, end in itertools.pairwise(edges)]
        for request, buffers in zip(requests, parts, strict=True):
            head, body_size = request.worker.host.process.receive()
            if body_size > 0:
                request.worker.host.process.read_into(*buffers)
            heads.append(head)
    for head in heads:
        raise_any_error(head)
    return heads, arrays


def raise_any_error(head: Head) -> None:
    if "error" in head:
        raise BarrowError(head["error"])


def empty_arrays(specs: Sequence[ArraySpec], rows: int) -> Arrays:
    """Each has memory of its own, so that to keep one does not keep them all."""
    return {spec["name"]: np.empty((rows, *spec["shape"]), spec["type"]) for spec in specs}


def buffers_of(arrays: Arrays, first: int, end: int) -> list[memoryview]:
    """Where a block of these rows goes."""
    return [array[first:end].data.cast("B") for array in arrays.values() if end > first]
