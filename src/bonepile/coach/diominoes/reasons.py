"""What can truly be said for one move of Diominoes against another, the most telling first."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations

from bonepile.coach.diominoes.counting import (
    best_chance,
    bonus,
    chance,
    others_tiles,
    prize,
    throwable_totals,
)
from bonepile.coach.wording import Point, percent, point
from bonepile.rules.diominoes.moves import Lay, Pass, Scrap, Stop, Throw
from bonepile.rules.diominoes.scoring import ANSWER_POINTS
from bonepile.rules.diominoes.totals import throws_showing, totals_of
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles, without

_MOST_TOTALS_NAMED = 4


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
            # Two pairs that share a tile differ in the other one.
            own = [tile for tile in tiles if tile not in others]
            spare, rather = _most_spare(view, tuple(own)), _most_spare(view, others)
            yield from _for_scrapping(view, spare, rather)
        case Scrap(Tile() as spare), Scrap(Tile() as rather):
            yield from _for_scrapping(view, spare, rather)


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
            if gift < worse:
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
    """Another throw's chance, and the points that it gains and loses on average."""
    makes = chance(view.hand, dice)
    return percent(makes), round(makes * prize(view), 1), round((1 - makes) * view.at_risk, 1)


def _for_going_on(view: DiominoesView, dice: int) -> Iterator[Point]:
    makes, gain, risk = _wager(view, dice)
    if makes == 100:
        yield point("free_throw", stake=view.at_risk)
    elif gain > risk:
        yield point("worth_the_risk", chance=makes, gain=gain, risk=risk)
    elif makes and len(view.hand) > 1:
        yield point("throws_for_tempo", chance=makes, gain=gain, risk=risk)


def _for_stopping(view: DiominoesView, dice: int) -> Iterator[Point]:
    makes, gain, risk = _wager(view, dice)
    if not best_chance(view, view.hand):
        yield point("cannot_make", stake=view.at_risk)
    elif risk > gain:
        yield point(
            "not_worth_the_risk", stake=view.at_risk, chance=100 - makes, gain=gain, risk=risk
        )
    elif (seat := _on_last_tile(view)) is not None:
        yield point("stops_before_out", stake=view.at_risk, seat=seat)
    else:
        yield point("stops_the_gifts", stake=view.at_risk, points=ANSWER_POINTS)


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
    yield point("saves_tile", points=ANSWER_POINTS, own=prize(view))


def _most_spare(view: DiominoesView, tiles: Tiles) -> Tile:
    def worth_without(tile: Tile) -> tuple[float, int, int]:
        hand = without(view.hand, tile)
        return best_chance(view, hand), len(throwable_totals(view, hand)), len(set(chain(*hand)))

    return max(tiles, key=worth_without)


def _for_scrapping(view: DiominoesView, spare: Tile, other: Tile) -> Iterator[Point]:
    hand, instead = without(view.hand, spare), without(view.hand, other)
    tiles = {"tile": str(spare), "other": str(other)}
    makes, worse = (percent(best_chance(view, each)) for each in (hand, instead))
    totals, fewer = (throwable_totals(view, each) for each in (hand, instead))
    kept = sorted(totals - fewer)
    if len(hand) == 1:
        if makes > worse:
            total = hand[0].pips
            yield point(
                "better_last_tile", tile=str(hand[0]), total=total, chance=makes, instead=worse
            )
        return
    if kept and totals > fewer and len(kept) <= _MOST_TOTALS_NAMED:
        yield point("keeps_totals", totals=kept, count=len(kept), **tiles)
    if makes > worse:
        yield point("keeps_better_odds", chance=makes, instead=worse, **tiles)
    if len(totals) > len(fewer):
        yield point("keeps_more_totals", count=len(totals), instead=len(fewer), **tiles)
    numbers, narrower = (set(chain(*each)) for each in (hand, instead))
    if len(numbers) > len(narrower):
        yield point("keeps_variety", numbers=sorted(numbers - narrower), **tiles)
    if spare.is_double and not other.is_double:
        yield point("scraps_double", **tiles)
    yield from _for_the_future(view, hand, instead, tiles)


def _for_the_future(
    view: DiominoesView, hand: Tiles, instead: Tiles, tiles: dict[str, str]
) -> Iterator[Point]:
    """Where the hands are as good as each other now, one may wear better."""
    dice = view.options.most_dice
    deep, shallow = (_pairs_a_throw(each, dice) for each in (hand, instead))
    if deep > shallow:
        yield point("keeps_more_ways", ways=deep, instead=shallow, dice=dice, **tiles)
    last, poorer = (
        max(each, key=lambda tile: best_chance(view, (tile,))) for each in (hand, instead)
    )
    if best_chance(view, (last,)) > best_chance(view, (poorer,)):
        yield point("keeps_finisher", tile=tiles["tile"], last=str(last), total=last.pips)


def _pairs_a_throw(hand: Tiles, dice: int) -> float:
    ways = Counter(total for pair in combinations(hand, 2) for total in totals_of(pair))
    throws = throws_showing(dice)
    return round(sum(ways[total] * throws[total] for total in throws) / throws.total(), 1)
