"""Who takes which seat at a table: each gets every seat in turn, and above all the first."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from bonepile.tournaments.history import History, Side
from bonepile.tournaments.matching import cheapest_assignment
from bonepile.tournaments.model import Meeting, Tournament


def in_order(tournament: Tournament, sides: Sequence[Side]) -> Meeting:
    """The sides as they are given. A fixed pair takes both of its side's seats."""
    options = tournament.options_for(len(sides) * len(tournament.options.sides[0]))
    seated = {
        seat: side[member % len(side)]
        for side, seats in zip(sides, options.sides, strict=True)
        for member, seat in enumerate(seats)
    }
    return Meeting(tuple(seated[seat] for seat in range(options.players)))


def in_turn(
    tournament: Tournament, history: History, sides: Sequence[Side], random: Random
) -> Meeting:
    places = tournament.options_for(len(sides) * len(tournament.options.sides[0])).sides

    def cost(side: Side, seats: Sequence[int]) -> int:
        total = 0
        for entrant, seat in zip(side, seats, strict=False):
            if entrant is not None and (had := history.seats[entrant]):
                beyond_share = had.count(seat) * len(places) * len(side) - len(had)
                total += (8 if seat == 0 else 2) * beyond_share + (had[-1] == seat)
        return total

    def best_way(side: Side, seats: Sequence[int]) -> Side:
        ways = permutations(random.sample(side, len(side)))
        return min(ways, key=lambda way: cost(way, seats))

    ways = [[best_way(side, seats) for side in sides] for seats in places]
    costs = [[cost(way, seats) for way in row] for seats, row in zip(places, ways, strict=True)]
    chosen = cheapest_assignment(costs, random)
    return in_order(tournament, [row[chosen[place]] for place, row in enumerate(ways)])
