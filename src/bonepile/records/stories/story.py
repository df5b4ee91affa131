"""What is told of the hand in play, and the limits on it."""

from dataclasses import dataclass

from bonepile.rules.errors import Refusal
from bonepile.rules.match import Match
from bonepile.rules.moves import Event, Move
from bonepile.rules.tiles import Tile, Tiles, full_set
from bonepile.words import Message

UNKNOWN = "?"
LARGEST_STORY = 1_000_000
MOST_MOVES = 5000
MOST_SEARCH_STEPS = 5000


@dataclass(frozen=True)
class Story:
    """A step is a move's number, from 1. Step 0 is the deal."""

    before: Match
    """The match before this hand was dealt."""
    dealt: tuple[Tiles, ...]
    """Of each seat's deal, the tiles that are known."""
    events: tuple[Event, ...]
    """What is unknown of a move is left out, as it is in another seat's view."""
    lines: tuple[int, ...] = ()
    """Of each move, if they come from a record."""
    teller: int | None = None
    """The seat that a refusal calls "you"."""

    @property
    def tiles(self) -> Tiles:
        """All that are in this hand."""
        options = self.before.options
        aside = options.set_aside(len(self.before.finished) + 1)
        return tuple(tile for tile in full_set(options.set) if tile not in aside)

    def first_unknown(self, seat: int) -> int | None:
        """The first step that hides one of this seat's tiles."""
        if len(self.dealt[seat]) < self.before.options.tiles:
            return 0
        steps = enumerate(self.events, 1)
        return next((step for step, e in steps if e.seat == seat and is_unknown(e)), None)

    def where(self, step: int) -> Message:
        if not step:
            return Message("told-in-deal")
        if self.lines:
            return Message("told-at-line", number=self.lines[step - 1])
        return Message("told-at-move", number=step)


class Impossible(Refusal):
    """The first move that no placing of the unknown tiles allows."""

    def __init__(self, step: int, move: Event, why: Message) -> None:
        super().__init__(Message("error-impossible", why=why))
        self.step, self.move, self.why = step, move, why


class TooHard(Refusal):
    """The search stopped without finding out whether the story is possible."""

    def __init__(self) -> None:
        super().__init__(Message("error-too_hard", steps=MOST_SEARCH_STEPS))


def is_unseen_exit(move: Move) -> bool:
    """Whether a tile leaves the hand that is not named, as in `scrap ?`."""
    return move.hides_a_tile and not move.draws and not move.named_tiles


def is_unknown(event: Event) -> bool:
    return event.outcome is None if event.move.draws else is_unseen_exit(event.move)


def tiles_shown(event: Event) -> Tiles:
    """Those that the move names, or that it is known to have drawn."""
    return (event.outcome,) if isinstance(event.outcome, Tile) else event.move.named_tiles
