"""One expert (or a partnership) among club players, at Draw tables of every kind.

Each deal is played from every side. Points are net: a side's own, less the mean of the others'.
"""

import argparse
import time
from typing import Any

import bonepile
from bonepile.lab.estimates import Ratio, as_text

TABLES: dict[str, dict[str, Any]] = {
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


def play_deal(
    bots: list[str], chosen: dict[str, Any], seed: int, times: list[float]
) -> list[Ratio]:
    """The share of matches won, and points a hand."""
    start = bonepile.new_match("draw", seed=seed, **chosen)
    ours, theirs = (bonepile.bot(name, seed=seed) for name in bots)
    sides, wins, net, hands = start.options.sides, 0, 0, 0
    for side in sides:
        match = start
        while not match.over:
            view, started = match.view(match.to_move), time.process_time()
            move = (ours if view.seat in side else theirs).choose(view)
            if view.seat in side and len(view.legal_moves) > 1:
                times.append(time.process_time() - started)
            match = match.play(move)
        wins += match.winners == side
        net += sum(match.scores[side[0]] - match.scores[other[0]] for other in sides)
        hands += len(match.finished) * (len(sides) - 1)
    return [Ratio.of(wins, len(sides)), Ratio.of(net, hands)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--bots", nargs=2, default=["expert", "club"])
    parser.add_argument("--hands", type=int, default=5000, help="at least, at each table")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(f"{'table':13}{'par':>4}{'matches':>8}  {'won':20}{'points a hand':17}mean ms  most ms")
    for name in args.tables:
        chosen = TABLES[name]
        play_deal(args.bots, chosen | {"hands": 2}, args.seed, [])  # loading kernels is not timed
        sides = len(bonepile.new_match("draw", **chosen).options.sides)
        times: list[float] = []
        wins, points = Ratio(), Ratio()
        while points.y < args.hands * (sides - 1):
            won, net = play_deal(args.bots, chosen, args.seed + wins.samples, times)
            wins, points = wins + won, points + net
        print(
            f"{name:13}{1 / sides:4.0%}{wins.y:8}  {as_text(wins.share(), 'percent'):20}"
            f"{as_text(points.mean(), 'signed'):17}"
            f"{1000 * sum(times) / len(times):7.1f}{1000 * max(times):9.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
