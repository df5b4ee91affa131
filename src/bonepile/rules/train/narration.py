"""The moves of Mexican Train in words."""

from collections.abc import Sequence

from bonepile.rules.ends.moves import DRAW, PASS, Play
from bonepile.rules.moves import Event
from bonepile.rules.train.layout import Trains
from bonepile.rules.words import about
from bonepile.words import Listed, Message


def played(seat: int, move: Play, layout: Trains, names: Sequence[str]) -> Message:
    owner = layout.owner_of(move.end)
    if owner == seat:
        return about(names, seat, "train-played-own", tile=move.tile)
    train = Message("train-mexican") if owner is None else about(names, owner, "train-of")
    return about(names, seat, "train-played", tile=move.tile, train=train)


def consequences(
    event: Event, before: Trains, after: Trains, names: Sequence[str]
) -> list[Message]:
    """A marker that went on or came off, and a double that nobody can cover."""
    seat, move, _ = event
    said = []
    if before.marked != after.marked:
        said.append(about(names, seat, "train-marked" if move == PASS else "train-unmarked"))
    if isinstance(move, Play) and after.extra and not after.unplayed[move.tile.high]:
        said.append(Message("train-dead-double"))
    return said


def laying_seat(event: Event, faced: Trains) -> int | None:
    """Its player, if it is a play or the `stop` of a long first turn."""
    is_laying = event.seat in faced.starting and event.move not in (DRAW, PASS)
    return event.seat if is_laying else None


def laid(seat: int, tiles: Sequence[tuple[int, int]], names: Sequence[str]) -> Message:
    """Each tile as it lies."""
    return about(names, seat, "train-laid", tiles=Listed(f"{a}-{b}" for a, b in tiles))
