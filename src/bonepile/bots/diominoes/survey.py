"""Every choice of one decision, tried on the same guesses at the hidden tiles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import first_state, lowest_bit
from bonepile.bots.diominoes.beliefs import first_guess, next_guess
from bonepile.bots.diominoes.evidence import Evidence, eager_share, gather
from bonepile.bots.diominoes.kernel import PASSED, SLOTS, Tables, lean
from bonepile.bots.diominoes.lookahead import (
    AFTER_LENGTH,
    STOPPED,
    back_up,
    expand,
    rank_scraps,
    resolve,
)
from bonepile.bots.diominoes.network import Mind, Network, network_for, new_mind
from bonepile.bots.diominoes.odds import CHANCE, MOST_TOTAL
from bonepile.bots.diominoes.positions import table_of_view
from bonepile.rules.diominoes.moves import Lay, Scrap, Stop, Throw
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.errors import IllegalMove
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile

Floats = NDArray[np.float64]
_PASS_LEAF = SLOTS
_LEAVES = MOST_TOTAL + 1
_WORK, _FEWEST_GUESSES, _MOST_GUESSES = 2500, 12, 40
"""A guess costs in proportion to its leaves, seats and dice, so large tables get fewer."""


class Survey(NamedTuple):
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


def survey(view: DiominoesView, seed: int, effort: float = 1.0) -> Survey:
    """On each guess, play out this throw for each choice and the next throw for every total."""
    seat = view.seat
    if seat is None or not view.legal_moves:
        raise IllegalMove("there is nothing to choose: it is not this seat's turn")
    tables = table_of_view(view, seat)
    evidence = gather(view, seat, tables[0])
    leaves = sorted({leaf for move in view.legal_moves for leaf in _leaves_of(move, view)})
    players = view.options.players
    usual = _WORK // (len(leaves) * players * view.options.most_dice)
    guesses = max(2, round(effort * min(max(usual, _FEWEST_GUESSES), _MOST_GUESSES)))
    values = np.zeros((guesses, len(leaves), players))
    to_come = np.zeros((guesses, len(leaves)))
    _survey(
        tables,
        evidence,
        0 if view.phase == "throw" else view.total,
        sum(1 << leaf for leaf in leaves),
        new_mind(),
        network_for(view.options.set),
        np.repeat(tables, AFTER_LENGTH),
        np.repeat(tables, AFTER_LENGTH),
        first_state(seed),
        values,
        to_come,
    )
    before = tables[0]["scores_before"][:players]
    return Survey(seat, before, eager_share(evidence, players), leaves, values, to_come)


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
def _survey(
    tables: Tables,
    evidence: Evidence,
    total: int,
    leaves: int,
    mind: Mind,
    network: Network,
    after: Tables,
    further: Tables,
    state: int,
    values: Floats,
    to_come: Floats,
) -> None:
    """`total` is 0 when the dice have yet to be thrown."""
    table, seat = tables[0], evidence.seat
    state = first_guess(table, evidence, state)
    for guess in range(len(values)):
        state = next_guess(table, evidence, mind, state)
        if total:
            rest = leaves
            table.answers[seat] = PASSED
            rank_scraps(table, mind, network, after)
            while rest:
                leaf = lowest_bit(rest)
                table.answers[seat] = PASSED if leaf == _PASS_LEAF else leaf
                resolve(table, total, mind, network, after, leaf)
                rest &= rest - 1
        else:
            lowest_total = lowest_bit(leaves & ~(1 << STOPPED))
            expand(table, lowest_total, table.most_dice, mind, network, after)
        rest = leaves
        for column in range(values.shape[1]):
            reached = after[lowest_bit(rest)]
            back_up(reached, mind, network, further)
            for other in range(table.players):
                values[guess, column, other] = reached.value[other]
                gain = reached.value[other] - reached.points[other]
                to_come[guess, column] += gain / table.players
            rest &= rest - 1
