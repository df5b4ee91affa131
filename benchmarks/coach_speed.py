"""How long `bonepile review` takes over usual matches, start-up included, beside `replay`."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

from coach_matches import played

import bonepile
from bonepile.bots.warming import warm
from bonepile.rules.games import GAMES

_FOUR = ["greedy", "club", "club", "expert"]
TABLES: list[tuple[str, list[str], dict[str, int]]] = [
    ("draw", ["club", "expert"], {}),
    ("draw", _FOUR, {}),
    ("diominoes", _FOUR, {}),
    ("train", _FOUR, {"hands": 3}),
    ("train", 2 * _FOUR, {}),
]


def timed(*arguments: str) -> tuple[float, float]:
    """Seconds on the clock and of CPU. Windows does not report the CPU time of children."""
    started, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, "-m", "bonepile", *arguments], check=True, capture_output=True)
    return time.perf_counter() - started, sum(os.times()[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3, help="at each table")
    parser.add_argument("--jobs", default="2")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    args = parser.parse_args()
    warm()
    print(f"{'game':10}seats  moves  replay s  review s  slowest s  CPU s")
    for game, levels, options in (table for table in TABLES if table[0] in args.games):
        moves, replays, reviews = [], [], []
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "match.bones")
            for seed in range(args.matches):
                match = played(game, levels, seed, **options)
                file.write_text(bonepile.dumps(match))
                moves.append(sum(len(hand.events) for hand in match.finished))
                replays.append(timed("replay", str(file))[0])
                reviews.append(timed("review", str(file), "--jobs", args.jobs))
        clock, cpu = zip(*reviews, strict=True)
        print(
            f"{game:10}{len(levels):5}{fmean(moves):7.0f}{fmean(replays):10.1f}{fmean(clock):10.1f}"
            f"{max(clock):11.1f}{fmean(cpu):7.1f}"
        )


if __name__ == "__main__":
    main()
