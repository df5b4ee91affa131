"""Every choice of one decision, tried on the same guesses at the hidden tiles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import Array, Floats, first_state, lowest_bit
from bonepile.bots.diominoes.evidence import Evidence, eager_share, gather
from bonepile.bots.diominoes.guessing import first_guess, next_guess
from bonepile.bots.diominoes.kernel import PASSED, SLOTS, Position, lean
from bonepile.bots.diominoes.lookahead import (
    AFTER_LENGTH,
    STOPPED,
    back_up,
    expand,
    rank_scraps,
    resolve,
)
from bonepile.bots.diominoes.network import Network, Workspace, network_for
from bonepile.bots.diominoes.odds import CHANCE, MOST_TOTAL
from bonepile.bots.diominoes.positions import position_of_view
from bonepile.rules.diominoes.moves import Lay, Scrap, Stop, Throw
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile

_PASS_LEAF = SLOTS
_LEAVES = MOST_TOTAL + 1
_WORK, _FEWEST_GUESSES, _MOST_GUESSES = 2500, 12, 40
"""A guess costs in proportion to its leaves, seats and dice, so large tables get fewer."""


class Trials(NamedTuple):
    """A leaf is where a choice leads: a total or a stop, or else a slot given up or a pass."""

    seat: int
    scores_before: NDArray[np.int32]
    eager_share: float
    """How many of the other seats seem to make every total, from 0 to 1."""
    leaves: list[int]
    values: Floats
    """By guess, leaf and seat: the expected final points of the hand."""
    to_come: Floats
    """By guess and leaf: how many of those points a seat has yet to make safe, on average."""

    def by_move(self, view: DiominoesView, worth: Floats) -> list[tuple[Move, Floats]]:
        """Given each leaf's worth on each guess, each legal move's; best first."""
        every = np.zeros((len(worth), _LEAVES))
        every[:, self.leaves] = worth
        means = every.mean(0).tolist()
        ranked = []
        for move in view.legal_moves:
            if isinstance(move, Throw):
                samples = every @ CHANCE[move.dice]
                rank = [samples.mean()]
            else:
                # A pair is worth its better scrap. Between equals, show the tile that matters less.
                leaves = sorted(_leaves_of(move, view), key=means.__getitem__, reverse=True)
                samples, rank = every[:, leaves[0]], [means[leaf] for leaf in leaves]
            ranked.append((rank, move, samples))
        ranked.sort(key=lambda entry: entry[0], reverse=True)
        return [(move, samples) for _, move, samples in ranked]

    @property
    def net_points(self) -> Floats:
        own = self.values[..., self.seat]
        others: Floats = (self.values.sum(-1) - own) / (self.values.shape[-1] - 1)
        return own - others


def try_choices(view: DiominoesView, seed: int, effort: float = 1.0) -> Trials:
    """On each guess, play out this throw for each choice and the next throw for every total."""
    seat = view.seat
    if seat is None or not view.legal_moves:
        raise IllegalMove("there is nothing to choose: it is not this seat's turn")
    positions = position_of_view(view, seat)
    evidence = gather(view, seat, positions[0])
    leaves = sorted({leaf for move in view.legal_moves for leaf in _leaves_of(move, view)})
    players = view.options.players
    usual = _WORK // (len(leaves) * players * view.options.most_dice)
    guesses = max(2, round(effort * min(max(usual, _FEWEST_GUESSES), _MOST_GUESSES)))
    values = np.zeros((guesses, len(leaves), players))
    to_come = np.zeros((guesses, len(leaves)))
    _try_choices(
        positions,
        evidence,
        0 if view.phase == "throw" else view.total,
        sum(1 << leaf for leaf in leaves),
        Workspace.zeros(1)[0],
        network_for(view.options.set),
        Position.zeros(AFTER_LENGTH),
        Position.zeros(AFTER_LENGTH),
        first_state(seed),
        values,
        to_come,
    )
    before = np.asarray(positions[0].scores_before)[:players]
    return Trials(seat, before, eager_share(evidence, players), leaves, values, to_come)


def _leaves_of(move: Move, view: DiominoesView) -> list[int]:
    match move:
        case Throw(dice):
            return list(range(dice, 6 * dice + 1))
        case Stop():
            return [STOPPED]
        case Lay(tiles):
            return [view.hand.index(tile) for tile in tiles]
        case Scrap(Tile() as tile):
            return [view.hand.index(tile)]
    return [_PASS_LEAF]


@lean
def _try_choices(
    positions: Array[Position],
    evidence: Evidence,
    total: int,
    leaves: int,
    work: Workspace,
    network: Network,
    after: Array[Position],
    further: Array[Position],
    state: int,
    values: Floats,
    to_come: Floats,
) -> None:
    """`total` is 0 when the dice have yet to be thrown."""
    position, seat = positions[0], evidence.seat
    state = first_guess(position, evidence, state)
    for guess in range(len(values)):
        state = next_guess(position, evidence, work, state)
        if total:
            rest = leaves
            position.answers[seat] = PASSED
            rank_scraps(position, work, network, after)
            while rest:
                leaf = lowest_bit(rest)
                position.answers[seat] = PASSED if leaf == _PASS_LEAF else leaf
                resolve(position, total, work, network, after, leaf)
                rest &= rest - 1
        else:
            lowest_total = lowest_bit(leaves & ~(1 << STOPPED))
            expand(position, lowest_total, position.most_dice, work, network, after)
        rest = leaves
        for column in range(values.shape[1]):
            reached = after[lowest_bit(rest)]
            back_up(reached, work, network, further)
            for other in range(position.players):
                values[guess, column, other] = reached.value[other]
                gain = reached.value[other] - reached.points[other]
                to_come[guess, column] += gain / position.players
            rest &= rest - 1
