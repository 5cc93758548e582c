"""The space of text observations, and its way through an asynchronous vector environment."""

import ctypes
import multiprocessing
import string
from collections.abc import Sequence
from multiprocessing.context import BaseContext
from types import ModuleType
from typing import overload

from gymnasium import spaces
from gymnasium.vector import utils

MAX_LENGTH = 16_384
_MAX_BYTES_A_CHARACTER = 4

_Buffers = list[ctypes.Array[ctypes.c_char]]


class UnicodeText(spaces.Text):
    """Text in any script, as content files may bring any. Only samples keep to ASCII."""

    def __init__(self) -> None:
        super().__init__(MAX_LENGTH, charset=string.printable)

    def contains(self, x: object) -> bool:
        return isinstance(x, str) and self.min_length <= len(x) <= self.max_length


class _SharedTexts(Sequence[str]):
    """The workers' latest texts.

    AsyncVectorEnv reads its shared memory once, and hands out deep copies of the result ever
    after. That suits arrays, which are views of the memory, but a plain Text space would give
    its first, meaningless strings at every step. This is such a view for strings.
    """

    def __init__(self, buffers: _Buffers) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    @overload
    def __getitem__(self, index: int) -> str: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[str, ...]: ...

    def __getitem__(self, index: int | slice) -> str | tuple[str, ...]:
        if isinstance(index, slice):
            return tuple(self)[index]
        return self._buffers[index].value.decode()

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@utils.create_shared_memory.register(UnicodeText)
def _create(
    space: UnicodeText, n: int = 1, ctx: BaseContext | ModuleType = multiprocessing
) -> _Buffers:
    return [ctx.RawArray("c", space.max_length * _MAX_BYTES_A_CHARACTER) for _ in range(n)]


@utils.write_to_shared_memory.register(UnicodeText)
def _write(space: UnicodeText, index: int, value: str, shared_memory: _Buffers) -> None:
    shared_memory[index].value = value.encode()


@utils.read_from_shared_memory.register(UnicodeText)
def _read(space: UnicodeText, shared_memory: _Buffers, n: int = 1) -> _SharedTexts:
    return _SharedTexts(shared_memory)
