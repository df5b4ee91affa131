"""One expert (or a partnership) among club players, at Draw tables of every kind.

Each deal is played from every side. Points are net: a side's own, less the mean of the others'.
"""

import argparse
from typing import Any

from tables import HEADING, measure

import bonepile
from bonepile.bots.ladder import Bot

TABLES: dict[str, dict[str, Any]] = {
    "two-common": {"drawing": "needed", "reserve": 0},
    "two-needed": {"drawing": "needed"},
    "two-block": {"drawing": "none"},
    "two-nine": {"set": 9},
    "two-twelve": {"set": 12},
    "three": {"players": 3},
    "four": {"players": 4},
    "partners": {"players": 4, "teams": True},
    "four-nine": {"players": 4, "set": 9},
    "four-twelve": {"players": 4, "set": 12},
    "five-nine": {"players": 5},
    "eight-twelve": {"players": 8},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--bots", nargs=2, default=["expert", "club"])
    parser.add_argument("--hands", type=int, default=5000, help="at least, at each table")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    def players(seed: int) -> tuple[Bot, Bot]:
        return bonepile.bot(args.bots[0], seed=seed), bonepile.bot(args.bots[1], seed=seed)

    print(HEADING)
    for name in args.tables:
        row = measure("draw", TABLES[name], players, args.seed, hands=args.hands)
        print(f"{name:13}{row}", flush=True)


if __name__ == "__main__":
    main()
