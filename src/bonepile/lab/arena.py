"""Matches between players, in which every deal is played from every seat.

The matches of one deal share their luck, so a deal is one sample, not several.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from math import lcm
from operator import add
from typing import NamedTuple

from bonepile.lab.entrants import USUAL_TIME_LIMIT, Entrant
from bonepile.lab.estimates import Additive, Ratio
from bonepile.lab.referee import Played, Thinking, play_match, warm_up
from bonepile.lab.seeds import derived_seed
from bonepile.rules.errors import OptionError
from bonepile.rules.games import game_named, scoring_of
from bonepile.rules.options import Options

_WHOLE_WIN = lcm(*range(1, 9))
"""A win in so many parts can be shared by any number of sides."""


@dataclass(frozen=True)
class Showing(Additive):
    """How one side has done."""

    wins: Ratio = field(default_factory=Ratio)
    points: Ratio = field(default_factory=Ratio)
    net_points: Ratio = field(default_factory=Ratio)
    """What the points were worth to it, as `Scoring.net` has it."""
    thinking: Thinking = field(default_factory=Thinking)
    forfeits: int = 0


class Forfeit(NamedTuple):
    match: int
    """Counted from 1."""
    bot: str
    reason: str
    record: str


@dataclass(frozen=True, slots=True)
class Standings:
    sides: tuple[Showing, ...]
    matches: int = 0
    hands: int = 0
    forfeits: tuple[Forfeit, ...] = ()
    """All of one task's, but only the earliest of a sum: memory must not grow with the run."""

    def __add__(self, other: "Standings") -> "Standings":
        return Standings(
            tuple(map(add, self.sides, other.sides)),
            self.matches + other.matches,
            self.hands + other.hands,
            tuple(sorted(self.forfeits + other.forfeits)[:10]),
        )


@dataclass(frozen=True, slots=True)
class Arena:
    """A job whose unit is one deal, played once for each turn of the table."""

    options: Options
    seats: tuple[Entrant, ...]
    turns: int
    first_by_lot: bool
    seed: int
    units: int

    @staticmethod
    def of(
        game: str,
        bots: Sequence[str],
        given: Mapping[str, object],
        matches: int,
        seed: int,
        time_limit: float = USUAL_TIME_LIMIT,
    ) -> "Arena":
        """One bot a seat, or one a partnership. `matches` is rounded up to whole deals."""
        options = _options_for(len(bots), game, given)
        entrants = [Entrant.named(name, time_limit) for name in bots]
        seats = tuple(entrants[seat % len(bots)] for seat in range(options.players))
        deals = -(-matches // len(bots))
        return Arena(options, seats, len(bots), given.get("first") is None, seed, deals)

    @property
    def rules(self) -> dict[str, object]:
        """The options, as keywords for `new_match`."""
        settled = self.options.as_dict().items()
        return {name: value for name, value in settled if name != "first" or not self.first_by_lot}

    @property
    def side_names(self) -> list[str]:
        names = ([self.seats[seat].name for seat in side] for side in self.options.sides)
        return [" + ".join(dict.fromkeys(partners)) for partners in names]

    def prepare(self) -> None:
        warm_up(self.seats, self.options)

    def play(self, units: range) -> Standings:
        total = Standings((Showing(),) * len(self.options.sides))
        forfeits: list[Forfeit] = []
        for deal in units:
            one = self._play_deal(deal)
            total += one
            forfeits += one.forfeits
        return replace(total, forfeits=tuple(forfeits))

    def _play_deal(self, deal: int) -> Standings:
        players, seed = self.options.players, derived_seed(self.seed, "deal", deal)
        results, forfeits, hands = [], [], 0
        for turn in range(self.turns):
            seats = [self.seats[(seat - turn) % players] for seat in range(players)]
            played = play_match(self.options.game, self.rules, seats, seed)
            sides = [[(seat + turn) % players for seat in side] for side in self.options.sides]
            results.append(_results(played, sides))
            if fault := played.fault:
                number = deal * self.turns + turn + 1
                record = fault.record(played.match)
                forfeits.append(Forfeit(number, seats[fault.seat].name, fault.reason, record))
            else:
                hands += len(played.match.finished)
        totals = [reduce(add, side) for side in zip(*results, strict=True)]
        everyone = sum(own.points for own in totals)
        others, sign = len(totals) - 1, scoring_of(self.options).sign
        showings = (
            Showing(
                Ratio.of(own.win, _WHOLE_WIN * self.turns),
                Ratio.of(own.points, hands),
                Ratio.of(sign * (own.points * others - (everyone - own.points)), hands * others),
                own.thinking,
                own.forfeits,
            )
            for own in totals
        )
        return Standings(tuple(showings), self.turns, hands, tuple(forfeits))


@dataclass(frozen=True)
class _Result(Additive):
    win: int
    points: int
    thinking: Thinking
    forfeits: int


def _results(played: Played, sides: list[list[int]]) -> list[_Result]:
    """After a forfeit the other sides share the win, and the match's points do not count."""
    match, fault = played.match, played.fault
    won = [fault.seat not in side if fault else side[0] in match.winners for side in sides]
    return [
        _Result(
            _WHOLE_WIN // sum(won) if has_won else 0,
            0 if fault else sum(hand.points[side[0]] for hand in match.finished),
            sum((played.thinking[seat] for seat in side), Thinking()),
            fault is not None and not has_won,
        )
        for side, has_won in zip(sides, won, strict=True)
    ]


def _options_for(bots: int, game: str, given: Mapping[str, object]) -> Options:
    rules = game_named(game).options
    if not 2 <= bots <= 8:
        raise OptionError(f"name 2 to 8 bots, one a seat, not {bots}")
    try:
        options = rules.settle({"players": bots, **given})
    except OptionError as refusal:
        try:  # perhaps each bot is a partnership
            options = rules.settle({"players": 2 * bots, **given})
        except OptionError:
            raise refusal from None
    if bots not in (options.players, len(options.sides)):
        raise OptionError(f"{options.players} players need as many bots, one a seat, not {bots}")
    return options
