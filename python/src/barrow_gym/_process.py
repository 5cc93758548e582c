"""The game as a child process. src/apps/cli/gym/messages.ts has the form of a message."""

import contextlib
import json
import os
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterator, Sequence
from io import BufferedReader
from pathlib import Path
from typing import IO, Any

from ._errors import BarrowError

# Parsed JSON, whose fields depend on the request.
Head = dict[str, Any]

_GREETING = b"barrow gym-server 1\n"
_LENGTHS = struct.Struct("<II")
_SECONDS_TO_START = 3
_SECONDS_TO_EXIT = 2
_SECONDS_TO_WRITE_RECORDINGS = 60
_SOCKET_BYTES = 4 * 1024 * 1024
# The subprocess module names it only on Windows.
_CREATE_NEW_PROCESS_GROUP = 0x200


class GameProcess:
    """Requests and replies alternate, within `exchange`."""

    def __init__(self, arguments: Sequence[str], folder: Path, is_recording: bool = False) -> None:
        self.is_recording = is_recording
        self._owner = os.getpid()
        self._lock = threading.Lock()
        self._has_greeted = False
        # A pipe that nobody reads would fill up and stall the game. A file cannot.
        self._remarks = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the child)
        self._output, childs_end = _open_channel()
        try:
            self._child = subprocess.Popen(
                [*arguments, "gym-server"],
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=childs_end,
                stderr=self._remarks,
                # Ctrl-C is for the training script, which may catch it and play on.
                # Windows has no sessions, and keeps it from a new group instead.
                start_new_session=True,
                creationflags=_CREATE_NEW_PROCESS_GROUP if sys.platform == "win32" else 0,
            )
        except OSError as error:
            self._remarks.close()
            self._output.close()
            raise BarrowError(f"Cannot start the game: {error}") from error
        finally:
            os.close(childs_end)
        patience = _SECONDS_TO_WRITE_RECORDINGS if is_recording else _SECONDS_TO_EXIT
        # This runs once: on close, on garbage collection, or when the interpreter exits.
        self._finalizer = weakref.finalize(
            self, _clean_up, self._owner, self._child, self._output, self._remarks, patience
        )

    @property
    def is_inherited(self) -> bool:
        """Whether it belongs to the Python process that this one was forked from."""
        return os.getpid() != self._owner

    @property
    def is_running(self) -> bool:
        return self._finalizer.alive and not self.is_inherited and self._child.poll() is None

    def close(self) -> None:
        self._finalizer()

    @contextlib.contextmanager
    def exchange(self) -> Iterator[None]:
        with self._lock:
            if not self._finalizer.alive:
                raise BarrowError("The game's process has been stopped. Call reset for another.")
            try:
                yield
            except BaseException:
                # After an interruption, an unread reply would be taken for the next request's.
                self.close()
                raise

    def send(self, head: Head, body: bytes = b"") -> None:
        _send(self._child, head, body)

    def receive(self) -> tuple[Head, int]:
        """Gives the size of the body too, which is still to be read."""
        if not self._has_greeted:
            self._hear_greeting()
        lengths = bytearray(_LENGTHS.size)
        self.read_into(lengths)
        head_size, body_size = _LENGTHS.unpack(lengths)
        head = bytearray(head_size)
        self.read_into(head)
        return json.loads(head), body_size

    def read_into(self, *buffers: bytearray | memoryview) -> None:
        for buffer in buffers:
            if self._output.readinto(buffer) != len(buffer):
                raise BarrowError(self._last_words())

    def _hear_greeting(self) -> None:
        notice = threading.Timer(_SECONDS_TO_START, self._explain_wait)
        notice.start()
        try:
            line = self._output.readline(200)
        finally:
            notice.cancel()
            notice.join()
        if not line:
            raise BarrowError(self._last_words())
        if line != _GREETING:
            advice = "Install barrow-gym from the clone that has the game."
            raise BarrowError(f"Expected {_GREETING!r} of the game, but got {line!r}. {advice}")
        self._has_greeted = True

    def _explain_wait(self) -> None:
        # A game that is only slow to start has said nothing.
        if os.fstat(self._remarks.fileno()).st_size > 0:
            print("barrow: building the game, which takes about a minute, once.", file=sys.stderr)

    def _last_words(self) -> str:
        _stop(self._child, self._output, _SECONDS_TO_EXIT)
        self._remarks.seek(0)
        remarks = self._remarks.read().decode(errors="replace").strip()
        return f"The game stopped with exit status {self._child.returncode}.\n{remarks}".strip()


def _open_channel() -> tuple[BufferedReader, int]:
    """A socket carries large blocks three times as fast as a pipe, but Windows passes on none."""
    if sys.platform == "win32":
        ours, theirs = os.pipe()
        return os.fdopen(ours, "rb"), theirs
    reader, writer = socket.socketpair()
    for end in (reader, writer):
        # They would take any default timeout that the program has set.
        end.setblocking(True)
    writer.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BYTES)
    return os.fdopen(reader.detach(), "rb"), writer.detach()


def _send(child: subprocess.Popen[bytes], head: Head, body: bytes = b"") -> None:
    assert child.stdin is not None
    text = json.dumps(head).encode()
    # A broken pipe means that the game is gone, which the next read reports.
    with contextlib.suppress(OSError, ValueError):
        child.stdin.write(_LENGTHS.pack(len(text), len(body)) + text + body)
        child.stdin.flush()


def _close_pipes(child: subprocess.Popen[bytes], output: IO[bytes]) -> None:
    assert child.stdin is not None
    output.close()
    with contextlib.suppress(OSError):
        child.stdin.close()


def _stop(child: subprocess.Popen[bytes], output: IO[bytes], seconds: int) -> None:
    """Asks first, since killing would miss a game behind a launcher such as npx.

    To end the input would not do: a process that was forked since holds the pipe open too.
    """
    _send(child, {"ask": "exit"})
    _close_pipes(child, output)
    try:
        child.wait(seconds)
    except subprocess.TimeoutExpired:
        if sys.platform == "win32":
            child.kill()
        else:
            # Its group has any compiler that it is still waiting for.
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()


def _clean_up(
    owner: int, child: subprocess.Popen[bytes], output: IO[bytes], remarks: IO[bytes], seconds: int
) -> None:
    if os.getpid() == owner:
        _stop(child, output, seconds)
    else:
        _close_pipes(child, output)
        # It is not this process's child, so nothing here is to wait for it, or warn of it.
        child.returncode = 0
    remarks.close()
