"""More bots than seats: every table that can be made of them plays as an arena does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations, permutations
from math import comb
from random import Random
from typing import TypeVar

from bonepile.lab.arena import Arena, Showing, Standings, smallest_table, together
from bonepile.lab.entrants import USUAL_TIME_LIMIT, Entrant
from bonepile.lab.estimates import Ratio
from bonepile.lab.ratings import TableScores
from bonepile.lab.referee import warm_up
from bonepile.lab.seeds import derived_seed
from bonepile.rules.errors import OptionError
from bonepile.rules.games import game_named
from bonepile.rules.options import Options

_MOST_BOTS, _MOST_TABLES = 32, 1000
Bots = tuple[int, ...]
"""Their places in the list of entrants."""
Value = TypeVar("Value", Ratio, TableScores)


@dataclass(frozen=True, slots=True)
class CrossTable:
    standings: Standings
    """With a side for each bot."""
    ahead: Mapping[Bots, Ratio] = field(default_factory=dict)
    """For two bots, how often the first finished ahead of the second."""
    tables: Mapping[Bots, TableScores] = field(default_factory=dict)

    def __add__(self, other: "CrossTable") -> "CrossTable":
        return CrossTable(
            self.standings + other.standings,
            _merged(self.ahead, other.ahead),
            _merged(self.tables, other.tables),
        )


@dataclass(frozen=True, slots=True)
class RoundRobin:
    """A job whose unit is one deal at one table. The tables take turns, so all advance together."""

    options: Options
    entrants: tuple[Entrant, ...]
    first_by_lot: bool
    seed: int
    deals: int
    """At each table."""
    keeps_records: bool = False

    @staticmethod
    def of(
        game: str,
        bots: Sequence[str],
        given: Mapping[str, object],
        matches: int,
        seed: int,
        time_limit: float = USUAL_TIME_LIMIT,
    ) -> "RoundRobin":
        """Each bot takes a whole side. `matches` is for each table, rounded up to whole deals."""
        options = smallest_table(game, given)
        if not (sides := len(options.sides)) <= len(bots) <= _MOST_BOTS:
            raise OptionError(f"name {sides} to {_MOST_BOTS} bots, not {len(bots)}")
        if (tables := comb(len(bots), sides)) > _MOST_TABLES:
            size = f"{len(bots)} bots make {tables:,} tables of {sides}"
            raise OptionError(f"{size}, and a round robin has up to {_MOST_TABLES:,}")
        entrants = tuple(Entrant.named(name, time_limit) for name in bots)
        return RoundRobin(options, entrants, given.get("first") is None, seed, -(-matches // sides))

    @property
    def turns(self) -> int:
        return len(self.options.sides)

    @property
    def tables(self) -> list[Bots]:
        return _tables(len(self.entrants), self.turns)

    @property
    def units(self) -> int:
        return self.deals * len(self.tables)

    @property
    def rules(self) -> dict[str, object]:
        return self._arena(self.tables[0]).rules

    @property
    def side_names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    def prepare(self) -> None:
        warm_up(self.entrants * len(self.options.sides[0]), self.options)

    def play(self, units: range) -> CrossTable:
        nothing = Standings((Showing(),) * len(self.entrants))
        deals = [self._play_deal(unit) for unit in units]
        standings = together(nothing, [deal.standings for deal in deals])
        return replace(sum(deals, CrossTable(nothing)), standings=standings)

    def _play_deal(self, unit: int) -> CrossTable:
        table = self.tables[unit % len(self.tables)]
        # Turning the table keeps its order, and it can matter who plays after whom.
        seated = Random(derived_seed(self.seed, "order", unit)).sample(table, len(table))
        standings, places = self._arena(seated).play_deal(unit)
        showings = dict(zip(seated, standings.sides, strict=True))
        sides = tuple(showings.get(bot, Showing()) for bot in range(len(self.entrants)))
        scores = {
            (seated[a], seated[b]): sum((own[a] < own[b]) + (own[a] <= own[b]) for own in places)
            for a, b in permutations(range(len(seated)), 2)
        }
        totals = [sum(scores.get((bot, other), 0) for other in table) for bot in table]
        return CrossTable(
            replace(standings, sides=sides),
            {pair: Ratio.of(score, 2 * self.turns) for pair, score in scores.items()},
            {table: TableScores.of(totals)},
        )

    def _arena(self, bots: Sequence[int]) -> Arena:
        seats = tuple(self.entrants[bots[seat % len(bots)]] for seat in range(self.options.players))
        settings = self.first_by_lot, self.seed, self.units, self.keeps_records
        return Arena(self.options, seats, self.turns, *settings)


def outnumber_seats(bots: int, game: str, given: Mapping[str, object]) -> bool:
    """Whether there are more than the players that were asked for, or than the game ever has."""
    players = game_named(game).options.declared()["players"]
    if given.get("players") is None:
        return bots > max(map(int, players.spellings))
    return bots > smallest_table(game, given).players


@cache
def _tables(bots: int, sides: int) -> list[Bots]:
    return list(combinations(range(bots), sides))


def _merged(one: Mapping[Bots, Value], other: Mapping[Bots, Value]) -> dict[Bots, Value]:
    return {**one, **{key: one[key] + new if key in one else new for key, new in other.items()}}
