"""What a careful player of Diominoes can work out from a view. All of it is exact."""

from functools import lru_cache
from itertools import takewhile

from bonepile.rules.diominoes.moves import Lay, Scrap, Stop, Throw
from bonepile.rules.diominoes.scoring import ANSWER_POINTS, THROWER_POINTS
from bonepile.rules.diominoes.totals import chance_of, totals_covered
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tiles, full_set


def throwable_totals(view: DiominoesView, hand: Tiles) -> set[int]:
    return {total for total in totals_covered(hand) if 1 <= total <= 6 * view.options.most_dice}


@lru_cache(maxsize=4096)
def chance(hand: Tiles, dice: int) -> float:
    return float(chance_of(totals_covered(hand), dice))


def best_chance(view: DiominoesView, hand: Tiles) -> float:
    return max(chance(hand, dice) for dice in range(1, view.options.most_dice + 1))


def owed_scraps(view: DiominoesView) -> dict[int, Tiles]:
    """The pairs on the table that have yet to lose a tile, by seat."""
    since = takewhile(lambda event: not isinstance(event.move, Throw), reversed(view.events))
    done = {event.seat for event in since if isinstance(event.move, Scrap)}
    laid = {seat: lay.tiles for seat, lay in view.answers if lay and seat not in done}
    return {seat: tiles for seat, tiles in laid.items() if len(tiles) == 2}


def prize(view: DiominoesView, hand: Tiles) -> int:
    """What the seat gains by making a throw of its own with these tiles, once scraps are done."""
    left = sum(view.counts) - len(owed_scraps(view))
    return THROWER_POINTS + (left - 1 if len(hand) == 1 else 0)


def bonus(view: DiominoesView) -> int:
    """For going out with this answer. Those who have laid a pair scrap a tile first."""
    return sum(view.counts) - 1 - sum(lay is not None for _, lay in view.answers)


def others_tiles(view: DiominoesView) -> Tiles:
    """Every tile that was not dealt to this seat."""
    scraps = {event.move.tile for event in view.events if isinstance(event.move, Scrap)}
    return tuple(tile for tile in full_set(view.options.set) if tile not in {*view.hand, *scraps})


def wins_match(view: DiominoesView, move: Move) -> bool:
    options, seat, scores = view.options, view.seat or 0, list(view.scores)
    going_out = isinstance(move, Lay) and len(move.tiles) == 1
    if not going_out and not isinstance(move, Stop):
        return False
    scores[view.thrower] += view.at_risk
    if going_out:
        scores[seat] += bonus(view) + (THROWER_POINTS if seat == view.thrower else ANSWER_POINTS)
    if options.target is not None:
        ends_match = scores[seat] >= options.target
    else:
        ends_match = going_out and view.hand_number == options.hands_to_play
    return ends_match and scores.pop(seat) > max(scores)
