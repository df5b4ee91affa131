"""The counting aid of Draw: who holds which number, for certain or by estimate."""

from statistics import fmean

from typing_extensions import TypedDict

from bonepile.coach.draw.counting import drew_on, passed_on, showing
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Draw
from bonepile.rules.tiles import Tiles

_RUNS = 3
"""The guesses of one run follow from each other, so one alone can be too sure of itself."""
_LEAST_DOUBT = 0.01


class DrawAid(TypedDict):
    """`chances[seat][number]` is the chance that the seat holds a tile showing the number."""

    unseen: list[str]
    chances: list[list[float]]


def aid(view: DrawView, seed: int) -> DrawAid:
    return {"unseen": list(map(str, view.unseen)), "chances": holding_chances(view, seed)}


def holding_chances(view: DrawView, seed: int) -> list[list[float]]:
    """0 and 1 only by proof. That all the guesses agree is none."""
    from bonepile.bots.draw import beliefs  # which loads the kernels

    runs = [beliefs.holding_chances(view, seed + run) for run in range(_RUNS)]
    possible = [_may_hold(view, seat) for seat in range(len(view.counts))]

    def chance(seat: int, number: int) -> float:
        fitting = showing(possible[seat], number)
        if not fitting:
            return 0.0
        too_few_others = len(possible[seat]) - len(fitting) < view.counts[seat]
        elsewhere = {tile for other in possible[:seat] + possible[seat + 1 :] for tile in other}
        if too_few_others or (not view.boneyard and not elsewhere.issuperset(fitting)):
            return 1.0
        estimate = round(fmean(run[seat][number] for run in runs), 3)
        return min(max(estimate, _LEAST_DOUBT), 1 - _LEAST_DOUBT)

    numbers = range(view.options.set + 1)
    return [[chance(seat, number) for number in numbers] for seat in range(len(view.counts))]


def _may_hold(view: DrawView, seat: int) -> Tiles:
    if seat == view.seat:
        return view.hand
    lacks = passed_on(view, seat)
    has_just_drawn = view.to_move == seat and view.events and isinstance(view.events[-1].move, Draw)
    if view.options.drawing == "needed" and not has_just_drawn:
        lacks |= drew_on(view, seat)  # a match, once drawn, had to be played
    return tuple(tile for tile in view.unseen if view.counts[seat] and lacks.isdisjoint(tile))
