"""Tournaments played out with made-up scores, and counts of who met whom."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from bonepile.rules.games import GAMES
from bonepile.tournaments import Meeting, Result, Round, Tournament, pair_round


def begun(format, count, game="draw", options=None, **rules):
    settled = GAMES[game].options.settle(options or {})
    return Tournament(format, settled, tuple(range(count)), **rules)


def with_round(tournament, *tables, byes=()):
    """Each table is its entrants, then its scores or a whole result."""
    meetings = tuple(
        Meeting(seated, Result(result) if isinstance(result, tuple) else result)
        for seated, result in tables
    )
    return replace(tournament, rounds=(*tournament.rounds, Round(meetings, byes)))


def played(tournament, rounds=1):
    for _ in range(rounds):
        random = Random(f"{tournament.seed} {len(tournament.rounds)}")
        paired, tables = pair_round(tournament), []
        for table in paired.tables:
            options = tournament.options_for(len(table.entrants))
            scores = {side: random.randrange(12) for side in options.sides}
            by_seat = tuple(scores[options.side_of(seat)] for seat in range(options.players))
            tables.append((table.entrants, by_seat))
        tournament = with_round(tournament, *tables, byes=paired.byes)
    return tournament


def churned(tournament, random):
    """Now and then somebody leaves, comes back or comes late."""
    lot = random.random()
    if lot < 0.15 and len(tournament.active) > 4:
        return replace(
            tournament, withdrawn=tournament.withdrawn | {random.choice(tournament.active)}
        )
    if lot > 0.85 and len(tournament.active) < 9:
        return replace(tournament, entrants=(*tournament.entrants, len(tournament.entrants)))
    if 0.5 < lot < 0.55:
        return replace(tournament, withdrawn=frozenset(sorted(tournament.withdrawn)[1:]))
    return tournament


def meetings(tournament, partners=False):
    """How often each two were opponents, or else partners."""
    met = Counter()
    for round_ in tournament.rounds:
        for table in round_.tables:
            side_of = tournament.options_for(len(table.entrants)).side_of
            sides = {
                each: side_of(at) for at, each in enumerate(table.entrants) if each is not None
            }
            pairs = combinations(sorted(sides), 2)
            met.update(pair for pair in pairs if (sides[pair[0]] == sides[pair[1]]) == partners)
    return met


def byes(tournament):
    return Counter(entrant for round_ in tournament.rounds for entrant in round_.byes)


def divisions(field, sizes):
    """Every way to divide the field into groups of these sizes."""
    if not field:
        yield []
        return
    for size in set(sizes):
        later = list(sizes)
        later.remove(size)
        for others in combinations(field[1:], size - 1):
            rest = [each for each in field[1:] if each not in others]
            for groups in divisions(rest, later):
                yield [(field[0], *others), *groups]
