"""Many single hands on the kernel, played as the Python bots of the same names play them."""

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.batch import Batch
from bonepile.bots.compiled import (
    Array,
    below,
    first_state,
    lowest_bit,
    nth_bit,
    popcount,
    random_bits,
)
from bonepile.bots.diominoes.kernel import (
    ENDINGS,
    IN_PLAY,
    PASSED,
    Position,
    deal,
    layable,
    lean,
    new_positions,
    partners,
    roll,
    seat_after,
    settle,
    stop,
)
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.errors import OptionError
from bonepile.rules.tiles import full_set
from bonepile.rules.words import quoted, suggestion

LEVELS = ("random", "greedy")


def play_hands(options: DiominoesOptions, level: str, seed: int, count: int) -> Batch:
    """So many first hands of a match, with that level in every seat."""
    if level not in LEVELS:
        raise OptionError.of("unknown_bot", name=quoted(level), hint=suggestion(level, LEVELS))
    ending, moves = np.empty((2, count), np.int32)
    points = np.empty((count, options.players), np.int32)
    pool = np.arange(len(full_set(options.set)), dtype=np.int8)
    _play(
        new_positions(options, 2), pool, level == "greedy", first_state(seed), ending, moves, points
    )
    return Batch(ENDINGS, ending, np.full(count, options.first, np.int32), moves, points)


@lean
def _play(
    positions: Array[Position],
    pool: NDArray[np.int8],
    greedy: bool,
    state: int,
    ending: NDArray[np.int32],
    moves: NDArray[np.int32],
    points: NDArray[np.int32],
) -> None:
    _, state = random_bits(state)  # so that related seeds give unrelated hands
    position = positions[1]
    for hand in range(len(ending)):
        positions[1] = positions[0]
        state = deal(position, pool, state)
        moves[hand] = 0
        while position.ending == IN_PLAY:
            state, choice = below(state, position.most_dice + (position.run > 0))
            moves[hand] += 1
            if choice == position.most_dice or (greedy and position.run):
                stop(position)
                continue
            state, total = roll(state, choice + 1)
            state, lines = _answer(position, total, greedy, state)
            moves[hand] += lines
            settle(position)
        ending[hand] = position.ending
        for seat in range(position.players):
            points[hand, seat] = position.points[seat]


@lean
def _answer(position: Position, total: int, greedy: bool, state: int) -> tuple[int, int]:
    """Fill in the answers. Returns the generator's state and how many moves they took."""
    seat, moves = position.thrower, 0
    for _ in range(position.players):
        may_pass = not greedy and seat != position.thrower
        slots = layable(position, seat, total)
        slot = PASSED
        if slots:
            state, slot = _pick_scrap(position, seat, total, slots, may_pass, state)
        position.answers[seat] = slot
        if slot != PASSED and popcount(position.held[seat]) == 1:
            return state, moves + 1
        moves += 1 if slot == PASSED else 2
        seat = seat_after(position, seat)
    return state, moves


@lean
def _pick_scrap(
    position: Position, seat: int, total: int, slots: int, may_pass: bool, state: int
) -> tuple[int, int]:
    """An even pick among the pairs and the pass, and then between the tiles of the pair."""
    if popcount(slots) == 1:
        state, passes = below(state, 1 + may_pass)
        return state, PASSED if passes else lowest_bit(slots)
    # Each pair counts once for either tile that may go, so the pass counts twice.
    choices, rest = 2 * may_pass, slots
    while rest:
        choices += popcount(partners(position, seat, lowest_bit(rest), total))
        rest &= rest - 1
    state, choice = below(state, choices)
    for place in range(popcount(slots)):
        slot = nth_bit(slots, place)
        choice -= popcount(partners(position, seat, slot, total))
        if choice < 0:
            return state, slot
    return state, PASSED
