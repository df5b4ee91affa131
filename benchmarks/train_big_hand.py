"""The slowest move and hint in Mexican Train with a very large hand, in processor time.

No deal is so large, so two players draw until they hold that many. Each time is the slowest among
the decisions that follow, over several deals.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

import bonepile
from bonepile.coach import hint
from bonepile.rules.ends.moves import DRAW
from bonepile.rules.tiles import Tile, full_set
from bonepile.rules.view import View

DECISIONS = 8
ASKED: dict[str, Callable[[View], object]] = {
    "club": bonepile.bot("club", 1).choose,
    "expert": bonepile.bot("expert", 1).choose,
    "hint": partial(hint, seed=1),
}


def drawn_up_to(tiles: int, seed: int, hands: int) -> bonepile.Match:
    """Two seats that held so many tiles, at most 39, before each drew one that starts a train."""
    match, random = bonepile.new_match("train", players=2, seed=seed, hands=hands), Random(seed)
    others = random.sample(full_set(11), 2 * tiles)
    starters = [Tile(12, number) for number in random.sample(range(12), 2)]
    match = match.deal([tuple(others[:15]), tuple(others[15:30])])
    for tile in [*others[30:], *starters]:
        match = match.after(DRAW, tile)
        match = match.play(match.view(match.to_move).legal_moves[-1])
    return match


def slowest(tiles: int, hands: int, seeds: range) -> dict[str, float]:
    seconds = defaultdict[str, float](float)
    for seed in seeds:
        match = drawn_up_to(tiles, seed, hands=hands)
        for _ in range(DECISIONS):
            view = match.view(match.to_move)
            for name, ask in ASKED.items():
                started = time.process_time()
                ask(view)
                seconds[name] = max(seconds[name], time.process_time() - started)
            match = match.play(bonepile.bot("club", 1).choose(view))
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10)
    args = parser.parse_args()
    slowest(20, 1, range(-1, 0))  # loading kernels is not timed
    print(f"{'tiles':7}{'hands':7}", *(f"{name + ' ms':>10}" for name in ASKED))
    for tiles in (21, 30, 39):
        for hands in (13, 1):  # the expert looks further in a match's last hand
            times = slowest(tiles, hands, range(args.deals)).values()
            print(f"{tiles:<7}{hands:<7}", *(f"{1000 * each:10.0f}" for each in times))


if __name__ == "__main__":
    main()
