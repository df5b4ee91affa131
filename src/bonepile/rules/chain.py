"""An immutable list that grows in constant time, so that long records cost no more a move."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar, overload

T = TypeVar("T")


class Chain(Sequence[T]):
    """Each longer chain shares the shorter one that it grew from."""

    __slots__ = ("_length", "_link")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._length = 0
        self._link: tuple[Any, ...] = ()
        for item in items:
            self._length, self._link = self._length + 1, (item, self._link)

    def plus(self, item: T) -> "Chain[T]":
        longer: Chain[T] = object.__new__(Chain)
        longer._length, longer._link = self._length + 1, (item, self._link)
        return longer

    @property
    def last(self) -> T | None:
        return next(reversed(self), None)

    def __reversed__(self) -> Iterator[T]:
        link = self._link
        while link:
            item, link = link
            yield item

    def __iter__(self) -> Iterator[T]:
        items: list[T] = []  # not from `__reversed__`, which is slower: every view lists its events
        link = self._link
        while link:
            item, link = link
            items.append(item)
        return reversed(items)

    @overload
    def __getitem__(self, place: int) -> T: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[T, ...]: ...
    def __getitem__(self, place: int | slice) -> T | tuple[T, ...]:
        return tuple(self)[place]

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and (self._link is other._link or [*self] == [*other])

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[object, ...]:
        # Flat, because pickling the links one inside another would overflow the stack.
        return Chain, (tuple(self),)

    def __repr__(self) -> str:
        return f"Chain({[*self]})"
