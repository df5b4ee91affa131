"""An immutable list that grows cheaply at any length, so that long records cost no more a move."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Self, TypeVar, overload

T = TypeVar("T")
_BLOCK = 128
_new = object.__new__


class Chain(Sequence[T]):
    """A longer chain shares the full blocks of the one that it grew from, and copies the rest."""

    __slots__ = ("_blocks", "_tail")

    def __init__(self, items: Iterable[T] = ()) -> None:
        every = tuple(items)
        *blocks, tail = [every[at : at + _BLOCK] for at in range(0, len(every), _BLOCK)] or [()]
        self._blocks, self._tail = tuple(blocks), tail

    def plus(self, item: T) -> Self:
        longer = _new(type(self))
        if len(self._tail) < _BLOCK:
            longer._blocks = self._blocks
            longer._tail = self._tail + (item,)  # noqa: RUF005 (unpacking copies twice)
        else:
            longer._blocks, longer._tail = (*self._blocks, self._tail), (item,)
        return longer

    @property
    def last(self) -> T | None:
        return self._tail[-1] if self._tail else None

    def as_tuple(self) -> tuple[T, ...]:
        return tuple(self) if self._blocks else self._tail

    def __iter__(self) -> Iterator[T]:
        return chain(*self._blocks, self._tail)

    def __reversed__(self) -> Iterator[T]:
        return chain.from_iterable(map(reversed, reversed((*self._blocks, self._tail))))

    @overload
    def __getitem__(self, place: int) -> T: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[T, ...]: ...
    def __getitem__(self, place: int | slice) -> T | tuple[T, ...]:
        return self.as_tuple()[place]

    def __len__(self) -> int:
        return _BLOCK * len(self._blocks) + len(self._tail)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and (self is other or self.as_tuple() == other.as_tuple())

    def __hash__(self) -> int:
        return hash(self.as_tuple())

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.as_tuple(),)

    def __repr__(self) -> str:
        return f"Chain({[*self]})"
