"""Whether the puzzles' answers hold on fresh seeds, and how often they are found without search."""

import argparse
from random import Random
from statistics import fmean

from bonepile import bot, puzzles
from bonepile.coach import hint
from bonepile.coach.shapes import ERRORS
from bonepile.rules.games import GAMES

LEVELS = "random", "greedy", "club"


def holds(puzzle: puzzles.Puzzle, seed: int) -> tuple[bool, bool]:
    """Whether a hint gives the answer, and whether it also calls every other move an error."""
    best, *others = hint(puzzle.view, seed)["moves"]
    is_best = best["move"] in puzzle.answers
    return is_best, is_best and all(each["verdict"] in ERRORS for each in others)


def measure(game: str, sample: int, seed: int) -> None:
    every = [puzzles.puzzle(game, number) for number in range(1, puzzles.count(game) + 1)]
    checked = [holds(each, seed) for each in Random(seed).sample(every, min(sample, len(every)))]
    row = f"{game:10}{len(every):8}{sum(each.proved for each in every):8}"
    row += "".join(f"{f'{sum(own)}/{len(own)}':>10}" for own in zip(*checked, strict=True))
    for level in LEVELS:
        solved = fmean(str(bot(level, seed).choose(each.view)) in each.answers for each in every)
        row += f"{solved:8.0%}"
    print(row, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--sample", type=int, default=100, help="to search again, of each game")
    parser.add_argument("--seed", type=int, default=100, help="puzzles are made with 0 to 3")
    args = parser.parse_args()
    levels = "".join(f"{level:>8}" for level in LEVELS)
    print(f"{'game':10}{'puzzles':>8}{'proved':>8}{'best':>10}{'clear':>10}{levels}")
    for game in filter(puzzles.count, args.games):
        measure(game, args.sample, args.seed)


if __name__ == "__main__":
    main()
