"""Who sits with whom in a Swiss round or a rotation."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import combinations, product
from random import Random

from bonepile.tournaments.designs import circle_round, shifted_tables
from bonepile.tournaments.grouping import Grouping, Groups
from bonepile.tournaments.history import History, Side
from bonepile.tournaments.lookahead import keeping_rematches_away
from bonepile.tournaments.matching import Pair, cheapest_pairs
from bonepile.tournaments.model import Tournament

Tables = list[Sequence[Side]]

_PARTNER_EFFORT = 4000
"""Shared out among the tries at partners, by the square of the field."""
_MOST_PARTNER_TRIES = 24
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
            pairs = self._paired(field, self._history.opposed, len(field) % 2, self._as_opponents)
            return [[(one,), (other,)] for one, other in pairs]
        playing = self._without_byes(field, sum(sizes))
        return self._grouped([(entrant,) for entrant in playing], sizes)

    def _in_teams(self, side_size: int) -> Tables:
        """Partners first, and then their opponents. A small field tries that several times."""
        field, seats = self._drawn, self._tournament.options.players
        if timetabled := self._timetabled_teams(side_size):
            return timetabled
        if self._tournament.bots:
            spare = -len(field) % seats
        else:
            spare = len(field) - side_size * sum(
                table_sizes(self._tournament, len(field) // side_size)
            )
        tries: list[tuple[tuple[int, int], Tables]] = []
        for attempt in range(max(1, min(_MOST_PARTNER_TRIES, _PARTNER_EFFORT // len(field) ** 2))):
            sides = self._partners(side_size, spare, by_lot=attempt % 2 == 1)
            tables = self._grouped(sides, table_sizes(self._tournament, len(sides)))
            repeats = sum(self._repeats(*two) for table in tables for two in combinations(table, 2))
            teams = (pair for side in sides for pair in combinations(_people(side), 2))
            again = sum(self._history.partnered[one][other] for one, other in teams)
            tries.append(((again, repeats), tables))
            if not repeats:
                break
        return min(tries, key=lambda tried: tried[0])[1]

    def _timetabled_teams(self, side_size: int) -> Tables | None:
        """Tables at which nobody has met in any way, if the timetable still gives them."""
        seats, history = self._tournament.options.players, self._history
        count, spare = divmod(len(self._drawn), seats)
        if spare:
            return None
        groups = shifted_tables([seats] * count, len(self._tournament.rounds))
        tables = [[self._drawn[member] for member in group] for group in groups]
        for one, other in (pair for table in tables for pair in combinations(table, 2)):
            if history.opposed[one][other] or history.partnered[one][other]:
                return None
        return [_split(self._random.sample(table, seats), side_size) for table in tables]

    def _partners(self, side_size: int, spare: int, by_lot: bool) -> list[Side]:
        """`spare` is the number of bots, or else of byes."""
        field, history = self._drawn, self._history
        if side_size == 2:

            def cost(one: int, other: int) -> tuple[int, ...]:
                return (int(not by_lot and history.opposed[one][other] > 0),)

            return [*self._paired(field, history.partnered, spare, cost)]
        playing = field if self._tournament.bots else self._without_byes(field, len(field) - spare)
        count = (len(playing) + spare * self._tournament.bots) // side_size
        sizes = [size for at in range(count) if (size := len(playing[at::count]))]
        costs = [[history.partnered[one][other] for other in playing] for one in playing]
        groups = Grouping(sizes, costs, 1, side_size, [0] * len(playing)).cheapest(self._random)
        return [
            (*(playing[member] for member in group), *[None] * (side_size - len(group)))
            for group in groups
        ]

    def _paired(
        self,
        field: Sequence[int],
        met: Mapping[int, Counter[int]],
        spare: int,
        lesser_costs: Callable[[int, int], tuple[int, ...]],
    ) -> list[tuple[int, int | None]]:
        """Two by two, but for `spare` of them, who have a bot or a bye."""
        size, history = len(field), self._history
        # A rotation keeps to the circle method while it can, as that never forces a repeat.
        on_circle = not self._scores and spare < 2 and met is history.opposed
        due = circle_round(size + spare, len(self._tournament.rounds)) if on_circle else set()
        costs: dict[Pair, tuple[int, ...]] = {}
        for (at, one), (to, other) in combinations(enumerate(field), 2):
            times = met[one].get(other, 0)
            just_met = int(times > 0 and other in history.last_table[one])
            costs[at, to] = (
                0,
                times,
                just_met,
                int((at, to) not in due),
                *lesser_costs(one, other),
            )
        fewest_meetings = min(cost[1] for cost in costs.values())
        unmet = {pair for pair, cost in costs.items() if cost[1] == fewest_meetings}
        width = len(costs[0, 1])
        fewest_byes = min(history.left_over[entrant] for entrant in field)
        for (at, entrant), nobody in product(enumerate(field), range(size, size + spare)):
            byes = history.left_over[entrant] - fewest_byes
            cost = (byes, 0, 0, int((at, nobody) not in due), *self._as_bye(entrant))
            costs[at, nobody] = (*cost, *[0] * width)[:width]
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

    def _as_opponents(self, one: int, other: int) -> tuple[int, ...]:
        if not self._scores:
            return ()
        gap = self._scores[one] - self._scores[other]
        return 0, gap * gap, max(0, self._first_seat_owed[one] * self._first_seat_owed[other])

    def _as_bye(self, entrant: int) -> tuple[int, ...]:
        """It goes to the lowest score, and not to a latecomer, who has come to play."""
        if not self._scores:
            return ()
        return (self._scores[entrant] + (0 if entrant in self._history.last_table else 1000),)

    @cached_property
    def _first_seat_owed(self) -> dict[int, int]:
        """1 for whoever has had it too seldom, and -1 for too often."""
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
        groups: Groups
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

    def _repeats(self, ours: Side, theirs: Side) -> int:
        return self._cost_of_meeting(ours, theirs) // _REPEAT


def _people(*sides: Side) -> list[int]:
    return [entrant for side in sides for entrant in side if entrant is not None]


def _split(entrants: Sequence[int], size: int) -> list[Side]:
    return [tuple(entrants[at : at + size]) for at in range(0, len(entrants), size)]
