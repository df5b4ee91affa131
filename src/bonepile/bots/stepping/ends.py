"""The episodes of a game that matches ends. Its actions and fields are `EndsEncoding`'s."""

from typing import Annotated, Self

import numpy as np

from bonepile.bots.compiled import Array, Record, lowest_bit, unsigned, whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.kernel import DRAW, HIGH, LOW, NOBODY, OPEN, PASS, RANK, SEATS
from bonepile.bots.ends.overriding import generic, overrides
from bonepile.bots.stepping import episodes
from bonepile.bots.stepping.episodes import RANDOM, Episode, Row, offer, place_of, show_bits
from bonepile.rules.ends.moves import DRAW as DRAW_MOVE
from bonepile.rules.ends.moves import PASS as PASS_MOVE
from bonepile.rules.ends.options import EndsOptions
from bonepile.rules.games import GAMES

_TILE_OF = np.array(
    [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for a in range(13)] for b in range(13)]
)


class EndsEpisode(Episode, rules.Position):
    """A move's kind is an arm, or what else `rules.make` takes, and its detail is the tile."""

    arms: int
    undrawable: int
    """Tiles of the boneyard."""
    draws_freely: bool
    rotates: bool
    """Whether the seats open in turn, from `first`."""
    draw_action: int
    pass_action: int

    next_opener: int
    """Unless it rotates. NOBODY leaves it to the highest tile."""
    must_open: int
    """That tile, or -1."""
    arms_laid: int
    laid_count: int
    laid_by: Annotated[Array[int], np.uint8, 96, 2]
    """Each tile that has been played, and its seat."""
    drew_on: Annotated[Array[int], np.uint16, SEATS]
    passed_on: Annotated[Array[int], np.uint16, SEATS]

    @classmethod
    def around(cls, options: EndsOptions, hand: Record) -> Self:
        new, moves = cls.of(options, hand), GAMES[options.game].hand.every_move(options)
        new.arms = len(options.arm_names)
        new.undrawable = new.whole_set - options.drawable(new.whole_set)
        new.draw_action = moves.index(DRAW_MOVE) if DRAW_MOVE in moves else -1
        new.pass_action = moves.index(PASS_MOVE)
        return new


# What games differ in


@generic
def prepare(position: EndsEpisode) -> None:
    """Before a deal: what depends on the hand's number or the scores. `order` has the shuffle."""


@generic
def offer_more(position: EndsEpisode) -> None:
    """After the plays and the draw. If there is then no move, the seat may pass."""


@generic
def note_move(position: EndsEpisode, seat: int, kind: int, tile: int) -> None:
    """After the rules have made it."""


@generic
def close_hand(position: EndsEpisode) -> None:
    """Settle it, and say who opens the next."""
    rules.settle(position)


@generic
def greed(position: EndsEpisode, kind: int, tile: int) -> int:
    """The merit of a play to `greedy`."""
    return whole(HIGH[tile] + LOW[tile])


@generic
def show_more(position: EndsEpisode, row: Row, at: int) -> None:
    """The fields that follow the family's."""


# What follows


@overrides(episodes.deal)
def _deal(position: EndsEpisode) -> None:
    for place in range(position.whole_set):
        position.order[place] = position.chance.order[place]
    for seat in range(SEATS):
        position.drew_on[seat] = position.passed_on[seat] = 0
    position.arms_laid, position.laid_count, position.must_open = 0, 0, -1
    if position.rotates:
        position.next_opener = (position.first + position.hand_number - 1) % position.players
    elif position.hand_number == 1:
        position.next_opener = NOBODY
    prepare(position)
    opener = position.next_opener
    if opener == NOBODY:
        for place in range(position.players * position.tiles):
            tile = whole(position.order[place])
            if place == 0 or RANK[tile] > RANK[position.must_open]:
                position.must_open, opener = tile, place // position.tiles
    rules.deal(position, opener)


@overrides(episodes.list_moves)
def _list_moves(position: EndsEpisode) -> None:
    seat, size = position.to_move, position.whole_set
    if not position.arms_laid:
        for place in range(seat * position.tiles, (seat + 1) * position.tiles):
            tile = whole(position.order[place])
            if position.must_open < 0 or tile == position.must_open:
                offer(position, position.arms * size + tile, whole(OPEN), tile)
    else:
        for arm in range(position.arms_laid):
            numbers = rules.plays(position, seat, arm)
            while numbers:
                tile = _TILE_OF[position.ends[arm], unsigned(lowest_bit(numbers))]
                offer(position, arm * size + tile, arm, tile)
                numbers &= numbers - 1
        if rules.can_draw(position) and (position.draws_freely or not position.legal_count):
            offer(position, position.draw_action, whole(DRAW), whole(0))
    offer_more(position)
    if not position.legal_count:
        offer(position, position.pass_action, whole(PASS), whole(0))


@overrides(episodes.make)
def _make(position: EndsEpisode, kind: int, tile: int) -> bool:
    seat = position.to_move
    if kind >= 0 or kind == OPEN:
        position.laid_by[position.laid_count, 0] = tile
        position.laid_by[position.laid_count, 1] = seat
        position.laid_count += 1
        position.arms_laid = max(position.arms_laid, 2)
    else:
        faced = rules.open_numbers(position)
        position.drew_on[seat] |= faced * (kind == DRAW)
        position.passed_on[seat] |= faced * (kind == PASS)
    rules.make(position, kind, tile)
    note_move(position, seat, kind, tile)
    if rules.ending(position) == rules.IN_PLAY:
        return False
    close_hand(position)
    return True


@overrides(episodes.merit)
def _merit(position: EndsEpisode, level: int, kind: int, tile: int) -> int:
    if level == RANDOM:
        return -whole(kind == DRAW)
    return greed(position, kind, tile) if kind >= 0 or kind == OPEN else -1


@overrides(episodes.show_table)
def _show_table(position: EndsEpisode, row: Row, at: int) -> None:
    players, size, numbers = position.players, position.whole_set, position.highest + 1
    for high in range(numbers):
        lows = whole(position.held[position.observer, high])
        show_bits(row, high * (high + 1) >> 1, lows, high + 1)
    for play in range(position.laid_count):
        place = place_of(position, whole(position.laid_by[play, 1]))
        row[unsigned(at + place * size + position.laid_by[play, 0])] = 1
    at += players * size
    for arm in range(position.arms_laid):
        row[at + arm * numbers + position.ends[arm]] = 1
    at += position.arms * numbers
    row[at] = max(position.set_size - position.taken - position.undrawable, 0) / size
    for seat in range(players):
        start = at + 1 + place_of(position, seat) * numbers
        show_bits(row, start, whole(position.drew_on[seat]), numbers)
        show_bits(row, start + players * numbers, whole(position.passed_on[seat]), numbers)
    at += 1 + 2 * players * numbers
    row[at] = position.must_open >= 0
    show_more(position, row, at + 1)


@generic
def lighter_partner(position: EndsEpisode, side: int) -> int:
    """Whoever of a side went out, or else the lighter and then the earlier."""
    partner = side + position.sides if position.sides < position.players else side
    own = position.pips[side] if position.counts[side] else -1
    return partner if (position.pips[partner] if position.counts[partner] else -1) < own else side
