"""The moves of a hand, and what each seat may know of them."""

from collections.abc import Iterable
from typing import Self

from bonepile.rules.chain import Chain
from bonepile.rules.moves import Event


class Events(Chain[Event]):
    """It notes each move that hides a tile as it comes, so that no view has to search for them."""

    __slots__ = ("_hidden",)

    def __init__(self, events: Iterable[Event] = ()) -> None:
        super().__init__(events)
        self._hidden = tuple(
            (place, _as_others_see(event))
            for place, event in enumerate(self)
            if event.move.hides_a_tile
        )

    def plus(self, item: Event) -> Self:
        longer = Chain.plus(self, item)
        longer._hidden = self._hidden
        if item.move.hides_a_tile:
            longer._hidden += ((len(self), _as_others_see(item)),)
        return longer

    def seen_by(self, seat: int | None) -> tuple[Event, ...]:
        """Without the tiles that other seats drew or put face down."""
        if not self._hidden:
            return self.as_tuple() if self._blocks else self._tail
        events = list(self.as_tuple())
        for place, shown in self._hidden:
            if shown.seat != seat:
                events[place] = shown
        return tuple(events)


def _as_others_see(event: Event) -> Event:
    return Event(event.seat, event.move.as_others_see())


NO_EVENTS = Events()
