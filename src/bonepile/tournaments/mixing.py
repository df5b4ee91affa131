"""Who sits with whom in a Swiss round or a rotation."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import chain, combinations, product
from random import Random

from bonepile.tournaments.designs import circle_round, shifted_tables, whist_for_eight
from bonepile.tournaments.grouping import Grouping
from bonepile.tournaments.history import History, Side
from bonepile.tournaments.lookahead import keeping_rematches_away
from bonepile.tournaments.matching import Pair, cheapest_pairs
from bonepile.tournaments.model import Tournament
from bonepile.tournaments.teams import better_teams

Tables = list[Sequence[Side]]

# The costs of a grouping. Each is more than all the lesser ones can add up to.
_SCORE_GAP, _ODD_TABLE, _REPEAT = 1 << 16, 1 << 46, 1 << 66


def table_sizes(tournament: Tournament, sides: int) -> list[int]:
    """How many of these sides sit at each table, bots apart. Any that are left have byes."""
    usual = len(tournament.options.sides)
    counts = [-(-sides // usual)]
    if tournament.everyone_plays:
        counts.append(sides // usual)
    for count in filter(None, counts):
        sizes = [sides // count + (table < sides % count) for table in range(count)]
        if tournament.bots or all(map(tournament.can_seat, set(sizes))):
            return sizes
    return [usual] * (sides // usual)


class Mixer:
    def __init__(self, tournament: Tournament, history: History, random: Random) -> None:
        self._tournament, self._history, self._random = tournament, history, random
        self._usual = len(tournament.options.sides)
        self._scores: Mapping[int, int] = {}
        self._drawn = list(tournament.active)
        """In an order that is the same each round, for the timetables."""
        Random(f"{tournament.seed} order").shuffle(self._drawn)

    def by_score(self, scores: Mapping[int, int]) -> Tables:
        """Each entrant is a side, and meets those with the nearest scores. Leaders come first."""
        self._scores = scores
        field = self._random.sample(self._drawn, len(self._drawn))
        field.sort(key=lambda entrant: -scores[entrant])
        places = {entrant: place for place, entrant in enumerate(scores)}
        return sorted(
            self._singly(field),
            key=lambda sides: min(places[each] for each in _people(*sides)),
        )

    def rotated(self) -> Tables:
        side_size = len(self._tournament.options.sides[0])
        tables = self._singly(self._drawn) if side_size == 1 else self._in_teams(side_size)
        return self._random.sample(tables, len(tables))

    def _singly(self, field: list[int]) -> Tables:
        sizes = table_sizes(self._tournament, len(field))
        if self._usual == 2 and max(sizes) == 2:
            costs = self._swiss_costs if self._scores else self._rotation_costs
            pairs = self._paired(field, self._history.opposed, len(field) % 2, costs)
            return [[(one,), (other,)] for one, other in pairs]
        playing = self._without_byes(field, sum(sizes))
        return self._grouped([(entrant,) for entrant in playing], sizes)

    def _in_teams(self, side_size: int) -> Tables:
        """Partners first, then their opponents, and then other partners if they do better."""
        if timetabled := self._timetabled_teams(side_size):
            return timetabled
        tournament, field, history = self._tournament, self._drawn, self._history
        if tournament.bots:
            spare = -len(field) % tournament.options.players
            count = (len(field) + spare) // side_size
        else:
            count = sum(table_sizes(tournament, len(field) // side_size))
            spare = len(field) - count * side_size
        sizes = table_sizes(tournament, count)
        if side_size > 2:
            playing = self._without_byes(field, min(len(field), count * side_size))
            sides = [(*playing[at::count], *[None] * side_size)[:side_size] for at in range(count)]
            sides = better_teams(self._grouped(sides, sizes), field, history, self._random)
            return self._grouped(sides, sizes)

        def with_partners(wanted: Sequence[Side]) -> Tables:
            chosen = {*wanted, *(side[::-1] for side in wanted)}
            chosen.update((each, None) for each in set(field).difference(*wanted))

            def cost(one: int, other: int | None) -> tuple[int, int, int]:
                opposed = 0 if other is None else history.opposed[one].get(other, 0)
                return (one, other) not in chosen, opposed, 0

            return self._grouped(self._paired(field, history.partnered, spare, cost), sizes)

        first = with_partners(())
        if not self._repeats(first)[1]:
            return first
        # The matching has the last word, as it keeps new partners in store for later rounds.
        second = with_partners(better_teams(first, field, history, self._random))
        return min(first, second, key=self._repeats)

    def _timetabled_teams(self, side_size: int) -> Tables | None:
        """A timetable's round, unless the field has changed or a search might repeat less."""
        field, history, number = self._drawn, self._history, len(self._tournament.rounds)
        seats = self._tournament.options.players
        if len(field) % seats:
            return None
        if (len(field), seats, side_size) == (8, 4, 2):
            groups = whist_for_eight(number)
            tables: Tables = [_split([field[at] for at in group], 2) for group in groups]
            is_same_field = all(len(history.seats[entrant]) == number for entrant in field)
            is_due = self._repeats(tables)[0] == 4 * (number // 7)
            return tables if is_same_field and is_due and len(history.seats) == 8 else None
        groups = shifted_tables([seats] * (len(field) // seats), number)
        people = [[field[at] for at in self._random.sample(group, seats)] for group in groups]
        for one, other in chain(*(combinations(table, 2) for table in people)):
            if other in history.opposed[one] or other in history.partnered[one]:
                return None
        return [_split(table, side_size) for table in people]

    def _paired(
        self,
        field: Sequence[int],
        met: Mapping[int, Counter[int]],
        spare: int,
        lesser_costs: Callable[[int, int | None], tuple[int, int, int]],
    ) -> list[tuple[int, int | None]]:
        """Two by two, but for `spare` of them, who are with None: a bot, or a bye.

        What counts most is a second bye, then a repeat, then a repeat of the last round.
        """
        size, history = len(field), self._history
        costs: dict[Pair, tuple[int, ...]] = {}
        for (at, one), (to, other) in combinations(enumerate(field), 2):
            times = met[one].get(other, 0)
            just_met = times > 0 and other in history.last_table[one]
            costs[at, to] = (0, times, just_met, *lesser_costs(one, other))
        fewest_meetings = min(cost[1] for cost in costs.values())
        unmet = {pair for pair, cost in costs.items() if cost[1] == fewest_meetings}
        fewest_byes = min(history.left_over[entrant] for entrant in field)
        for (at, entrant), nobody in product(enumerate(field), range(size, size + spare)):
            byes = history.left_over[entrant] - fewest_byes
            costs[at, nobody] = (byes, 0, 0, *lesser_costs(entrant, None))
            if not byes:
                unmet.add((at, nobody))
        if spare > 1:
            pairs = cheapest_pairs(costs, self._random)
        else:
            pairs = keeping_rematches_away(costs, unmet, self._random)
        return [
            (field[at], field[to] if to < size else None)
            for at, to in pairs
            if to < size or self._tournament.bots
        ]

    def _swiss_costs(self, one: int, other: int | None) -> tuple[int, int, int]:
        if other is None:
            # The bye goes to the lowest score, but not to a latecomer, who has come to play.
            is_late = one not in self._history.last_table
            return (1 + max(self._scores.values()) if is_late else self._scores[one]), 0, 0
        gap = self._scores[one] - self._scores[other]
        return 0, gap * gap, max(0, self._first_seat_owed[one] * self._first_seat_owed[other])

    def _rotation_costs(self, one: int, other: int | None) -> tuple[int, int, int]:
        """The circle method never forces a repeat, so it is followed wherever it still can be."""
        return self._on_circle.get(one) != other, 0, 0

    @cached_property
    def _on_circle(self) -> dict[int | None, int | None]:
        field = [*self._drawn, *[None] * (len(self._drawn) % 2)]
        pairs = circle_round(len(field), len(self._tournament.rounds))
        return {field[one]: field[other] for pair in pairs for one, other in (pair, pair[::-1])}

    @cached_property
    def _first_seat_owed(self) -> dict[int, int]:
        """Above 0 for whoever has had it too seldom, and below for too often."""
        seats = self._history.seats
        owed = {each: len(seats[each]) - 2 * seats[each].count(0) for each in self._drawn}
        return {entrant: max(-2, min(2, count)) for entrant, count in owed.items()}

    def _without_byes(self, field: Sequence[int], playing: int) -> list[int]:
        """Byes go to those with the fewest, from the end of the field."""
        in_turn = sorted(field, key=self._history.left_over.__getitem__, reverse=True)
        byes = in_turn[playing:]
        return [entrant for entrant in field if entrant not in byes]

    def _grouped(self, sides: Sequence[Side], sizes: Sequence[int]) -> Tables:
        costs = [[0] * len(sides) for _ in sides]
        for (at, one), (to, other) in combinations(enumerate(sides), 2):
            costs[at][to] = costs[to][at] = self._cost_of_meeting(one, other)
        if set(sizes) == {2}:
            pairs = combinations(range(len(sides)), 2)
            found = cheapest_pairs(
                {(at, to): divmod(costs[at][to], _REPEAT) for at, to in pairs}, self._random
            )
            groups = [list(pair) for pair in found]
        else:
            odd_tables = self._history.odd_tables
            odd_costs = [
                _ODD_TABLE * sum(odd_tables[each] for each in _people(side)) for side in sides
            ]
            grouping = Grouping(sizes, costs, _REPEAT, self._usual, odd_costs)
            groups = shifted_tables(sizes, len(self._tournament.rounds))
            if self._scores or grouping.repeats(groups):
                groups = grouping.cheapest(self._random)
        bots: list[Side] = [(None,)] * self._usual if self._tournament.bots else []
        return [[*(sides[member] for member in group), *bots[len(group) :]] for group in groups]

    def _cost_of_meeting(self, ours: Side, theirs: Side) -> int:
        history, cost = self._history, 0
        for one, other in product(ours, theirs):
            if one is None or other is None:
                cost += one is other  # bots are spread over the tables
                continue
            cost += _REPEAT * history.opposed[one].get(other, 0)
            cost += (other in history.last_table.get(one, ())) + history.partnered[one].get(
                other, 0
            )
            if self._scores:
                cost += _SCORE_GAP * (self._scores[one] - self._scores[other]) ** 2
        return cost

    def _repeats(self, tables: Tables) -> tuple[int, int]:
        """Of partners, and of opponents."""
        teams = (combinations(_people(side), 2) for table in tables for side in table)
        meetings = (two for table in tables for two in combinations(table, 2))
        return (
            sum(self._history.partnered[one][other] for one, other in chain(*teams)),
            sum(self._cost_of_meeting(*two) // _REPEAT for two in meetings),
        )


def _people(*sides: Side) -> list[int]:
    return [entrant for side in sides for entrant in side if entrant is not None]


def _split(entrants: Sequence[int], size: int) -> list[Side]:
    return [tuple(entrants[at : at + size]) for at in range(0, len(entrants), size)]
