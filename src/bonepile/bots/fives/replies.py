"""What a count is worth, and what the next player is likely to score in reply to a play."""

from bonepile.rules.ends.moves import play
from bonepile.rules.fives.layout import Cross, points_of
from bonepile.rules.fives.view import FivesView
from bonepile.rules.tiles import Tile

REACHING_THE_TARGET = 200
"""In points."""


def score_of(view: FivesView, seat: int, layout: Cross) -> int:
    """What it is worth to a seat to make this count."""
    score, target = view.scores[seat], view.options.target
    points = view.options.allowed(points_of(layout.count), score)
    return points + REACHING_THE_TARGET * (target is not None and score + points >= target)


def likely_reply(view: FivesView, rival: int, layout: Cross, chances: dict[Tile, float]) -> float:
    """The mean of the best score that the rival will have."""
    best: dict[Tile, int] = {}
    for arm in layout.arms:
        for tile in chances:
            if arm.number in tile:
                score = score_of(view, rival, layout.after(play(tile, arm.name), rival))
                best[tile] = max(score, best.get(tile, 0))
    mean = 0.0
    for tile in sorted(best, key=best.__getitem__):
        mean += chances[tile] * (best[tile] - mean)
    return mean
