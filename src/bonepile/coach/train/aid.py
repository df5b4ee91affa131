"""The counting aid: the seat's planned train, and what is certain of the hidden tiles."""

from typing_extensions import TypedDict

from bonepile.bots.train.planning import spare_tiles
from bonepile.coach.ends.counting import lacking
from bonepile.coach.train.turns import plan_of
from bonepile.rules.tiles import Tile
from bonepile.rules.train.view import TrainView


class Plan(TypedDict):
    tiles: list[list[int]]
    """In order from the open number of the seat's own train, each with its inner half first."""
    spare: list[str]


class TrainAid(TypedDict):
    plan: Plan
    unseen: list[str]
    dead: list[str]
    """The doubles yet to be played that no tile is left to cover."""
    lacks: list[list[int]]
    """For each seat, the numbers that its passes and draws rule out."""


def aid(view: TrainView, seed: int) -> TrainAid:
    """It is all counted, so it needs no search and no kernel."""
    plan, unplayed = plan_of(view), {*view.hand, *view.unseen}
    last = (Tile(number, number) for number, left in enumerate(view.layout.unplayed) if left == 1)
    return {
        "plan": {
            "tiles": list(map(list, plan)),
            "spare": list(map(str, spare_tiles(view.hand, plan))),
        },
        "unseen": list(map(str, view.unseen)),
        "dead": [str(double) for double in last if double in unplayed],
        "lacks": [sorted(lacking(view, seat)) for seat in range(len(view.counts))],
    }
