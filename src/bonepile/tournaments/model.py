"""A tournament as a value: its rules, its entrants and its rounds so far."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from bonepile.rules.errors import OptionError, Refusal
from bonepile.rules.options import Options
from bonepile.rules.words import quoted
from bonepile.words import Listed

MOST_ENTRANTS = 256


class TournamentError(Refusal):
    """A format, a round or a result that a tournament cannot have."""


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    ROTATION = "rotation"

    @classmethod
    def named(cls, name: str) -> "Format":
        try:
            return cls(name)
        except ValueError:
            formats = Listed(cls, "or")
            raise TournamentError.of("unknown_format", name=quoted(name), formats=formats) from None


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[int, ...]
    """By seat. Partners each show their side's."""
    ranking: tuple[tuple[int, ...], ...] | None = None
    """The seats in each place, best first, where the scores do not say it: after a resignation."""
    forfeits: frozenset[int] = frozenset()
    """The seats of those who did not come. In a rotation, a partner who did come gets a bye."""
    resigned: frozenset[int] = frozenset()
    """The seats of the sides that resigned."""


@dataclass(frozen=True, slots=True)
class Meeting:
    """One table of one round."""

    entrants: tuple[int | None, ...]
    """By seat. None is a bot, and a fixed pair has two seats."""
    result: Result | None = None
    own_deals: bool = False
    """In duplicate, it did not have the deals of the round's other tables."""


@dataclass(frozen=True, slots=True)
class Round:
    tables: tuple[Meeting, ...]
    byes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Tournament:
    format: Format
    options: Options
    entrants: tuple[int, ...] = ()
    """All who have entered, the withdrawn too."""
    withdrawn: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()
    bots: bool = False
    """Whether bots fill the spare seats, in place of byes and smaller tables."""
    duplicate: bool = False
    seed: int = 0
    everyone_plays: bool = False
    """Whether the odd one out at tables for two makes a table of three. Not in a round robin."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "format", Format.named(self.format))
        if self.format is Format.ROUND_ROBIN and (sides := len(self.options.sides)) > 2:
            raise TournamentError.of("round_robin_sides", sides=sides)

    @cached_property
    def active(self) -> tuple[int, ...]:
        """Those who will be in the next round."""
        return tuple(sorted(set(self.entrants) - self.withdrawn))

    @property
    def entrant_size(self) -> int:
        """How many people enter together: two for fixed pairs."""
        return 1 if self.format is Format.ROTATION else len(self.options.sides[0])

    def options_for(self, seats: int) -> Options:
        """The options of a table with so many seats. Seat A is first: pairing shares it out."""
        return _resized(self.options, seats)

    def can_seat(self, sides: int) -> bool:
        """Whether these rules can be played at a table of so many sides."""
        try:
            return len(self.options_for(sides * len(self.options.sides[0])).sides) == sides
        except OptionError:
            return False

    def check_result(self, meeting: Meeting, result: Result) -> None:
        """Refuse a result that this table cannot have."""
        seats = range(len(meeting.entrants))
        sides = self.options_for(len(seats)).sides
        if len(result.scores) != len(seats):
            raise TournamentError.of("bad_result-count", seats=len(seats), given=len(result.scores))
        if any(len({result.scores[seat] for seat in side}) > 1 for side in sides):
            raise TournamentError.of("bad_result-partners")
        if not result.forfeits <= set(seats):
            raise TournamentError.of("bad_result-forfeit", seats=len(seats))
        if (ranking := result.ranking) is not None and (
            sorted(seat for place in ranking for seat in place) != list(seats)
            or not all(any(set(side) <= set(place) for place in ranking) for side in sides)
        ):
            raise TournamentError.of("bad_result-ranking")


@lru_cache(maxsize=256)
def _resized(options: Options, seats: int) -> Options:
    return options.settle(options.as_dict() | {"players": seats, "first": 0})
