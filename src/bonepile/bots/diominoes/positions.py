"""From the rules' objects to the kernel's position, which knows only the moments between throws."""

from collections.abc import Sequence

import numpy as np

from bonepile.bots.compiled import Array
from bonepile.bots.diominoes.kernel import PASSED, TILE_INDEX, Position, new_positions
from bonepile.rules.diominoes.hand import DiominoesHand
from bonepile.rules.diominoes.moves import Lay, Scrap, Throw
from bonepile.rules.diominoes.scoring import ANSWER_POINTS, THROWER_POINTS
from bonepile.rules.diominoes.view import Answers, DiominoesView
from bonepile.rules.tiles import Tile, Tiles


def open_answers(source: DiominoesView | DiominoesHand) -> Answers:
    """The answers so far to a throw that is not yet done."""
    return () if source.phase == "throw" else source.answers


def position_of_view(view: DiominoesView, seat: int) -> Array[Position]:
    """One position, as it was before any open throw, with nobody's tiles but the seat's."""
    before = [sum(hand.points[s] for hand in view.finished) for s in range(view.options.players)]
    points = [score - earlier for score, earlier in zip(view.scores, before, strict=True)]
    positions = _before_throw(view, before, points, view.at_risk // THROWER_POINTS)
    hold(positions[0], seat, view.hand)
    return positions


def position_of_hand(hand: DiominoesHand) -> tuple[Array[Position], dict[int, int]]:
    """One position, as it was before any open throw, and the slots of each pair to scrap from."""
    positions = _before_throw(hand, hand.scores_before, hand.points, hand.run)
    position, laid, gone = positions[0], dict(open_answers(hand)), _gone_this_throw(hand)
    pairs = {}
    for seat, tiles in enumerate(hand.held):
        hold(position, seat, (*tiles, gone[seat]) if seat in gone else tiles)
        if seat in gone:
            position.answers[seat] = len(tiles)
        elif lay := laid.get(seat):
            pairs[seat] = sum(1 << tiles.index(tile) for tile in lay.tiles)
    return positions, pairs


def hold(position: Position, seat: int, tiles: Tiles) -> None:
    np.asarray(position.tiles)[seat, : len(tiles)] = [TILE_INDEX[tile] for tile in tiles]
    position.held[seat] = (1 << len(tiles)) - 1


def _before_throw(
    source: DiominoesView | DiominoesHand, before: Sequence[int], points: Sequence[int], run: int
) -> Array[Position]:
    positions = new_positions(source.options)
    position = positions[0]
    for seat in range(position.players):
        position.scores_before[seat], position.points[seat] = before[seat], points[seat]
    position.thrower, position.run, position.misses = source.thrower, run, source.misses
    for seat, lay in open_answers(source):
        if lay is None:
            position.answers[seat] = PASSED
        elif seat == position.thrower:
            position.run -= 1
        else:
            position.points[seat] -= ANSWER_POINTS
    return positions


def _gone_this_throw(hand: DiominoesHand) -> dict[int, Tile]:
    gone = {}
    for seat, move, _ in reversed(hand.events) if hand.phase == "scrap" else ():
        match move:
            case Throw():
                break
            case Scrap(Tile() as tile) | Lay([tile]):
                gone[seat] = tile
    return gone
