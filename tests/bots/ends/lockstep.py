"""Holding a compiled position equal to a hand of the rules, for any game that matches ends."""

from itertools import islice

from bonepile.bots.ends import kernel
from bonepile.bots.ends.history import history_of, replay, shuffle_of
from bonepile.rules.ends.moves import DRAW, PASS, play
from bonepile.rules.tiles import Tile
from tests.support import random_play


def held(position, seat):
    masks = position.held[seat].tolist()
    return {Tile(a, b) for a in range(13) for b in range(13) if masks[a] >> b & 1}


def legal_moves(position, options, by_choice, also=()):
    count = kernel.count_plays(position, kernel.ANY_PIPS)
    plays = [kernel.nth_play(position, kernel.ANY_PIPS, n) for n in range(count)]
    moves = {play(Tile(int(position.ends[a]), n), options.arm_names[a]) for a, n in plays}
    assert len(moves) == count
    if kernel.can_draw(position) and (by_choice or not moves):
        moves.add(DRAW)
    return {*moves, *also} or {PASS}


def assert_alike(position, hand, by_choice=False, endings=kernel.ENDINGS, also=()):
    """`also` has the moves of the game's own that the position allows."""
    seats, numbers = range(hand.options.players), hand.layout.numbers
    assert [held(position, seat) for seat in seats] == [set(tiles) for tiles in hand.held]
    assert tuple(position.ends[: len(numbers)]) == numbers
    if hand.ending is None:
        assert kernel.ending(position) == kernel.IN_PLAY
        assert position.to_move == hand.to_move
        assert legal_moves(position, hand.options, by_choice, also) == set(hand.legal_moves())
    else:
        assert kernel.ending(position) == endings.index(hand.ending)
        kernel.settle(position)
    assert tuple(position.points[: len(seats)]) == hand.points


def replayed(position, hand):
    position.to_move = hand.to_move
    replay(position, shuffle_of(hand), history_of(hand.events, hand.options))
    return position


def opened_hands(match, seed):
    """Every position that has an arm to play on, the last of each hand included."""
    done = 0
    for later in random_play(match, seed):
        if len(later.finished) > done:
            done += 1
            yield later.finished.last
        elif later.hand.layout.arms:
            yield later.hand


def assert_gives_the_view(guess, match):
    view, each = match.view(match.to_move), match.options.tiles
    tiles = iter([kernel.TILES[tile] for tile in guess])
    again = match.deal([list(islice(tiles, each)) for _ in view.counts])
    for event in view.events:
        assert again.to_move == event.seat
        assert event.move in again.hand.legal_moves()
        again = again.after(event.move, next(tiles) if event.move == DRAW else None)
    assert again.view(view.seat) == view
