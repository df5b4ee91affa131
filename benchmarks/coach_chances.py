"""When Draw's counting aid says that an opponent holds a number, how often is it so?"""

import argparse
from collections import defaultdict
from itertools import count, product
from random import Random
from statistics import fmean
from typing import Any

from coach_matches import played

from bonepile.bots import LEVELS
from bonepile.coach.draw.counting import aid
from bonepile.coach.ends.counting import opponents
from bonepile.rules.draw.hand import DrawView

TABLES: dict[str, dict[str, Any]] = {
    "two": {"players": 2},
    "partners": {"players": 4, "teams": True},
}
_BANDS = 5
_SHARE_OF_POSITIONS = 0.3
"""The positions of one hand are much alike."""


def measure(table: str, level: str, wanted: int, first_seed: int) -> None:
    """The aid is read by a club player, and the opponents are all of one level."""
    options, bands = TABLES[table], defaultdict[int, list[tuple[float, bool]]](list)
    random, positions, seeds = Random(first_seed), 0, count(first_seed)
    while positions < wanted:
        match = played("draw", ["club", level] * (options["players"] // 2), next(seeds), **options)
        for before, event in match.history():
            if event.seat % 2 or random.random() > _SHARE_OF_POSITIONS:
                continue
            view, held = before.view(event.seat), before.hand_in_play().held
            assert isinstance(view, DrawView)
            chances, positions = aid(view, random.getrandbits(63))["chances"], positions + 1
            for seat, number in product(opponents(view), range(view.options.set + 1)):
                if 0 < (chance := chances[seat][number]) < 1:
                    holds = any(number in tile for tile in held[seat])
                    bands[int(chance * _BANDS)].append((chance, holds))
    means = [
        [100 * fmean(each) for each in zip(*bands[band], strict=True)] for band in sorted(bands)
    ]
    cells = "".join(f"{said:7.1f} /{was:5.1f}" for said, was in means)
    worst = max(abs(said - was) for said, was in means)
    print(f"{table:10}{level:8}{cells}{worst:9.1f}{min(map(len, bands.values())):10}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--positions", type=int, default=1500, help="for each table and level")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(
        f"{'table':10}{'against':8}{'said / was, in percent, for each fifth':^70} most off  fewest"
    )
    for table, level in product(args.tables, args.levels):
        measure(table, level, args.positions, args.seed)


if __name__ == "__main__":
    main()
