"""What a position is worth to each seat when all hands are known."""

import numpy as np

from bonepile.bots.diominoes.kernel import Tables, lean
from bonepile.bots.diominoes.lookahead import AFTER_LENGTH, back_up, favourite, rank_scraps, resolve
from bonepile.bots.diominoes.network import Mind, Network, network_for, new_mind
from bonepile.bots.diominoes.positions import table_of_hand
from bonepile.rules.diominoes.hand import DiominoesHand


def expected_points(hand: DiominoesHand, seed: int = 0) -> tuple[float, ...]:
    """Each seat's expected final points of the hand, with an expert in every seat.

    Nothing is sampled, so the seed changes nothing. The value before a throw is the exact mean of
    the values after it, for the dice that an expert would choose.
    """
    if hand.ending is not None:
        return tuple(map(float, hand.points))
    tables, pairs = table_of_hand(hand)
    players = hand.options.players
    _value(
        tables,
        0 if hand.phase == "throw" else hand.total,
        np.array([pairs.get(seat, 0) for seat in range(players)], np.int64),
        new_mind(),
        network_for(hand.options.set),
        np.repeat(tables, AFTER_LENGTH),
    )
    return tuple(tables[0]["value"][:players].tolist())


@lean
def _value(
    tables: Tables, total: int, pairs: Tables, mind: Mind, network: Network, after: Tables
) -> None:
    table = tables[0]
    if not total:
        back_up(table, mind, network, after)
        return
    rank_scraps(table, mind, network, after)
    for seat in range(table.players):
        if pairs[seat]:
            table.answers[seat] = favourite(mind, seat, pairs[seat])
    resolve(table, total, mind, network, after, total)
    tables[0] = after[total]
