"""How a hand should end, told by one who sees every hand. The coach measures luck with it."""

from typing import Any

import numpy as np

from bonepile.bots.compiled import first_state, kernel
from bonepile.bots.draw.duel.manners import retrace
from bonepile.bots.draw.duel.mind import Mind, judge, new_mind
from bonepile.bots.draw.duel.network import POINTS_A_UNIT
from bonepile.bots.draw.duel.outcomes import KNOTS, networks
from bonepile.bots.draw.duel.position import Rules, moved
from bonepile.bots.draw.duel.trials import best_move, is_duel, rules_of
from bonepile.bots.draw.history import (
    History,
    Shuffle,
    history_of,
    opener_of,
    replay,
    shuffle_of,
)
from bonepile.bots.draw.playouts import kind_of_table, play_out, tastes_for
from bonepile.bots.draw.simulation import shuffle_into
from bonepile.bots.draw.table import index_of, new_table, open_with, side_of
from bonepile.rules.draw.hand import DrawHand
from bonepile.rules.ends.layout import opening_rank

_MOVES_PLAYED_OUT = 3000
_RAMP_POINTS = np.tile(np.diff(KNOTS), 2)
_NONE = -1


def expected_points(hand: DrawHand, seed: int) -> tuple[float, ...]:
    """Each seat's expected points at the end of the hand, with the boneyard in random order."""
    if hand.ending is not None:
        return tuple(map(float, hand.points))
    history = history_of(hand.events)
    shuffle = shuffle_of(hand, history)
    if is_duel(hand.options):
        return _judged(hand, shuffle, history)
    tables = np.array([new_table(hand.options)] * 2)
    replay(tables[0], shuffle, history, opener_of(history, hand.to_move))
    opening = (
        _NONE if hand.layout.arms else index_of(max(hand.held[hand.to_move], key=opening_rank))
    )
    playouts = _MOVES_PLAYED_OUT // (sum(map(len, hand.held)) + len(hand.boneyard) // 2 + 4)
    tastes = tastes_for(kind_of_table(hand.options))
    return tuple(_mean_points(tables, opening, tastes, playouts, first_state(seed)).tolist())


def _judged(hand: DrawHand, shuffle: Shuffle, history: History) -> tuple[float, ...]:
    mind, bold = new_mind(), int(hand.options.drawing == "any")
    opening = index_of(hand.must_open) if hand.must_open and not hand.layout.arms else _NONE
    rules = rules_of(hand.options)
    _judge_next_move(networks(), mind, shuffle, history, rules, hand.to_move, opening, bold)
    outputs = mind["work"]["outputs"]
    net = POINTS_A_UNIT * float(outputs[0])
    both = max(float(outputs[1 : 1 + len(_RAMP_POINTS)] @ _RAMP_POINTS), abs(net))
    mover, other = (both + net) / 2, (both - net) / 2
    return (other, mover) if hand.to_move else (mover, other)


@kernel
def _judge_next_move(
    networks: Any,
    mind: Mind,
    shuffle: Shuffle,
    history: History,
    rules: Rules,
    seat: int,
    opening: int,
    bold: int,
) -> None:
    duel = retrace(shuffle, history, rules, seat)
    move = best_move(networks, mind, duel, bold) if opening == _NONE else opening
    judge(networks, mind, moved(duel, move), move, bold, bold)


@kernel
def _mean_points(tables: Any, opening: int, tastes: Any, playouts: int, state: int) -> Any:
    start, table = tables[0], tables[1]
    if opening != _NONE:
        open_with(start, opening)
    means = np.zeros(start.players)
    for _ in range(playouts):
        tables[1] = start
        for place in range(table.taken, table.size * (table.reserve < table.size)):
            state = shuffle_into(table, place, state)
        winner, points = play_out(table, tastes)
        for seat in range(table.players):
            means[seat] += points * (side_of(table, seat) == winner) / playouts
    return means
