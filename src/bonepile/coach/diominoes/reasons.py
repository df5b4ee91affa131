"""What can truly be said for one move of Diominoes against another, the most telling first."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from bonepile.coach.diominoes.counting import (
    best_chance,
    bonus,
    chance,
    others_tiles,
    prize,
)
from bonepile.coach.diominoes.pairs import scraps_of
from bonepile.coach.diominoes.scraps import for_scrap
from bonepile.coach.wording import Point, percent, point
from bonepile.rules.diominoes.moves import Lay, Pass, Scrap, Stop, Throw
from bonepile.rules.diominoes.scoring import ANSWER_POINTS
from bonepile.rules.diominoes.totals import throws_showing, totals_of
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles, without

_WORTH_SAYING = 3
"""A difference in percentage points."""


def points_for(view: DiominoesView, best: Move, other: Move) -> Iterator[Point]:
    match best, other:
        case Throw(dice), Throw(instead):
            yield from _for_dice(view, dice, instead)
        case Throw(dice), Stop():
            yield from _for_going_on(view, dice)
        case Stop(), Throw(dice):
            yield from _for_stopping(view, dice)
        case Lay([_]), Pass():
            yield point("out_with_bonus", count=bonus(view))
        case Lay(), Pass():
            yield point("takes_points", points=ANSWER_POINTS)
        case Pass(), Lay(tiles):
            yield from _for_declining(view, tiles)
        case Lay(tiles), Lay(others):
            yield from for_scrap(view, *scraps_of(view, tiles, others))
        case Scrap(Tile() as spare), Scrap(Tile() as rather):
            yield from for_scrap(view, spare, rather)


def _for_dice(view: DiominoesView, dice: int, other: int) -> Iterator[Point]:
    own, instead = percent(chance(view.hand, dice)), percent(chance(view.hand, other))
    if own > instead and len(view.hand) == 1:
        total = view.hand[0].pips
        yield point("last_tile_odds", total=total, chance=own, instead=instead, count=other)
    elif own > instead:
        yield point(
            "covers_all" if own == 100 else "better_odds", chance=own, instead=instead, count=other
        )
    else:
        if (seat := _on_last_tile(view)) is not None:
            risk, worse = (_made_by_others(view, 1, each) for each in (dice, other))
            if risk < worse:
                yield point("denies_out", seat=seat, chance=risk, instead=worse, count=other)
        if any(count > 1 for seat, count in enumerate(view.counts) if seat != view.seat):
            gift, worse = (_made_by_others(view, 2, each) for each in (dice, other))
            if gift + _WORTH_SAYING <= worse:
                yield point("denies_answers", chance=gift, instead=worse, count=other)


def _made_by_others(view: DiominoesView, tiles: int, dice: int) -> int:
    """How often so many tiles, picked evenly from those that are not the seat's, make a throw."""
    picks, showing = list(combinations(others_tiles(view), tiles)), throws_showing(dice)
    made = sum(showing[total] for pick in picks for total in totals_of(pick))
    return percent(made / (len(picks) * 6**dice))


def _on_last_tile(view: DiominoesView) -> int | None:
    seats = (seat for seat, count in enumerate(view.counts) if count == 1 and seat != view.seat)
    return next(seats, None)


def _wager(view: DiominoesView, dice: int) -> tuple[int, float, float]:
    """Another throw's chance, and the points that it gains and loses on average.

    No sentence gives those two: unlike the move's cost, they leave out the rest of the hand.
    """
    makes = chance(view.hand, dice)
    gain, risk = makes * prize(view, view.hand), (1 - makes) * view.at_risk
    return percent(makes), round(gain, 1), round(risk, 1)


def _for_going_on(view: DiominoesView, dice: int) -> Iterator[Point]:
    makes, gain, risk = _wager(view, dice)
    if makes == 100:
        yield point("free_throw", stake=view.at_risk)
    elif gain > risk:
        stakes = {"stake": view.at_risk, "prize": prize(view, view.hand)}
        yield point("worth_the_risk", chance=makes, gain=gain, risk=risk, **stakes)
    elif makes and len(view.hand) > 1:
        yield point("throws_for_tempo", chance=makes, gain=gain, risk=risk)


def _for_stopping(view: DiominoesView, dice: int) -> Iterator[Point]:
    makes, gain, risk = _wager(view, dice)
    said = partial(point, stake=view.at_risk, count=dice)
    if not best_chance(view, view.hand):
        yield point("cannot_make", stake=view.at_risk)
    elif risk > gain:
        at_best = prize(view, view.hand)
        yield said("not_worth_the_risk", chance=100 - makes, gain=gain, risk=risk, prize=at_best)
    elif (seat := _on_last_tile(view)) is not None:
        yield said("stops_before_out", seat=seat)
    else:
        yield said("stops_the_gifts", points=ANSWER_POINTS)


def _for_declining(view: DiominoesView, tiles: Tiles) -> Iterator[Point]:
    if len(tiles) == 1:
        yield point("out_too_soon", count=bonus(view))
        return
    laid = [seat for seat, lay in view.answers if lay]
    left = [count - (seat in laid or seat == view.seat) for seat, count in enumerate(view.counts)]
    if max(left) == 1:
        yield point("keeps_hand_alive")
    now = percent(best_chance(view, view.hand))
    then = max(percent(best_chance(view, without(view.hand, tile))) for tile in tiles)
    if then < now:
        code = "keeps_two" if len(view.hand) == 2 else "keeps_odds"
        yield point(code, chance=now, instead=then)
    yield point("saves_tile", points=ANSWER_POINTS, own=prize(view, view.hand))
