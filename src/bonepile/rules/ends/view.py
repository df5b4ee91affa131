"""What a seat sees of a hand of a game that matches ends."""

from collections.abc import Iterator
from dataclasses import field
from functools import partial
from typing import Self

from bonepile.rules.ends.awards import Award
from bonepile.rules.ends.layout import Layout
from bonepile.rules.ends.moves import Draw, Play
from bonepile.rules.ends.options import EndsOptions
from bonepile.rules.frozen import frozen, replace
from bonepile.rules.moves import Event
from bonepile.rules.picture import Ends, Row
from bonepile.rules.tiles import Tile, Tiles, full_set
from bonepile.rules.view import View
from bonepile.rules.words import about
from bonepile.words import Listed, Message, Words


@frozen()
class EndsView(View):
    history_keys = ("faced", "awards")
    event_keys = ("faced",)

    options: EndsOptions
    layout: Layout
    first_layout: Layout
    """As it was before any move."""
    boneyard: int
    """How many tiles it holds, any reserve included."""
    highest_opens: bool
    """Whether the opening tile had to be the highest dealt, by `opening_rank`."""
    awards: tuple[Award, ...]
    """The points scored in play so far."""
    events_left_out: int = field(default=0, kw_only=True)
    """By `since`. An award's place still counts them."""

    @property
    def ends(self) -> tuple[int, ...] | None:
        return self.layout.numbers or None

    @property
    def drawable(self) -> int:
        return self.options.drawable(self.boneyard)

    @property
    def unseen(self) -> Tiles:
        """The tiles in other hands and in the boneyard."""
        seen = {*self.hand, *(Tile(*ends) for ends in self.layout.tiles)}
        return tuple(tile for tile in full_set(self.options.set) if tile not in seen)

    @property
    def dealt_to_nobody(self) -> Tiles:
        opening = [event.move for event in self.events[:1]] or self.legal_moves
        if not (self.highest_opens and opening and isinstance(opening[0], Play)):
            return ()
        rank, opened = self.options.opening_rank, opening[0].tile
        return tuple(tile for tile in full_set(self.options.set) if rank(tile) > rank(opened))

    def events_with_layouts(self) -> Iterator[tuple[Event, Layout]]:
        """Each event, with the layout that its player faced."""
        layout = self.first_layout
        for event in self.events:
            yield event, layout
            layout = layout.after(event.move, event.seat)

    def since(self, earlier: Self) -> Self:
        known = len(earlier.events)
        return replace(
            self, events=self.events[known:], first_layout=earlier.layout, events_left_out=known
        )

    @property
    def task(self) -> Words:
        verbs = dict.fromkeys(move.verb for move in self.legal_moves) or ["play"]
        tasks = ["open" if verb == "play" and not self.layout.arms else verb for verb in verbs]
        return Listed((Message(f"ends-task-{task}") for task in tasks), "or")

    def table_rows(self) -> list[Row]:
        boneyard = Message("ends-row-drawable", count=self.boneyard, drawable=self.drawable)
        return [Row(Message("ends-row-boneyard"), boneyard), *self._layout_rows()]

    def _layout_rows(self) -> list[Row]:
        return [Row(arm.name, f"[{arm.number}]", arm.tiles) for arm in self.layout.arms]

    def table_data(self) -> dict[str, object]:
        centre, arms = self.layout.centre, self.layout.arms
        return {
            "centre": centre and list(centre),
            "arms": [arm._asdict() | {"tiles": list(map(list, arm.tiles))} for arm in arms],
            "boneyard": self.boneyard,
            "drawable": self.drawable,
            "faced": [
                [arm.number for arm in layout.open_to(event.seat)]
                for event, layout in self.events_with_layouts()
            ],
            "awards": [award._asdict() for award in self.awards],
        }

    def narrate(self, event: Event) -> Message:
        told = partial(about, self.names, event.seat)
        match event.move:
            case Play(tile, None):
                return told("ends-opened", tile=tile)
            case Play(tile, end):
                return told("ends-played", tile=Message("ends-tile-on-end", tile=tile, end=end))
            case Draw():
                return told("ends-drew", tile=event.outcome or "unseen")
        return told("passed")

    def remarks(self, place: int) -> list[Message]:
        return [
            about(self.names, seat, f"{self.game}-award-{kind}", points=points)
            for earned_at, seat, kind, points in self.awards
            if earned_at == self.events_left_out + place
        ]


@frozen()
class LineView(EndsView):
    """For a layout that is one line with two ends."""

    @property
    def line(self) -> tuple[Ends, ...]:
        """The played tiles from left to right, each turned as it lies."""
        return self.layout.tiles

    def events_with_ends(self) -> Iterator[tuple[Event, tuple[int, ...] | None]]:
        return ((event, layout.numbers or None) for event, layout in self.events_with_layouts())

    def _layout_rows(self) -> list[Row]:
        if not self.ends:
            return [Row(Message("ends-row-line"), Message("ends-row-empty"))]
        ends = Message("ends-row-numbers", left=self.ends[0], right=self.ends[1])
        return [Row(Message("ends-row-line"), "", self.line), Row(Message("ends-row-ends"), ends)]

    def table_data(self) -> dict[str, object]:
        opening = len(self.layout.arms[0].tiles) if self.ends else 0
        return {"line": list(map(list, self.line)), "opening": opening, **super().table_data()}
