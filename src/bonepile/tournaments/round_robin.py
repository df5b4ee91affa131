"""Everybody meets everybody else once, whoever comes late or leaves early."""

from itertools import combinations
from random import Random

from bonepile.tournaments.designs import circle_round
from bonepile.tournaments.lookahead import busiest_first, fewest_rounds, finishing_soonest
from bonepile.tournaments.matching import Pair, pair_of
from bonepile.tournaments.model import Format, Round, Tournament


def rounds_left(tournament: Tournament) -> int | None:
    """How many rounds of a round robin are still to be paired, at least. None in other formats.

    At 0 everybody has been paired with everybody, and it is complete once the results are in.
    """
    if tournament.format is not Format.ROUND_ROBIN:
        return None
    return fewest_rounds(_unmet(tournament))


def winning_byes(tournament: Tournament) -> list[tuple[int, ...]]:
    """The byes of each round that count as wins: in a round robin, only an entrant's first.

    While a latecomer catches up, the others may sit out round after round.
    """
    if tournament.format is not Format.ROUND_ROBIN:
        return [round_.byes for round_ in tournament.rounds]
    had_one: set[int | None] = set()
    byes = []
    for round_ in tournament.rounds:
        byes.append(tuple(entrant for entrant in round_.byes if entrant not in had_one))
        had_one.update(round_.byes)
        had_one.update(*(table.entrants for table in round_.tables if None in table.entrants))
    return byes


def next_pairs(tournament: Tournament, random: Random) -> list[Pair]:
    """Of entrants, the one who takes the first seat first."""
    unmet, circle = _unmet(tournament), _circle(tournament)
    size = len(circle) + len(circle) % 2
    due = {
        pair_of(circle[one], circle[other])
        for one, other in circle_round(size, len(tournament.rounds))
        if other < len(circle)
    }
    if due <= unmet and all(
        _entrants(each) == set(tournament.active) for each in tournament.rounds
    ):
        pairs = sorted(due)
    else:
        costs = {pair: (*cost, int(pair not in due)) for pair, cost in busiest_first(unmet).items()}
        pairs = finishing_soonest(costs, random)
    places = {
        entrant: place for place, entrant in enumerate(dict.fromkeys([*circle, *tournament.active]))
    }

    def seated(pair: Pair) -> Pair:
        """Everybody is first against every other place, which shares the seat out evenly."""
        one, other = sorted(pair, key=places.__getitem__)
        return (one, other) if (places[one] + places[other]) % 2 else (other, one)

    return [seated(pair) for pair in pairs]


def _circle(tournament: Tournament) -> list[int]:
    """Those who began, in an order drawn by lot."""
    circle = sorted(_entrants(tournament.rounds[0]) if tournament.rounds else tournament.active)
    Random(f"{tournament.seed} circle").shuffle(circle)
    return circle


def _entrants(round_: Round) -> set[int]:
    seated = {each for table in round_.tables for each in table.entrants if each is not None}
    return seated.union(round_.byes)


def _unmet(tournament: Tournament) -> set[Pair]:
    unmet = set(combinations(tournament.active, 2))
    first, second = (side[0] for side in tournament.options.sides)
    for round_ in tournament.rounds:
        for table in round_.tables:
            one, other = table.entrants[first], table.entrants[second]
            if one is not None and other is not None:
                unmet.discard(pair_of(one, other))
    return unmet
