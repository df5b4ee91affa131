"""The counting aid: the seat's planned train, and what is certain of the hidden tiles."""

from typing import NotRequired

from typing_extensions import TypedDict

from bonepile.bots.games import SEARCHES
from bonepile.bots.train.planning import Train, spare_tiles
from bonepile.coach.coaching import HINT_EFFORT, WholeTurn
from bonepile.coach.ends.counting import lacking
from bonepile.coach.train.counting import chooses_whole_turn
from bonepile.coach.train.turns import Turn, plan_of
from bonepile.rules.tiles import Tile
from bonepile.rules.train.view import TrainView


class Plan(TypedDict):
    tiles: list[list[int]]
    """In order from the open number of the seat's own train, each with its inner half first."""
    spare: list[str]
    now: NotRequired[int]
    """On the seat's long first turn, how many of the tiles to lay in it."""


class TrainAid(TypedDict):
    plan: Plan
    unseen: list[str]
    dead: list[str]
    """The doubles yet to be played that no tile is left to cover."""
    lacks: list[list[int]]
    """For each seat, the numbers that its passes and draws rule out."""


def aid(view: TrainView, seed: int) -> TrainAid:
    unplayed = {*view.hand, *view.unseen}
    last = (Tile(number, number) for number, left in enumerate(view.layout.unplayed) if left == 1)
    return {
        "plan": _first_plan(view, seed) if chooses_whole_turn(view) else _plan(view, plan_of(view)),
        "unseen": list(map(str, view.unseen)),
        "dead": [str(double) for double in last if double in unplayed],
        "lacks": [sorted(lacking(view, seat)) for seat in range(len(view.counts))],
    }


def _plan(view: TrainView, train: Train) -> Plan:
    return {"tiles": list(map(list, train)), "spare": list(map(str, spare_tiles(view.hand, train)))}


def _first_plan(view: TrainView, seed: int) -> Plan:
    """By the hint's own search, or a review could mark down whoever lays the plan."""
    best = SEARCHES[view.game].evaluate(view, seed, HINT_EFFORT)[0]
    turn = Turn(view, WholeTurn((best.move, *best.then)))
    return {**_plan(view, (*turn.laid, *turn.plan_left)), "now": len(turn.laid)}
