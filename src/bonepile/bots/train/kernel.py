"""What is Mexican Train's own in the compiled rules: first turns, markers, doubles and the cost.

A set of trains is a mask, in which a seat's has that seat's bit and the Mexican train the next.
"""

from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, below, lowest_bit, whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends import simulation
from bonepile.bots.ends.kernel import BLOCKED, IN_PLAY, MOST_ARMS, NOBODY, OUT
from bonepile.bots.ends.overriding import generic, overrides
from bonepile.rules.train.options import TrainOptions


class TrainPosition(rules.Position):
    ends: Annotated[Array[int], np.uint8, MOST_ARMS]
    engine: int
    blank: int
    long_opening: bool
    extra_goes_anywhere: bool
    extra: bool
    """Whether the seat to move has another play, after its double."""
    starting: int
    """The seats that have yet to end a long first turn."""
    begun: int
    """The trains that have a tile."""
    public: int
    """The marked trains, and the Mexican."""
    doubles: int
    """The trains that end in a double."""
    laid_at: Annotated[Array[int], np.uint8, MOST_ARMS]
    """For each train, how many plays came before its last."""
    plays: int
    offered: int
    """The trains that the seat to move may play on."""


def new_position(options: TrainOptions, hand_number: int = 1) -> TrainPosition:
    position = TrainPosition.undealt(options, hand_number)
    position.engine, position.blank = options.engine(hand_number), options.blank
    position.long_opening = options.opening == "long"
    position.extra_goes_anywhere = options.doubles == "anywhere"
    return position


@generic
def cost_held(position: TrainPosition, seat: int) -> int:
    return whole(position.pips[seat]) + position.blank * (position.held[seat, 0] & 1)


@generic
def first_double(position: TrainPosition) -> int:
    """The train whose open double was laid first, or NOBODY."""
    first, doubles = NOBODY, position.doubles
    while doubles:
        arm, doubles = lowest_bit(doubles), doubles & doubles - 1
        is_open = position.played[position.ends[arm]] <= position.highest
        if is_open and (first == NOBODY or position.laid_at[arm] < position.laid_at[first]):
            first = arm
    return first


@generic
def may_stop(position: TrainPosition) -> bool:
    return (position.starting & position.begun) >> position.to_move & 1 != 0


@generic
def _offer_trains(position: TrainPosition) -> None:
    own, double = 1 << position.to_move, first_double(position)
    if position.starting & own:
        position.offered = own
    elif double == NOBODY or (position.extra and position.extra_goes_anywhere):
        position.offered = own | position.public
    else:
        position.offered = 1 << double


@overrides(rules.reset)
def _reset(position: TrainPosition) -> None:
    for arm in range(MOST_ARMS):
        position.ends[arm] = position.engine
    position.played[position.engine] = 1
    position.public = 1 << position.players
    position.starting = (position.public - 1) * position.long_opening
    position.begun = position.doubles = position.plays = 0
    position.extra = False
    _offer_trains(position)


@overrides(rules.may_play)
def _may_play(position: TrainPosition, seat: int, arm: int) -> bool:
    """Only the seat to move is ever asked about."""
    return position.offered >> arm & 1 != 0


@overrides(rules.can_draw)
def _can_draw(position: TrainPosition) -> bool:
    return position.taken < position.set_size and not position.drew and not may_stop(position)


@overrides(rules.end_turn)
def _end_turn(position: TrainPosition) -> None:
    position.starting &= ~(1 << position.to_move)
    position.to_move = rules.next_seat(position, position.to_move)
    position.drew, position.extra = 0, False
    _offer_trains(position)


@overrides(rules.after_play)
def _after_play(position: TrainPosition, arm: int, covered: int) -> None:
    seat, train, is_double = position.to_move, 1 << arm, position.ends[arm] == covered
    position.begun |= train
    position.public &= ~(train * (arm == seat))
    position.doubles = position.doubles & ~train | train * is_double
    position.laid_at[arm] = position.plays
    position.plays += 1
    is_starting = position.starting >> seat & 1 != 0
    if position.counts[seat] and (is_starting or is_double):
        position.drew, position.extra = 0, not is_starting
        _offer_trains(position)
    else:
        rules.end_turn(position)


@overrides(rules.after_pass)
def _after_pass(position: TrainPosition) -> None:
    if position.drew:  # the tile that it kept may show anything else
        position.lacks[position.to_move] = rules.open_numbers(position)
    position.public |= 1 << position.to_move
    rules.end_turn(position)


@overrides(rules.ending)
def _ending(position: TrainPosition) -> int:
    if position.starting:
        return IN_PLAY
    if position.went_out:
        return OUT
    if position.taken < position.set_size:
        return IN_PLAY
    for arm in range(position.players + 1):
        if position.played[position.ends[arm]] <= position.highest:
            return IN_PLAY
    return BLOCKED


@overrides(rules.settle)
def _settle(position: TrainPosition) -> None:
    for seat in range(position.players):
        position.points[seat] = cost_held(position, seat)


@overrides(simulation.start)
def _start(position: TrainPosition, opener: int, greedy: bool) -> tuple[int, int]:
    rules.deal(position, opener)
    return opener, 0


@overrides(simulation.step)
def _step(position: TrainPosition, greedy: bool, state: int) -> int:
    seat, pips = position.to_move, whole(rules.ANY_PIPS)
    if greedy:
        pips = simulation.heaviest(position)
        if position.blank and rules.count_plays(position, whole(1)):
            pips = 1
    count = rules.count_plays(position, pips)
    is_marked = position.public >> seat & 1
    if greedy and is_marked and rules.plays(position, seat, seat) & pips >> position.ends[seat]:
        position.offered, count = 1 << seat, 1
    state, pick = below(state, count + (may_stop(position) and not greedy))
    if pick < count:
        arm, opened = rules.nth_play(position, pips, pick)
        rules.play(position, arm, opened)
    elif may_stop(position):
        rules.end_turn(position)
    elif rules.can_draw(position):
        state = simulation.shuffle_into(position, position.taken, state)
        rules.draw(position)
    else:
        rules.pass_turn(position)
    return state
