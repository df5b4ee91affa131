"""Matches between players, in which every deal is played from every seat.

The matches of one deal share their luck, so a deal is one sample, not several.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from math import lcm
from operator import add
from typing import NamedTuple

from bonepile.lab.entrants import USUAL_TIME_LIMIT, Entrant
from bonepile.lab.estimates import Additive, Ratio
from bonepile.lab.referee import Played, Thinking, play_match, warm_up
from bonepile.lab.seeds import derived_seed
from bonepile.records import dumps
from bonepile.rules.errors import OptionError
from bonepile.rules.games import game_named, scoring_of
from bonepile.rules.options import Options
from bonepile.rules.words import SEAT_LETTERS

_WHOLE_WIN = lcm(*range(1, 9))
"""A win in so many parts can be shared by any number of sides."""
_ROUND_ROBIN = "To have the bots take turns at smaller tables, add --round-robin"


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
    is_traced: bool = False
    """Whether its record ends with a traceback."""


@dataclass(frozen=True, slots=True)
class Standings:
    sides: tuple[Showing, ...]
    matches: int = 0
    hands: int = 0
    forfeits: tuple[Forfeit, ...] = ()
    """All of one task's, but only the earliest of a sum: memory must not grow with the run."""
    records: tuple[tuple[int, str], ...] = ()
    """By the match's number: the forfeits', or all if they are kept. A sum has none."""

    def __add__(self, other: "Standings") -> "Standings":
        return Standings(
            tuple(map(add, self.sides, other.sides)),
            self.matches + other.matches,
            self.hands + other.hands,
            tuple(sorted(self.forfeits + other.forfeits)[:10]),
        )


def together(nothing: Standings, deals: Sequence[Standings]) -> Standings:
    """The result of one task, which has every forfeit and record."""
    forfeits = tuple(forfeit for deal in deals for forfeit in deal.forfeits)
    records = tuple(record for deal in deals for record in deal.records)
    return replace(sum(deals, nothing), forfeits=forfeits, records=records)


class Deal(NamedTuple):
    standings: Standings
    places: list[list[int]]
    """In each match, where each side finished: the less, the better."""


@dataclass(frozen=True, slots=True)
class Arena:
    """A job whose unit is one deal, played once for each turn of the table."""

    options: Options
    seats: tuple[Entrant, ...]
    turns: int
    first_by_lot: bool
    seed: int
    units: int
    keeps_records: bool = False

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
        nothing = Standings((Showing(),) * len(self.options.sides))
        return together(nothing, [self.play_deal(deal).standings for deal in units])

    def play_deal(self, deal: int) -> Deal:
        players, seed = self.options.players, derived_seed(self.seed, "deal", deal)
        results, places, forfeits, hands = [], [], [], 0
        records: list[tuple[int, str]] = []
        for turn in range(self.turns):
            seats = [self.seats[(seat - turn) % players] for seat in range(players)]
            played = play_match(self.options.game, self.rules, seats, seed)
            sides = [[(seat + turn) % players for seat in side] for side in self.options.sides]
            results.append(_results(played, sides))
            places.append([_place(played, side) for side in sides])
            number = deal * self.turns + turn + 1
            if fault := played.fault:
                name = seats[fault.seat].name
                forfeits.append(Forfeit(number, name, fault.reason, bool(fault.traceback)))
                records.append((number, fault.record(played.match)))
            else:
                hands += len(played.match.finished)
                records += [(number, dumps(played.match))] if self.keeps_records else []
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
        standings = Standings(tuple(showings), self.turns, hands, tuple(forfeits), tuple(records))
        return Deal(standings, places)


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


def _place(played: Played, side: list[int]) -> int:
    """After a forfeit the other sides are level."""
    if played.fault:
        return played.fault.seat in side
    return next(place for place, seats in enumerate(played.match.ranking) if side[0] in seats)


def smallest_table(game: str, given: Mapping[str, object]) -> Options:
    rules = game_named(game).options
    for players in range(2, len(SEAT_LETTERS) + 1):
        with suppress(OptionError):
            return rules.settle({"players": players, **given})
    return rules.settle(given)  # for its refusal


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
            table = smallest_table(game, given)
            if bots <= len(table.sides):
                raise refusal from None
            if refusal.details.get("name") == "players":  # which the user did not type
                counts = " or ".join(map(str, sorted({len(table.sides), table.players})))
                raise OptionError(f"name {counts} bots, or add --round-robin") from None
            raise OptionError(f"{refusal}. {_ROUND_ROBIN}") from None
    if bots not in (options.players, len(options.sides)):
        reason = f"{options.players} players need as many bots, one a seat, not {bots}"
        raise OptionError(f"{reason}. {_ROUND_ROBIN}" if bots > len(options.sides) else reason)
    return options
