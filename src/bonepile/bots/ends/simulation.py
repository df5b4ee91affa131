"""Millions of hands between simple players, for statistics."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bonepile.bots.batch import Batch
from bonepile.bots.compiled import Array, below, first_state, lowest_bit, unsigned, whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.kernel import ENDINGS, HIGH, LOW, NOBODY, RANK, Position
from bonepile.bots.ends.overriding import generic
from bonepile.bots.parts import FastSimulation
from bonepile.rules.ends.options import EndsOptions
from bonepile.rules.errors import OptionError
from bonepile.rules.words import quoted, suggestion

LEVELS = ("random", "greedy")
_POINT = 32
"""To `greedy`, in pips: more than any tile has."""
PlayHands = Callable[[Any, int, bool, int, Any], None]


def fast_simulation(
    new_position: Callable[[Any], Position],
    endings: tuple[str, ...] = ENDINGS,
    play: PlayHands | None = None,
) -> FastSimulation:
    """Of the first hands of a game's matches, given how to make a position from its options."""

    def play_hands(options: EndsOptions, level: str, seed: int, count: int) -> Batch:
        opener = NOBODY if options.first_opener is None else options.first_opener
        return simulate(new_position(options), opener, level, seed, count, endings, play)

    return FastSimulation(LEVELS, play_hands)


def simulate(
    position: Position,
    opener: int,
    level: str,
    seed: int,
    count: int,
    names: tuple[str, ...] = ENDINGS,
    play: PlayHands | None = None,
) -> Batch:
    """With one kind of player in every seat. If the opener is NOBODY, the highest tile opens.

    `names` are those of the game's endings, and `play` is its faster form of `play_any_hands`.
    """
    if level not in LEVELS:
        raise OptionError.of("unknown_bot", name=quoted(level), hint=suggestion(level, LEVELS))
    endings, openers, moves = np.empty((3, count), np.int32)
    batch = Batch(names, endings, openers, moves, np.empty((count, position.players), np.int32))
    (play or play_any_hands)(position, opener, level == "greedy", first_state(seed), batch[1:])
    return batch


@generic
def points_for(position: Position, arm: int, opened: int) -> int:
    """What a play scores at once. `greedy` takes the most, and of equals the heaviest tile."""
    return 0


@generic
def points_for_opening(position: Position, tile: int) -> int:
    return 0


@generic
def play_any_hands(
    position: Position, opener: int, greedy: bool, state: int, out: tuple[Array[int], ...]
) -> None:
    endings, openers, moves, points = out
    for hand in range(len(endings)):
        for place in range(position.players * position.tiles):
            state = shuffle_into(position, place, state)
        openers[hand], made = start(position, opener, greedy)
        while rules.ending(position) == rules.IN_PLAY:
            state = step(position, greedy, state)
            made += 1
        endings[hand], moves[hand] = rules.ending(position), made
        rules.settle(position)
        for seat in range(position.players):
            points[hand, seat] = position.points[seat]


@generic
def start(position: Position, opener: int, greedy: bool) -> tuple[int, int]:
    """Deal and open. Returns the seat that began, and how many moves that took."""
    if opener == NOBODY:
        best = 0
        for place in range(position.players * position.tiles):
            best = max(best, RANK[position.order[place]] << 7 | place)
        place = best & 127
        rules.deal(position, place // position.tiles)
    else:
        rules.deal(position, opener)
        place, most = opener * position.tiles, -1  # any tile, since they lie in no order
        for other in range(place, place + position.tiles * greedy):
            tile = whole(position.order[other])
            gain = _POINT * points_for_opening(position, tile) + whole(HIGH[tile] + LOW[tile])
            place, most = (other, gain) if gain > most else (place, most)
    rules.open_with(position, whole(position.order[place]))
    return place // position.tiles, 1


@generic(forceinline=True)
def step(position: Position, greedy: bool, state: int) -> int:
    if greedy:
        state, arm, opened = _best_score(position, state)
        if arm >= 0:
            rules.play(position, arm, opened)
            return state
    pips = heaviest(position) if greedy else whole(rules.ANY_PIPS)
    count = rules.count_plays(position, pips)
    if count:
        state, pick = below(state, count)
        arm, opened = rules.nth_play(position, pips, pick)
        rules.play(position, arm, opened)
    elif rules.can_draw(position):
        state = shuffle_into(position, position.taken, state)
        rules.draw(position)
    else:
        rules.pass_turn(position)
    return state


@generic
def shuffle_into(position: Position, place: int, state: int) -> int:
    """One step of a shuffle: any of the tiles from this place on comes to lie here."""
    state, ahead = below(state, position.set_size - place)
    here, there = unsigned(place), unsigned(place + ahead)
    position.order[here], position.order[there] = position.order[there], position.order[here]
    return state


@generic
def heaviest(position: Position) -> int:
    """The pips of the heaviest tile that fits, as a mask."""
    pips = 0
    for arm in range(len(position.ends)):
        pips |= rules.plays(position, position.to_move, arm) << position.ends[arm]
    while pips & pips - 1:
        pips &= pips - 1
    return pips


@generic
def _best_score(position: Position, state: int) -> tuple[int, int, int]:
    """The next state, and one of the best plays that score. Its arm is -1 if there is none."""
    best_arm, best_opened, most, ties = -1, 0, 0, 0
    for arm in range(len(position.ends)):
        numbers = rules.plays(position, position.to_move, arm)
        while numbers:
            opened, numbers = lowest_bit(numbers), numbers & numbers - 1
            points = points_for(position, arm, opened)
            gain = _POINT * points + position.ends[arm] + opened
            if points and gain >= most:
                most, ties = gain, 1 + ties * (gain == most)
                state, lot = below(state, ties)
                best_arm, best_opened = (best_arm, best_opened) if lot else (arm, opened)
    return state, best_arm, best_opened
