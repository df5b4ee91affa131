"""From the rules' objects to the kernel's table, which knows only the moments between throws."""

from collections.abc import Sequence

from bonepile.bots.diominoes.kernel import PASSED, TILE_INDEX, Table, Tables, new_tables
from bonepile.rules.diominoes.hand import DiominoesHand
from bonepile.rules.diominoes.moves import Lay, Scrap, Throw
from bonepile.rules.diominoes.scoring import ANSWER_POINTS, THROWER_POINTS
from bonepile.rules.diominoes.view import Answers, DiominoesView
from bonepile.rules.tiles import Tile, Tiles


def open_answers(position: DiominoesView | DiominoesHand) -> Answers:
    """The answers so far to a throw that is not yet done."""
    return () if position.phase == "throw" else position.answers


def table_of_view(view: DiominoesView, seat: int) -> Tables:
    """One table, as it was before any open throw, with the seat's own tiles and nobody else's."""
    before = [sum(hand.points[s] for hand in view.finished) for s in range(view.options.players)]
    points = [score - earlier for score, earlier in zip(view.scores, before, strict=True)]
    tables = _before_throw(view, before, points, view.at_risk // THROWER_POINTS)
    hold(tables[0], seat, view.hand)
    return tables


def table_of_hand(hand: DiominoesHand) -> tuple[Tables, dict[int, int]]:
    """One table, as it was before any open throw, and the slots of each pair awaiting a scrap."""
    tables = _before_throw(hand, hand.scores_before, hand.points, hand.run)
    table, laid, gone = tables[0], dict(open_answers(hand)), _gone_this_throw(hand)
    pairs = {}
    for seat, tiles in enumerate(hand.held):
        hold(table, seat, (*tiles, gone[seat]) if seat in gone else tiles)
        if seat in gone:
            table["answers"][seat] = len(tiles)
        elif lay := laid.get(seat):
            pairs[seat] = sum(1 << tiles.index(tile) for tile in lay.tiles)
    return tables, pairs


def hold(table: Table, seat: int, tiles: Tiles) -> None:
    table["tiles"][seat, : len(tiles)] = [TILE_INDEX[tile] for tile in tiles]
    table["held"][seat] = (1 << len(tiles)) - 1


def _before_throw(
    position: DiominoesView | DiominoesHand, before: Sequence[int], points: Sequence[int], run: int
) -> Tables:
    tables = new_tables(position.options)
    table = tables[0]
    table["scores_before"][: len(before)], table["points"][: len(points)] = before, points
    table["thrower"], table["run"], table["misses"] = position.thrower, run, position.misses
    for seat, lay in open_answers(position):
        if lay is None:
            table["answers"][seat] = PASSED
        elif seat == position.thrower:
            table["run"] -= 1
        else:
            table["points"][seat] -= ANSWER_POINTS
    return tables


def _gone_this_throw(hand: DiominoesHand) -> dict[int, Tile]:
    gone = {}
    for seat, move, _ in reversed(hand.events) if hand.phase == "scrap" else ():
        match move:
            case Throw():
                break
            case Scrap(Tile() as tile) | Lay([tile]):
                gone[seat] = tile
    return gone
