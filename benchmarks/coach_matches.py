"""The bot matches on which the coach is measured."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, count, cycle
from typing import Any

import bonepile
from bonepile.bots import LEVELS
from bonepile.lab.estimates import Ratio
from bonepile.rules.games import GAMES
from bonepile.rules.match import Match
from bonepile.rules.partners.options import STYLES

TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    **{game: (game, {}) for game in GAMES},
    "draw-partners": ("draw", {"players": 4, "teams": True}),
    "draw-nine": ("draw", {"set": 9}),
    "diominoes-two": ("diominoes", {"players": 2}),
    "fives-partners": ("fives", {"players": 4, "teams": True}),
    **{style: ("partners", {"style": style}) for style in list(STYLES)[1:]},
    "partners-hands": ("partners", {"scoring": "hands"}),
    "train-two": ("train", {"players": 2}),
    "train-eight": ("train", {"players": 8}),
    "train-nine": ("train", {"set": 9}),
    "train-six": ("train", {"set": 6}),
}
"""Each has a game and its options. A game's name stands for its usual ones."""


def sample(points: float, count: int = 1) -> Ratio:
    """A `Ratio` sums whole numbers, so it is given thousandths."""
    return Ratio.of(round(1000 * points), 1000 * count)


def played(game: str, levels: Sequence[str], seed: int, **options: Any) -> Match:
    match = bonepile.new_match(game, seed=seed, **{"players": len(levels), **options})
    bots = [bonepile.bot(level, seed=seed) for level in levels]
    while (seat := match.to_move) is not None:
        match = match.play(bots[seat].choose(match.view(seat)))
    return match


def round_robin(table: str, first_seed: int) -> Iterator[tuple[Sequence[str], Match]]:
    """Matches without end, with each side's level. All meet equally often and change seats."""
    game, chosen = TABLES[table]
    sides = bonepile.new_match(game, **chosen).options.sides
    meetings = [
        levels[turn:] + levels[:turn]
        for turn in range(len(sides))
        for levels in combinations(LEVELS, len(sides))
    ]
    for seed, levels in zip(count(first_seed), cycle(meetings)):
        yield levels, played(game, [*levels] * len(sides[0]), seed, **chosen)


def measure_each_table(
    measure: Callable[[str, int, int], None], description: str | None, matches: int
) -> None:
    """Call `measure(table, matches, seed)` as the command line asks."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(GAMES))
    parser.add_argument("--matches", type=int, default=matches)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for table in args.tables:
        measure(table, args.matches, args.seed)
