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
from bonepile.coach.diominoes.scraps import for_scrap, weight_of_odds
from bonepile.coach.wording import Point, Weight, percent, point, weightiest_first
from bonepile.rules.diominoes.moves import Lay, Pass, Scrap, Stop, Throw
from bonepile.rules.diominoes.scoring import ANSWER_POINTS
from bonepile.rules.diominoes.totals import throws_showing, totals_of
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles, without

_WORTH_SAYING = 3
"""A difference in percentage points."""
_NEARLY_OUT, _FEW_TILES, _LARGE_HAND = 2, 3, 5
_NARROW = 2
"""A throw is a narrow bet if neither its gain nor its risk is over this many times the other."""


def points_for(view: DiominoesView, best: Move, other: Move) -> Iterator[Point]:
    match best, other:
        case Throw(dice), Throw(instead):
            yield from weightiest_first(_for_dice(view, dice, instead))
        case Throw(dice), Stop():
            yield from _for_going_on(view, dice)
        case Stop(), Throw(dice):
            yield from _for_stopping(view, dice)
        case Lay([_]), Pass():
            yield point("out_with_bonus", count=bonus(view))
        case Lay(), Pass():
            yield from _for_answering(view)
        case Pass(), Lay(tiles):
            yield from _for_declining(view, tiles)
        case Lay(tiles), Lay(others):
            yield from weightiest_first(for_scrap(view, *scraps_of(view, tiles, others)))
        case Scrap(Tile() as spare), Scrap(Tile() as rather):
            yield from weightiest_first(for_scrap(view, spare, rather))


def _for_dice(view: DiominoesView, dice: int, other: int) -> Iterator[Point]:
    own, instead = percent(chance(view.hand, dice)), percent(chance(view.hand, other))
    if own > instead:
        said = partial(point, chance=own, instead=instead, count=other)
        weight = weight_of_odds(view, own, instead)
        if len(view.hand) == 1:
            yield said("last_tile_odds", max(weight, Weight.CLEAR), total=view.hand[0].pips)
        else:
            yield said("covers_all" if own == 100 else "better_odds", weight)
        return
    if (seat := _on_last_tile(view)) is not None:
        risk, worse = (_made_by_others(view, 1, each) for each in (dice, other))
        if risk < worse:
            yield point(
                "denies_out", Weight.CLEAR, seat=seat, chance=risk, instead=worse, count=other
            )
    if any(count > 1 for seat, count in enumerate(view.counts) if seat != view.seat):
        gift, worse = (_made_by_others(view, 2, each) for each in (dice, other))
        if gift + _WORTH_SAYING <= worse:
            yield point("denies_answers", Weight.SLIGHT, chance=gift, instead=worse, count=other)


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
    elif len(view.hand) > 1 and _NARROW * gain >= risk:
        yield point("throws_for_tempo", Weight.SLIGHT, chance=makes, gain=gain, risk=risk)


def _for_stopping(view: DiominoesView, dice: int) -> Iterator[Point]:
    makes, gain, risk = _wager(view, dice)
    said = partial(point, stake=view.at_risk, count=dice)
    if not best_chance(view, view.hand):
        yield point("cannot_make", stake=view.at_risk)
    elif risk > gain:
        at_best = prize(view, view.hand)
        yield said("not_worth_the_risk", chance=100 - makes, gain=gain, risk=risk, prize=at_best)
    elif (seat := _on_last_tile(view)) is not None:
        yield said("stops_before_out", Weight.CLEAR, seat=seat)
    elif _NARROW * risk >= gain:
        yield said("stops_the_gifts", Weight.CLEAR, points=ANSWER_POINTS, chance=100 - makes)


def _turns_to_wait(view: DiominoesView) -> int:
    """How many others get the dice between this thrower and the seat."""
    return ((view.seat or 0) - view.thrower - 1) % len(view.counts)


def _throws_soon(view: DiominoesView) -> bool:
    """Next; or at a large table the turn after, with a hand that will still be good for a run."""
    wait = _turns_to_wait(view)
    return wait == 0 or (wait == 1 and len(view.counts) > 3 and len(view.hand) >= _LARGE_HAND)


def _odds_after_scrap(view: DiominoesView, tiles: Tiles) -> tuple[int, int]:
    """Of making a throw with the best dice: now, and without the tile that is missed less."""
    then = max(percent(best_chance(view, without(view.hand, tile))) for tile in tiles)
    return percent(best_chance(view, view.hand)), then


def _for_answering(view: DiominoesView) -> Iterator[Point]:
    """Why the points are worth more now than the tile would be later."""
    said = partial(point, points=ANSWER_POINTS)
    others = (seat for seat in range(len(view.counts)) if seat != view.seat)
    nearest = min(others, key=view.counts.__getitem__)
    if len(view.hand) == _NEARLY_OUT and max(_tiles_left(view)) > 1:
        yield said("down_to_last_tile")
    if view.counts[nearest] <= _FEW_TILES:
        yield said("spends_in_time", seat=nearest, count=view.counts[nearest])
    if not _throws_soon(view):
        yield said("takes_points", Weight.CLEAR, wait=_turns_to_wait(view))


def _tiles_left(view: DiominoesView) -> list[int]:
    """For each seat, once this one has laid a pair too and all scraps are done."""
    laid = {view.seat, *(seat for seat, lay in view.answers if lay)}
    return [count - (seat in laid) for seat, count in enumerate(view.counts)]


def _for_declining(view: DiominoesView, tiles: Tiles) -> Iterator[Point]:
    if len(tiles) == 1:
        if bonus(view) <= _FEW_TILES:
            yield point("out_too_soon", count=bonus(view))
        return
    if max(_tiles_left(view)) == 1:
        yield point("keeps_hand_alive")
    now, then = _odds_after_scrap(view, tiles)
    if then + _WORTH_SAYING <= now:
        code = "keeps_two" if len(view.hand) == 2 else "keeps_odds"
        yield point(code, weight_of_odds(view, now, then), chance=now, instead=then)
    if _throws_soon(view) and now > 50:
        own, wait = prize(view, view.hand), _turns_to_wait(view)
        yield point(
            "saves_tile", Weight.CLEAR, points=ANSWER_POINTS, own=own, chance=now, wait=wait
        )
