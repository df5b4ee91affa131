"""What a view says about the shuffle: how well each tile suits each place in it.

A pass is proof that nothing fitted, and the opening tile that nothing higher was dealt. A draw is
only evidence where players may draw by choice, and so is the choice of one tile over another.
"""

from typing import Annotated, NamedTuple

import numpy as np

from bonepile.bots.compiled import Array, Ints, Record, kernel, whole
from bonepile.bots.ends.history import UNKNOWN, History, Shuffle, replay
from bonepile.bots.ends.kernel import DRAW, HIGH, INDEX, LOW, PASS, SEATS, Position
from bonepile.rules.ends.view import EndsView

NO_SEAT = SEATS
"""Owns the places that are still in the boneyard."""
POSSIBLE, DISPROVED, IMPOSSIBLE = range(3)
"""A disproved tile could be held, but its player would have broken a rule."""

# Logs of how much likelier a play is if its player also held a tile that ...
_FITTED, _FITTED_DOUBLE, _EACH_PIP_HEAVIER = -0.55, -0.55, -0.04
_FOLLOWS_UP = 0.25
_SMALL_HAND = 7
_DRAWS_WEIGHED = 62


class Clue(Record):
    """Of a tile in a place."""

    weight: Annotated[float, np.float32]
    """The log of its likelihood."""
    verdict: Annotated[int, np.int16]
    is_needed: Annotated[int, np.int16]
    """Whether it would explain why the hand is not blocked."""
    draws: int
    """The mask of those that it would have made needless."""


class Evidence(NamedTuple):
    shuffle: Shuffle
    """One that has every played tile where it could have been. It may yet be disproved."""
    owners: Ints
    """For each place, its seat."""
    in_doubt: Ints
    """The places whose tile is not known, seat by seat, and the boneyard's last."""
    clues: Array[Clue]
    """By place and tile."""
    same_turn: int
    """The mask of the draws that directly followed another."""
    needs_a_fit: bool


def gather(view: EndsView, history: History, position: Position, by_choice: bool) -> Evidence:
    """The hand is replayed in `position`. `by_choice`: whether one who can play may draw."""
    options, unseen = view.options, [INDEX[tile] for tile in view.unseen]
    owners = [seat for seat in range(options.players) for _ in range(options.tiles)]
    arrivals = [0] * len(owners)
    shuffle, settled = [UNKNOWN] * len(owners), set()
    for time, (seat, action, tile, *_) in enumerate(np.asarray(history).tolist()):
        if action == DRAW:
            owners.append(seat)
            arrivals.append(time + 1)
            shuffle.append(tile if seat == view.seat else UNKNOWN)
        elif tile != UNKNOWN and tile not in shuffle:
            free = [p for p, owner in enumerate(owners) if owner == seat and shuffle[p] == UNKNOWN]
            shuffle[free[-1]] = tile
            if owners.count(seat) == options.tiles:  # before any draw, so it was dealt
                settled.add(free[-1])

    own = [INDEX[tile] for tile in view.hand if INDEX[tile] not in shuffle]
    owners += [NO_SEAT] * view.boneyard
    arrivals += [len(history)] * view.boneyard
    shuffle += [UNKNOWN] * view.boneyard
    for place, owner in enumerate(owners):
        if shuffle[place] == UNKNOWN:
            shuffle[place] = (own if owner == view.seat else unseen).pop()

    in_doubt = [p for p, owner in enumerate(owners) if owner != view.seat and p not in settled]
    in_doubt.sort(key=owners.__getitem__)
    tiles, seats = np.array(shuffle, np.uint8), np.array(owners)
    replay(position, tiles, history)
    clues = np.zeros((len(tiles), max(shuffle) + 1), Clue.stored)
    undealt = np.zeros(len(INDEX), bool)
    undealt[[INDEX[tile] for tile in view.dealt_to_nobody]] = True
    same_turn = _find_clues(clues, tiles, seats, np.array(arrivals), history, undealt, by_choice)
    if needed := _some_held(view):
        clues["is_needed"][np.ix_(seats != NO_SEAT, needed)] = 1
    return Evidence(tiles, seats, np.array(in_doubt, np.int64), clues, same_turn, bool(needed))


def _some_held(view: EndsView) -> list[int]:
    """Unseen tiles of which somebody must hold one, or else the hand would be blocked."""
    numbers = set(view.layout.numbers)
    if view.drawable or view.to_move is None or not all(map(numbers.isdisjoint, view.hand)):
        return []
    return [INDEX[tile] for tile in view.unseen if not numbers.isdisjoint(tile)]


@kernel
def _find_clues(
    clues: Array[Clue],
    tiles: Shuffle,
    owners: Array[int],
    arrivals: Array[int],
    history: History,
    undealt: Array[bool],
    by_choice: bool,
) -> int:
    """Fill in the clues, and return the mask of the draws that directly followed another."""
    bits, same_turn, bit = np.zeros(len(history), np.int64), 0, 1 << _DRAWS_WEIGHED
    for time in range(len(history) - 1, -1, -1):
        if history[time].action == DRAW:
            bits[time], bit = bit, bit >> 1
            same_turn |= bits[time] * (time > 0 and history[time - 1].action == DRAW)

    # A choice from a large hand says little about any one tile in it.
    held, telling = np.zeros(NO_SEAT + 1), np.ones(len(history))
    for place in range(len(owners)):
        held[owners[place]] += arrivals[place] == 0
    for time, step in enumerate(history):
        telling[time] = min(_SMALL_HAND / held[step.seat], 1.0) ** 2
        held[step.seat] += 1 if step.action == DRAW else 0 if step.tile == UNKNOWN else -1

    for tile in tiles:
        high, low = whole(HIGH[tile]), whole(LOW[tile])
        player, departure = NO_SEAT, len(history)
        for time in range(len(history)):
            if history[time].tile == tile and history[time].action != DRAW:
                player, departure = history[time].seat, time
        for place in range(len(owners)):
            clue, seat = clues[place, tile], owners[place]
            if player != NO_SEAT and (player != seat or arrivals[place] > departure):
                clue.verdict = IMPOSSIBLE
                continue
            if seat != NO_SEAT and arrivals[place] == 0 and undealt[tile]:
                clue.verdict = DISPROVED
            for time in range(arrivals[place], departure):
                step = history[time]
                if step.seat != seat:
                    continue
                fits = step.faced & (1 << high | 1 << low) != 0
                if step.action == DRAW and by_choice:
                    clue.draws |= bits[time] * fits
                elif step.action in (DRAW, PASS):
                    clue.verdict |= DISPROVED * fits
                elif step.action >= 0 and (time == 0 or history[time - 1].action != DRAW):
                    pips = whole(HIGH[step.tile] + LOW[step.tile])
                    log = _FITTED + _FITTED_DOUBLE * (high == low)
                    log += _EACH_PIP_HEAVIER * (high + low - pips)
                    log = log * fits + _FOLLOWS_UP * (pips - step.covered in (high, low))
                    clue.weight += log * telling[time]
    return same_turn
