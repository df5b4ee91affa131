"""What a view says about the shuffle: how well each tile suits each place in it.

A pass is proof that nothing fitted, and the opening tile that nothing higher was dealt. A draw is
only evidence where players may draw by choice, and so is the choice of one tile over another.
"""

from typing import Any, NamedTuple

import numpy as np

from bonepile.bots.compiled import kernel, whole
from bonepile.bots.draw.history import UNKNOWN, History, Shuffle, kind_and_tile
from bonepile.bots.draw.table import DRAW, HIGH, LEFT, LOW, OPEN, PASS, RANK, index_of
from bonepile.rules.draw.hand import DrawView

NO_SEAT = 8
"""Owns the places that are still in the boneyard."""
POSSIBLE, DISPROVED, IMPOSSIBLE = range(3)
"""A disproved tile could be held, but its player would have broken a rule."""
CLUE = np.dtype([("weight", np.float32), ("verdict", np.int32), ("draws", np.int64)])
"""Of a tile in a place: the log of its likelihood, and a mask of the draws that it would have
made needless."""

# Logs of how much likelier a play is if its player also held a tile that ...
_FITTED, _FITTED_DOUBLE, _EACH_PIP_HEAVIER = -0.55, -0.55, -0.04
_FOLLOWS_UP = 0.25
_SMALL_HAND = 7
_DRAWS_WEIGHED = 62


class Evidence(NamedTuple):
    shuffle: Shuffle
    """One that has every played tile where it could have been. It may yet be disproved."""
    owners: Any
    """For each place, its seat."""
    open_places: Any
    """Those whose tile is in doubt, the boneyard's last."""
    clues: Any
    """By place and tile."""
    same_turn: int
    """The mask of the draws that directly followed another."""


def gather(view: DrawView, history: History) -> Evidence:
    options, unseen = view.options, [index_of(tile) for tile in view.unseen]
    owners = [seat for seat in range(options.players) for _ in range(options.tiles)]
    arrivals = [0] * len(owners)
    shuffle, settled = [UNKNOWN] * len(owners), set()
    for time, (seat, kind, tile, _, _) in enumerate(history.tolist()):
        if kind == DRAW:
            owners.append(seat)
            arrivals.append(time + 1)
            shuffle.append(tile if seat == view.seat else UNKNOWN)
        elif kind != PASS and tile not in shuffle:
            free = [p for p, owner in enumerate(owners) if owner == seat and shuffle[p] == UNKNOWN]
            shuffle[free[-1]] = tile
            if owners.count(seat) == options.tiles:  # before any draw, so it was dealt
                settled.add(free[-1])

    own = [tile for tile in map(index_of, view.hand) if tile not in shuffle]
    owners += [NO_SEAT] * view.boneyard
    arrivals += [len(history)] * view.boneyard
    shuffle += [UNKNOWN] * view.boneyard
    for place, owner in enumerate(owners):
        if shuffle[place] == UNKNOWN:
            shuffle[place] = (own if owner == view.seat else unseen).pop()

    in_doubt = [p for p, owner in enumerate(owners) if owner != view.seat and p not in settled]
    seats, clues = np.array(owners), np.zeros((len(owners), len(owners)), CLUE)
    same_turn = _find_clues(
        clues, seats, np.array(arrivals), history, _highest_rank(view), options.drawing == "any"
    )
    return Evidence(np.array(shuffle, np.uint8), seats, np.array(in_doubt), clues, same_turn)


def _highest_rank(view: DrawView) -> int:
    """That a dealt tile can have."""
    first_moves = [event.move for event in view.events[:1]] or view.legal_moves
    if view.highest_opens and first_moves:
        return int(RANK[kind_and_tile(first_moves[0])[1]])
    return int(RANK.max())


@kernel
def _find_clues(
    clues: Any, owners: Any, arrivals: Any, history: History, highest_rank: int, by_choice: bool
) -> int:
    """Fill in the clues, and return the mask of the draws that directly followed another."""
    bits, same_turn, bit = np.zeros(len(history), np.int64), 0, 1 << _DRAWS_WEIGHED
    for time in range(len(history) - 1, 0, -1):
        if history[time].kind == DRAW:
            bits[time], bit = bit, bit >> 1
            same_turn |= bits[time] * (history[time - 1].kind == DRAW)

    # A choice from a large hand says little about any one tile in it.
    held, telling = np.zeros(NO_SEAT + 1), np.ones(len(history))
    for place in range(len(owners)):
        held[owners[place]] += arrivals[place] == 0
    for time, event in enumerate(history):
        telling[time] = min(_SMALL_HAND / held[event.seat], 1.0) ** 2
        held[event.seat] += 1 if event.kind == DRAW else 0 if event.kind == PASS else -1

    for tile in range(len(owners)):
        high, low = whole(HIGH[tile]), whole(LOW[tile])
        player, departure = NO_SEAT, len(history)
        for time in range(len(history)):
            if history[time].tile == tile and history[time].kind != DRAW:
                player, departure = history[time].seat, time
        for place in range(len(owners)):
            clue, seat = clues[place, tile], owners[place]
            if player != NO_SEAT and (player != seat or arrivals[place] > departure):
                clue.verdict = IMPOSSIBLE
                continue
            if seat != NO_SEAT and arrivals[place] == 0 and RANK[tile] > highest_rank:
                clue.verdict = DISPROVED
            for time in range(arrivals[place], departure):
                event = history[time]
                if event.seat != seat or event.kind == OPEN:
                    continue
                fits = event.left in (high, low) or event.right in (high, low)
                if event.kind == DRAW and by_choice:
                    clue.draws |= bits[time] * fits
                elif event.kind in (DRAW, PASS):
                    clue.verdict |= DISPROVED * fits
                elif history[time - 1].kind != DRAW:
                    pips = whole(HIGH[event.tile] + LOW[event.tile])
                    opened = pips - (event.left if event.kind == LEFT else event.right)
                    weight = _FITTED + _FITTED_DOUBLE * (high == low)
                    weight += _EACH_PIP_HEAVIER * (high + low - pips)
                    weight = weight * fits + _FOLLOWS_UP * (opened in (high, low))
                    clue.weight += weight * telling[time]
    return same_turn
