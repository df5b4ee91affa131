"""Tournaments: pairing beside a greedy pass, what duplicate gains, and a season's ladder.

    python benchmarks/pairing.py [speed] [rematches] [duplicate] [ladder]

The greedy pass goes down the standings, and gives each table whoever has met it least.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any

import bonepile
from bonepile.rules.games import GAMES
from bonepile.tournaments import (
    Format,
    Meeting,
    Result,
    Round,
    SeasonRating,
    Tournament,
    pair_round,
    rate_evening,
    standings,
)

Pairer = Callable[[Tournament], Round]
SWISS, ROUND_ROBIN, ROTATION = Format
EVENINGS = 200


def begun(kind: Format, game: str, count: int, seed: int = 0, **options: object) -> Tournament:
    return Tournament(kind, GAMES[game].options.settle(options), tuple(range(count)), seed=seed)


def extended(tournament: Tournament, paired: Round, scores: list[tuple[int, ...]]) -> Tournament:
    tables = (Meeting(t.entrants, Result(s)) for t, s in zip(paired.tables, scores, strict=True))
    return replace(tournament, rounds=(*tournament.rounds, Round(tuple(tables), paired.byes)))


def by_lot(tournament: Tournament, paired: Round) -> Tournament:
    random, scores = Random(f"{tournament.seed} {len(tournament.rounds)}"), []
    for table in paired.tables:
        options = tournament.options_for(len(table.entrants))
        drawn = {side: random.randrange(100) for side in options.sides}
        scores.append(tuple(drawn[options.side_of(seat)] for seat in range(options.players)))
    return extended(tournament, paired, scores)


def meetings(tournament: Tournament) -> Counter[tuple[int | None, int | None, bool]]:
    """How often each two have met, as partners or not."""
    met: Counter[tuple[int | None, int | None, bool]] = Counter()
    for table in (table for round_ in tournament.rounds for table in round_.tables):
        side_of = tournament.options_for(len(table.entrants)).side_of
        sides = sorted((each, side_of(seat)) for seat, each in enumerate(table.entrants))
        met.update((a, b, ours == theirs) for (a, ours), (b, theirs) in combinations(sides, 2))
    return met


def rematches(tournament: Tournament) -> int:
    return sum(times - 1 for times in meetings(tournament).values())


def greedy(tournament: Tournament) -> Round:
    options, met = tournament.options, meetings(tournament)
    field = [row.entrant for row in standings(tournament) if row.entrant in tournament.active]
    had = Counter(entrant for round_ in tournament.rounds for entrant in round_.byes)
    byes = sorted(field, key=had.__getitem__, reverse=True)[
        len(field) // options.players * options.players :
    ]
    field, tables = [entrant for entrant in field if entrant not in byes], []

    def repeats(entrant: int, table: list[int]) -> int:
        partners = options.side_of(len(table))
        return sum(
            met[min(entrant, other), max(entrant, other), seat in partners]
            for seat, other in enumerate(table)
        )

    while field:
        table: list[int] = []
        while len(table) < options.players:
            table.append(min(field, key=lambda entrant: repeats(entrant, table)))
            field.remove(table[-1])
        tables.append(Meeting(tuple(table)))
    return Round(tuple(tables), tuple(byes))


def shuffled(tournament: Tournament) -> Round:
    """A quick way to a long past."""
    field, seats = list(tournament.active), tournament.options.players
    Random(len(tournament.rounds)).shuffle(field)
    tables = (Meeting(tuple(field[at : at + seats])) for at in range(0, len(field), seats))
    return Round(tuple(tables))


def played(tournament: Tournament, rounds: int, pairer: Pairer) -> tuple[Tournament, float]:
    """With the most CPU seconds that a round took to pair."""
    slowest = 0.0
    for _ in range(rounds):
        began = process_time()
        paired = pairer(tournament)
        slowest = max(slowest, process_time() - began)
        tournament = by_lot(tournament, paired)
    return tournament, slowest


def large_fields() -> Iterator[tuple[str, Tournament, int]]:
    yield "Swiss", begun(SWISS, "draw", 256), 12
    yield "Swiss, fours", begun(SWISS, "train", 256), 12
    yield "Swiss, eights", begun(SWISS, "train", 256, players=8), 24
    yield "rotation, partners", begun(ROTATION, "partners", 256), 12
    yield "rotation, threes", begun(ROTATION, "diominoes", 255, players=3), 12
    yield "rotation, eights", begun(ROTATION, "train", 256, players=8), 24
    yield "round robin", begun(ROUND_ROBIN, "draw", 256), 12
    # A round robin is the quick way to a long past with no rematch in it.
    late, _ = played(begun(ROUND_ROBIN, "draw", 256), 250, pair_round)
    yield "round robin", late, 5
    yield (
        "round robin, two left",
        replace(late, rounds=late.rounds[:12], withdrawn=frozenset({0, 1})),
        3,
    )
    yield "round robin, two left", replace(late, withdrawn=frozenset({0, 1})), 3
    yield "Swiss", replace(late, format=SWISS, rounds=late.rounds[:100]), 3
    yield "Swiss", replace(late, format=SWISS), 5
    yield "rotation, partners", played(begun(ROTATION, "partners", 256), 250, shuffled)[0], 2
    yield "Swiss, eights", played(begun(SWISS, "train", 256, players=8), 250, shuffled)[0], 2


def speed() -> None:
    print("256 entrants: CPU seconds for the slowest round, and rematches. Then the greedy pass")
    for name, start, rounds in large_fields():
        first, before = len(start.rounds) + 1, rematches(start)
        runs = (played(start, rounds, pairer) for pairer in (pair_round, greedy))
        figures = "".join(f"{seconds:8.2f}{rematches(end) - before:6}" for end, seconds in runs)
        print(f"{name:24}{f'rounds {first}-{first + rounds - 1}':16}{figures}", flush=True)


def small_fields() -> None:
    print("Mean rematches in 40 tournaments, and the share with any. Then the greedy pass")
    for kind, game, count, rounds in [
        (SWISS, "draw", 6, 5),
        (SWISS, "draw", 9, 7),
        (SWISS, "draw", 16, 7),
        (SWISS, "train", 16, 4),
        (ROTATION, "partners", 12, 4),
        (ROTATION, "partners", 16, 5),
        (ROTATION, "diominoes", 28, 7),
    ]:
        print(f"{kind:9}{game:10}{count:3} entrants{rounds:2} rounds", end="")
        for pairer in (pair_round, greedy):
            starts = (begun(kind, game, count, seed) for seed in range(40))
            counts = [rematches(played(start, rounds, pairer)[0]) for start in starts]
            print(f"{fmean(counts):8.2f}{fmean(map(bool, counts)):6.0%}", end="")
        print(flush=True)


def by_bots(tournament: Tournament, levels: list[str], same_deals: bool) -> Tournament:
    paired, scores = pair_round(tournament), []
    options: dict[str, Any] = tournament.options.as_dict()
    for number, table in enumerate(paired.tables):
        seed = 10_000 * tournament.seed + 100 * len(tournament.rounds)
        match = bonepile.new_match(
            tournament.options.game, seed=seed + number * (not same_deals), **options
        )
        bots = [bonepile.bot(levels[each or 0], seed=seed + number) for each in table.entrants]
        while (seat := match.to_move) is not None:
            match = match.play(bots[seat].choose(match.view(seat)))
        scores.append(match.scores)
    return extended(tournament, paired, scores)


def in_order(tournament: Tournament) -> float:
    """How often one of the stronger half, the even numbers, is placed above one of the weaker."""
    places = {row.entrant: row.place for row in standings(tournament)}
    pairs = product(tournament.entrants[::2], tournament.entrants[1::2])
    return fmean((places[a] < places[b]) + (places[a] == places[b]) / 2 for a, b in pairs)


def duplicate() -> None:
    print(f"How often the stronger is placed higher: {EVENINGS} evenings of 16, in 4 rounds")
    print(f"{'':32}own deals, by wins  and matchpoints  same deals, by wins  and matchpoints")
    levels = ["club", "random"]
    for game in ("draw", "partners"):
        print(f"{game:10}{' over '.join(levels):22}", end="")
        for same_deals in (False, True):
            evenings = []
            for seed in range(EVENINGS):
                # A round robin's pairs do not depend on results, so one evening serves both rules.
                tournament = begun(ROUND_ROBIN, game, 16, seed, hands=3)
                for _ in range(4):
                    tournament = by_bots(tournament, levels * 8, same_deals)
                evenings.append(tournament)
            for by_matchpoints in (False, True):
                shares = [in_order(replace(each, duplicate=by_matchpoints)) for each in evenings]
                spread = 196 * stdev(shares) / sqrt(EVENINGS)
                print(f"{fmean(shares):12.1%} ± {spread:.1f}", end="", flush=True)
        print()


def season() -> None:
    evenings = [played(begun(SWISS, "draw", 64, seed), 5, pair_round)[0] for seed in range(50)]
    ratings: dict[int, SeasonRating] = {}
    seconds = []
    for evening in evenings:
        began = process_time()
        ratings = rate_evening(ratings, evening)
        seconds.append(process_time() - began)
    print(f"A ladder of 50 evenings of 64, in 5 rounds: {sum(seconds):.2f} CPU seconds")
    print(f"The last evening alone, from the ratings before it: {seconds[-1]:.3f}")


if __name__ == "__main__":
    parts = {"speed": speed, "rematches": small_fields, "duplicate": duplicate, "ladder": season}
    if unknown := set(sys.argv[1:]) - parts.keys():
        sys.exit(f"There is no part {min(unknown)}: use {', '.join(parts)}")
    for part in sys.argv[1:] or parts:
        parts[part]()
