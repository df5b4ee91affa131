"""The episodes of Diominoes. Its actions and fields are `DiominoesEncoding`'s.

The kernel takes a whole throw at a time, so what the seats see in the middle of one is kept here.
"""

from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, lowest_bit, popcount, unsigned, whole
from bonepile.bots.diominoes import kernel as rules
from bonepile.bots.diominoes.kernel import IN_PLAY, PASSED, SEATS, TARGET, Position, new_positions
from bonepile.bots.ends.overriding import generic, overrides
from bonepile.bots.stepping import chance, episodes
from bonepile.bots.stepping.episodes import GREEDY, Episode, Row, offer, place_of, show_bits
from bonepile.rules.diominoes.hand import STALL_LIMIT
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.diominoes.scoring import ANSWER_POINTS

_THROWING, _ANSWERING, _SCRAPPING = range(3)
_PASS, _STOP, _THROW, _SCRAP, _LAY = range(5)
"""Kinds of move. The detail is a number of dice, a slot, or a mask of slots."""


class DiominoesEpisode(Episode):
    hand: Position
    """As it stood before this throw, with the answers so far."""
    phase: int
    throws: int
    total: int
    run: int
    laid: int
    passed: int
    """The seats that have answered this throw in each way."""
    to_scrap: int
    held: Annotated[Array[int], np.uint16, SEATS]
    scrapped: Annotated[Array[int], np.uint16, SEATS]
    shown: Annotated[Array[int], np.uint16, SEATS]
    last_pair: Annotated[Array[int], np.uint16, SEATS]
    passed_on: Annotated[Array[int], np.int32, SEATS]
    """The totals, from 1 in the lowest bit."""


def new_episode(options: DiominoesOptions) -> DiominoesEpisode:
    new = DiominoesEpisode.of(options)
    new.hand = new_positions(options)[0]
    return new


@overrides(episodes.deal)
def _deal(position: DiominoesEpisode) -> None:
    hand = position.hand
    for seat in range(position.players):
        for slot in range(position.tiles):
            hand.tiles[seat, slot] = position.chance.order[seat * position.tiles + slot]
        hand.held[seat] = position.held[seat] = (1 << position.tiles) - 1
        hand.scores_before[seat], position.counts[seat] = position.banked[seat], position.tiles
        hand.points[seat] = position.points[seat] = position.passed_on[seat] = 0
        position.scrapped[seat] = position.shown[seat] = position.last_pair[seat] = 0
        hand.answers[seat] = rules.UNANSWERED
    hand.thrower = position.to_move = (position.first + position.hand_number - 1) % position.players
    hand.run = hand.misses = position.run = position.throws = position.to_scrap = 0
    hand.ending, position.phase = IN_PLAY, _THROWING


@overrides(episodes.list_moves)
def _list_moves(position: DiominoesEpisode) -> None:
    hand, seat, size = position.hand, position.to_move, position.whole_set
    first_scrap = _THROW + hand.most_dice
    if position.phase == _THROWING:
        for dice in range(1, hand.most_dice + 1):
            offer(position, _THROW + dice - 1, whole(_THROW), dice)
        if position.run:
            offer(position, whole(_STOP), whole(_STOP), whole(0))
        return
    scraps = position.phase == _SCRAPPING
    slots = whole(position.last_pair[seat]) if scraps else rules.layable(hand, seat, position.total)
    while slots:
        slot, slots = lowest_bit(slots), slots & slots - 1
        tile = whole(hand.tiles[seat, slot])
        if scraps:
            offer(position, first_scrap + tile, whole(_SCRAP), slot)
        elif position.counts[seat] == 1:
            offer(position, first_scrap + size + tile, whole(_LAY), 1 << slot)
        else:
            others = slots & rules.partners(hand, seat, slot, position.total)
            while others:
                other, others = lowest_bit(others), others & others - 1
                high, low = max(tile, hand.tiles[seat, other]), min(tile, hand.tiles[seat, other])
                action = first_scrap + 2 * size + (high * (high - 1) >> 1) + low
                offer(position, action, whole(_LAY), 1 << slot | 1 << other)
    if not scraps and (seat != hand.thrower or not position.legal_count):
        offer(position, whole(_PASS), whole(_PASS), whole(0))


