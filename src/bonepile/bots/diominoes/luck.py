"""What a position is worth to each seat when all hands are known."""

import numpy as np

from bonepile.bots.compiled import Array, Ints
from bonepile.bots.diominoes.kernel import Position, lean
from bonepile.bots.diominoes.lookahead import (
    AFTER_LENGTH,
    back_up,
    best_scrap,
    rank_scraps,
    resolve,
)
from bonepile.bots.diominoes.network import Network, Workspace, network_for
from bonepile.bots.diominoes.positions import position_of_hand
from bonepile.rules.diominoes.hand import DiominoesHand


def expected_points(hand: DiominoesHand, seed: int = 0) -> tuple[float, ...]:
    """Each seat's expected final points of the hand, with an expert in every seat.

    Nothing is sampled, so the seed changes nothing. The value before a throw is the exact mean of
    the values after it, for the dice that an expert would choose.
    """
    if hand.ending is not None:
        return tuple(map(float, hand.points))
    positions, pairs = position_of_hand(hand)
    players = hand.options.players
    _value(
        positions,
        0 if hand.phase == "throw" else hand.total,
        np.array([pairs.get(seat, 0) for seat in range(players)], np.int64),
        Workspace.zeros(1)[0],
        network_for(hand.options.set),
        Position.zeros(AFTER_LENGTH),
    )
    return tuple(np.asarray(positions[0].value)[:players].tolist())


@lean
def _value(
    positions: Array[Position],
    total: int,
    pairs: Ints,
    work: Workspace,
    network: Network,
    after: Array[Position],
) -> None:
    position = positions[0]
    if not total:
        back_up(position, work, network, after)
        return
    rank_scraps(position, work, network, after)
    for seat in range(position.players):
        if pairs[seat]:
            position.answers[seat] = best_scrap(work, seat, pairs[seat])
    resolve(position, total, work, network, after, total)
    positions[0] = after[total]
