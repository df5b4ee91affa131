"""Each level against the one below, and the ratings that follow from it.

The higher level has one side and the lower all the rest, and each deal is played from every side.
With --write the results are kept in ladder.json, and the ratings are worked out again from all
that it holds. A step is played on the seeds of its kept result, unless --seed gives others. The
levels were tuned on seeds below 100,000.
"""

import argparse
import json
from dataclasses import astuple
from itertools import accumulate, pairwise
from math import ceil, log10
from pathlib import Path
from typing import Any, NamedTuple

import bonepile
from bonepile.bots.ladder import LEVELS, SEARCHING
from bonepile.bots.ratings import GREEDY, MEASURED
from bonepile.lab.entrants import Entrant
from bonepile.lab.estimates import Ratio, as_text
from bonepile.lab.referee import play_match

RESULTS = Path(__file__).with_suffix(".json")
BELOW = {higher: lower for lower, higher in pairwise(LEVELS)}
_LEAST_STEP = 10
"""Keeps the ratings in order where a step is smaller than its matches can show."""
_FIRST_SEED = 100_000
_MANY = list(range(3, 9))


class Table(NamedTuple):
    game: str
    options: dict[str, Any]
    stands_for: dict[str, list[Any]]
    """The options to which its ratings apply, unless they fit an earlier table."""
    matches: tuple[int, ...]
    """For each step, from `greedy` up. The higher ones cost far more."""


TABLES = {
    "draw-three": Table(
        "draw", {"players": 3}, {"players": _MANY}, (300, 300, 450, 1200, 1200, 750)
    ),
    "draw-needed": Table(
        "draw",
        {"drawing": "needed"},
        {"drawing": ["needed", "none"]},
        (100, 100, 100, 400, 400, 200),
    ),
    "draw": Table("draw", {}, {}, (400, 600, 600, 600, 400, 160)),
    "fives-three": Table(
        "fives", {"players": 3}, {"players": _MANY}, (60, 450, 450, 600, 600, 300)
    ),
    "fives": Table("fives", {}, {}, (200, 1000, 3000, 2400, 2400, 1400)),
    "diominoes-four": Table(
        "diominoes", {"players": 4}, {"players": _MANY}, (20, 100, 100, 160, 200, 160)
    ),
    "diominoes": Table("diominoes", {"players": 2}, {}, (100, 100, 100, 160, 100, 60)),
    "partners": Table("partners", {}, {}, (200, 200, 200, 200, 160, 120)),
    "train": Table("train", {}, {}, (24, 24, 100, 200, 80, 100)),
}


def measure(table: Table, level: str, matches: int, seed: int) -> dict[str, Any]:
    """How often the level finishes ahead of a side of the level below, and its net points a hand.

    A tie counts as half.
    """
    options = bonepile.new_match(table.game, **table.options).options
    sides, ahead, points = options.sides, Ratio(), Ratio()
    for deal in range(seed, seed + ceil(matches / len(sides))):
        margins, hands = [], 0
        for side in sides:
            levels = (level if seat in side else BELOW[level] for seat in range(options.players))
            match = play_match(table.game, table.options, [*map(Entrant, levels)], deal).match
            scores = [match.scoring.sign * score for score in match.scores]
            margins += [scores[side[0]] - scores[other[0]] for other in sides if other != side]
            hands += len(match.finished) * (len(sides) - 1)
        ahead += Ratio.of(sum((margin > 0) + (margin >= 0) for margin in margins), 2 * len(margins))
        points += Ratio.of(sum(margins), hands)
    played = ahead.samples * len(sides)
    return {"seed": seed, "matches": played, "ahead": astuple(ahead), "points": astuple(points)}


def rating_step(result: dict[str, Any]) -> float:
    """One tie is added, so that a clean sweep has a rating too."""
    ahead = Ratio(*result["ahead"])
    return max(400 * log10((ahead.x + 1) / (ahead.y - ahead.x + 1)), _LEAST_STEP)


def ratings(table: Table, results: dict[str, dict[str, Any]]) -> dict[str, int]:
    """With more than two sides, net points share out the steps above `club`, being less noisy."""
    steps = [rating_step(results[level]) for level in BELOW]
    if len(bonepile.new_match(table.game, **table.options).options.sides) > 2:
        points = [Ratio(*results[level]["points"]) for level in SEARCHING]
        gains = [max(each.x / each.y, 0) for each in points]
        a_point = sum(steps[-len(gains) :]) / (sum(gains) or 1)
        steps[-len(gains) :] = [max(a_point * gain, _LEAST_STEP) for gain in gains]
    return dict(zip(LEVELS, map(round, accumulate(steps, initial=GREEDY - steps[0])), strict=True))


def write(results: dict[str, dict[str, Any]]) -> None:
    _write_lines(RESULTS, results)
    rated = {
        name: {"game": table.game, "stands_for": table.stands_for, "ratings": ratings(table, own)}
        for name, table in TABLES.items()
        if (own := results.get(name, {})).keys() == BELOW.keys()
    }
    _write_lines(MEASURED, rated)


def _write_lines(path: Path, tables: dict[str, dict[str, Any]]) -> None:
    """As JSON with a line for each field of a table, so that a change is easy to read."""
    blocks = []
    for name, table in tables.items():
        fields = (f'    "{key}": {json.dumps(value)}' for key, value in table.items())
        blocks.append(f'  "{name}": {{\n' + ",\n".join(fields) + "\n  }")
    path.write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8")


def row(name: str, level: str, result: dict[str, Any]) -> str:
    ahead = as_text(Ratio(*result["ahead"]).share(), "percent")
    points = as_text(Ratio(*result["points"]).mean(), "signed")
    return f"{name:16}{level:10}{result['matches']:7}  {ahead:20}{points}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--levels", nargs="+", choices=BELOW, default=list(BELOW))
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of matches")
    parser.add_argument("--seed", type=int, help="of the first deal")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--write", action="store_true", help="keep the results and the ratings")
    action.add_argument("--show", action="store_true", help="print the kept results, playing none")
    args = parser.parse_args()
    if args.scale <= 0:
        parser.error("--scale must be above 0")
    results = json.loads(RESULTS.read_text(encoding="utf-8"))
    print(f"{'table':16}{'level':10}matches  {'finishes ahead':20}points a hand")
    for name in args.tables:
        table, own = TABLES[name], results.setdefault(name, {})
        for level, matches in zip(BELOW, table.matches, strict=True):
            if level in args.levels:
                if not args.show:
                    kept = own.get(level, {}).get("seed", _FIRST_SEED)
                    seed = kept if args.seed is None else args.seed
                    own[level] = measure(table, level, ceil(matches * args.scale), seed)
                if level in own:
                    print(row(name, level, own[level]), flush=True)
                if args.write:
                    write(results)


if __name__ == "__main__":
    main()
