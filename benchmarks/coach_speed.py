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

TABLES = [
    ("draw", ["club", "expert"]),
    ("draw", ["greedy", "club", "club", "expert"]),
    ("diominoes", ["greedy", "club", "club", "expert"]),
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
    args = parser.parse_args()
    warm()
    print(f"{'game':10}seats  moves  replay s  review s  slowest s  CPU s")
    for game, levels in TABLES:
        moves, replays, reviews = [], [], []
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "match.bones")
            for seed in range(args.matches):
                match = played(game, levels, seed)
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
