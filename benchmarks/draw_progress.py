"""Today's Draw expert beside that of an earlier commit. It needs a clone with its history.

With two players they meet. With more, each plays the same deals among club players.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from draw_tables import TABLES
from earlier_expert import EarlierExpert, environment_of, start
from tables import HEADING, measure

import bonepile
from bonepile.bots.ladder import Bot


def meet(table: str, commit: str, hands: int, seed: int) -> None:
    with start(commit) as process:

        def players(seed: int) -> tuple[Bot, Bot]:
            return bonepile.bot("expert", seed=seed), EarlierExpert(process, seed, TABLES[table])

        row = measure("draw", TABLES[table], players, seed, hands=hands)
    print(f"Against the expert of {commit}\n{HEADING}\n{table:13}{row}", flush=True)


def play_among_clubs(table: str, commit: str, hands: int, seed: int) -> None:
    program = [sys.executable, str(Path(__file__).with_name("draw_tables.py"))]
    program += ["--tables", table, "--hands", str(hands), "--seed", str(seed)]
    for name, environment in ("today", None), (commit, environment_of(commit)):
        print(f"The expert of {name}, among club players", flush=True)
        subprocess.run(program, env=environment, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=["two-common", "four"])
    parser.add_argument("--commit", default="7ca2250")
    parser.add_argument("--hands", type=int, default=10_000, help="at least, at each table")
    parser.add_argument("--seed", type=int, default=1_000_000, help="none above this was tuned on")
    args = parser.parse_args()
    for table in args.tables:
        compare = play_among_clubs if "players" in TABLES[table] else meet
        compare(table, args.commit, args.hands, args.seed)


if __name__ == "__main__":
    main()
