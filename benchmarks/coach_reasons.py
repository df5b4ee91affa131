"""How often the coach has a real reason, an empty one or none.

An empty one holds for the other move too, or for nearly every move of its kind. To compare with
an earlier release on the same positions, run again with that on PYTHONPATH and the same `--cache`.
"""

import argparse
import pickle
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

from coach_matches import TABLES, played

import bonepile
from bonepile.coach.games import COACHINGS
from bonepile.coach.grading import Grade, grades, reason_for
from bonepile.coach.shapes import ERRORS
from bonepile.rules.games import GAMES
from bonepile.rules.moves import Move
from bonepile.rules.view import View

_ALWAYS, _FEWEST = 0.85, 20
"""A fact says nothing if it holds in this share of the choices between two kinds of move."""


class Searched(NamedTuple):
    record: str
    played: Move
    graded: list[Grade]

    @property
    def view(self) -> View:
        match = bonepile.loads(self.record)
        return match.view(match.to_move)


def searched(table: str, first_seed: int) -> Iterator[Searched]:
    game, chosen = TABLES[table]
    levels = ["casual", "club"] * (bonepile.new_match(game, **chosen).options.players // 2)
    for seed in count(first_seed):
        for before, event in played(game, levels, seed, hands=2, **chosen).history():
            if len((view := before.view(event.seat)).legal_moves) > 1:
                yield Searched(bonepile.dumps(before), event.move, grades(view, 0))


def cached(table: str, wanted: int, seed: int, folder: Path | None) -> list[Searched]:
    file = folder and folder / f"{table}-{wanted}-{seed}.pickle"
    if file and file.exists():
        return [Searched(*each) for each in pickle.loads(file.read_bytes())]
    found = list(islice(searched(table, seed), wanted))
    if file:
        file.write_bytes(pickle.dumps(list(map(tuple, found))))
    return found


def facts(view: View, first: Grade, second: Grade) -> set[str]:
    points = COACHINGS[view.game].points_for(view, first.choice, second.choice)
    return {f"reason.{each.code}" for each in points}


def measure(table: str, decisions: list[Searched]) -> None:
    """Each decision is explained twice: as a hint, and against the move that was played."""
    met, held, given, seconds = Counter[object](), Counter[object](), [], 0.0
    for each in decisions:
        view, best = each.view, each.graded[0]
        own = next(grade for grade in each.graded if grade.move == each.played)
        for is_error in {False, own.verdict in ERRORS}:
            start = process_time()
            reason = reason_for(view, each.graded, each.played if is_error else None)
            seconds += (process_time() - start) * (each is not decisions[0])
            against = reason["details"].get("against")
            other = next((grade for grade in each.graded if str(grade.move) == against), None)
            if other is None or reason["code"] == "reason.wins_match":
                continue
            for first, second in (best, other), (other, best):
                verbs = first.move.verb, second.move.verb
                met[verbs] += 1
                held.update((verbs, code) for code in facts(view, first, second))
            is_two_sided = reason["code"] in facts(view, other, best)
            given.append((is_error, reason, (best.move.verb, other.move.verb), is_two_sided))

    for name, of_errors in ("hints", False), ("errors", True):
        rows = [row[1:] for row in given if row[0] == of_errors]
        codes = Counter(reason["code"] for reason, _, _ in rows)
        empty = sum(
            is_two_sided or held[verbs, reason["code"]] > _ALWAYS * met[verbs] >= _FEWEST
            for reason, verbs, is_two_sided in rows
        )
        parts = empty, codes["reason.searched"], codes["reason.too_close"]
        shares = "".join(f"{part / len(rows):10.0%}" for part in parts)
        letters = fmean(len(reason["text"]) for reason, _, _ in rows)
        print(f"{table:12}{name:8}{len(rows):5}{shares}{letters:9.0f}", end="")
        print(f"{1000 * seconds / len(given):8.1f}" if of_errors else "", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(GAMES))
    parser.add_argument("--decisions", type=int, default=300, help="at each table")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a folder for the searched positions")
    args = parser.parse_args()
    print(f"{'table':20}{'count':>5}{'empty':>10}{'no rule':>10}{'close':>10}  letters  CPU ms")
    for table in args.tables:
        measure(table, cached(table, args.decisions, args.seed, args.cache))


if __name__ == "__main__":
    main()
