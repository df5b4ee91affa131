"""Whether the tiles that a hint says to draw for are those that the full search likes best.

The coach picks them by counting and by a quick look with the networks. Here each tile is really
drawn, and the position is searched afresh. The baseline is the tiles that were not named.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean, stdev
from typing import cast

from coach_matches import played

from bonepile import coach
from bonepile.bots.games import SEARCHES
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.moves import DRAW
from bonepile.rules.match import Match


def after_each_draw(match: Match) -> dict[str, float]:
    hand = match.hand_in_play()
    assert isinstance(hand, EndsHand)
    views = {str(t): match.after(DRAW, t).view(hand.to_move) for t in sorted(hand.boneyard)}
    return {tile: SEARCHES["draw"].evaluate(view, 1, 1)[0].points for tile, view in views.items()}


def checks(first_seed: int) -> Iterator[tuple[float, bool]]:
    """For one hint of each hand, how far the named tiles lead, and whether the best is one."""
    for seed in count(first_seed):
        history = list(played("draw", ["casual", "club"], seed, hands=1).history())
        for match, event in history[1 + seed % 8 :]:
            details = coach.hint(match.view(event.seat))["reason"]["details"]
            if "sought" not in details:
                continue
            points, wanted = after_each_draw(match), cast(list[str], details["wanted"])
            named = [value for tile, value in points.items() if tile in wanted]
            rest = [value for tile, value in points.items() if tile not in wanted]
            if named and rest:
                yield fmean(named) - fmean(rest), max(named) > max(rest)
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    leads, tops = zip(*islice(checks(args.seed), args.hints), strict=True)
    error = stdev(leads) / len(leads) ** 0.5
    print(f"Named tiles lead the rest of the boneyard by {fmean(leads):.1f} ± {error:.1f} points.")
    print(f"They lead in {fmean(lead > 0 for lead in leads):.0%} of {len(leads)} hints.")
    print(f"They include the best draw in {fmean(tops):.0%}.")


if __name__ == "__main__":
    main()