@overrides(episodes.make)
def _make(position: DiominoesEpisode, kind: int, detail: int) -> bool:
    hand, seat = position.hand, position.to_move
    if kind == _THROW:
        position.throws += 1
        total = chance.dice_total(position.chance, position.hand_number, position.throws, detail)
        position.phase, position.total, position.laid, position.passed = _ANSWERING, total, 0, 0
        return False
    if kind == _STOP:
        rules.stop(hand)
    elif _answer(position, seat, kind, detail):
        position.to_move = rules.seat_after(hand, seat)
        return False
    elif position.to_scrap:
        later = position.to_scrap >> hand.thrower << hand.thrower
        position.phase, position.to_move = _SCRAPPING, lowest_bit(later or position.to_scrap)
        return False
    else:
        misses = hand.misses
        rules.settle(hand)
        if hand.ending != IN_PLAY and hand.ending != TARGET:  # the rules do not count that throw
            hand.misses = misses
    for each in range(position.players):
        position.points[each] = hand.points[each]
    position.run, position.to_move = hand.run, hand.thrower
    if hand.ending == IN_PLAY:
        position.phase = _THROWING
    return hand.ending != IN_PLAY


@generic
def _answer(position: DiominoesEpisode, seat: int, kind: int, detail: int) -> bool:
    """Note a pass, a lay or a scrap. Returns whether another seat has yet to answer."""
    hand = position.hand
    if kind != _SCRAP and seat == hand.thrower:
        position.run = position.run + 1 if kind == _LAY else 0
    if kind == _PASS:
        hand.answers[seat] = PASSED
        position.passed |= 1 << seat
        position.passed_on[seat] |= 1 << position.total - 1
    elif kind == _LAY:
        position.laid |= 1 << seat
        position.last_pair[seat] = detail
        position.shown[seat] |= detail
        position.points[seat] += ANSWER_POINTS * (seat != hand.thrower)
        position.to_scrap |= 1 << seat
    else:
        position.scrapped[seat] |= 1 << detail
    if kind == _SCRAP or (kind == _LAY and position.counts[seat] == 1):
        hand.answers[seat] = detail if kind == _SCRAP else lowest_bit(detail)
        position.held[seat] ^= 1 << hand.answers[seat]
        position.counts[seat] -= 1
        position.to_scrap ^= 1 << seat
        return False
    return popcount(position.laid | position.passed) < position.players


@overrides(episodes.merit)
def _merit(position: DiominoesEpisode, level: int, kind: int, detail: int) -> int:
    return (level == GREEDY) * (whole(kind == _STOP) - whole(kind == _PASS))


@overrides(episodes.show_table)
def _show_table(position: DiominoesEpisode, row: Row, at: int) -> None:
    hand, players, size = position.hand, position.players, position.whole_set
    observer, totals, in_a_throw = (
        position.observer,
        6 * hand.most_dice,
        position.phase != _THROWING,
    )
    _show_slots(position, row, whole(0), observer, whole(position.held[observer]))
    row[at + position.phase] = row[at + 3 + place_of(position, hand.thrower)] = 1
    at += 3 + players
    if in_a_throw:
        row[at + position.total - 1] = 1
    at += totals
    row[at], row[at + 1] = position.run / position.tiles, hand.misses / STALL_LIMIT
    _show_slots(position, row, at + 2, observer, whole(position.scrapped[observer]))
    at += 2 + size
    answers = at + 2 * players * size
    for seat in range(players):
        place = place_of(position, seat)
        _show_slots(position, row, at + place * size, seat, whole(position.shown[seat]))
        last_pair = whole(position.last_pair[seat])
        _show_slots(position, row, at + (players + place) * size, seat, last_pair)
        row[answers + 2 * place] = position.laid >> seat & in_a_throw
        row[answers + 2 * place + 1] = position.passed >> seat & in_a_throw
        show_bits(
            row, answers + 2 * players + place * totals, whole(position.passed_on[seat]), totals
        )


@generic
def _show_slots(position: DiominoesEpisode, row: Row, at: int, seat: int, slots: int) -> None:
    for slot in range(position.tiles):
        row[unsigned(at + position.hand.tiles[unsigned(seat), slot])] = slots >> slot & 1
