"""What some moves look like without any search, in points behind the best."""

from typing import Any

import numpy as np

from bonepile.bots.draw.duel.manners import duel_move, retrace
from bonepile.bots.draw.duel.mind import appraise, new_mind
from bonepile.bots.draw.duel.outcomes import networks
from bonepile.bots.draw.duel.trials import rules_of
from bonepile.bots.draw.evidence import gather
from bonepile.bots.draw.history import history_of, kind_and_tile, opener_of, replay
from bonepile.bots.draw.playouts import appeal, kind_of_table, tastes_for
from bonepile.bots.draw.table import RIGHT_SHIFT, new_table
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Play
from bonepile.rules.moves import Move

_POINTS_AN_APPEAL = 0.4
_DRAWING_BY_CHOICE = -3.0


def network_hunches(view: DrawView, moves: list[Move]) -> Any:
    history, mind = history_of(view.events), new_mind()
    # Any shuffle that fits the view will do, since the network is told nothing hidden.
    duel = retrace(gather(view, history).shuffle, history, rules_of(view.options), view.seat or 0)
    codes, bold = [duel_move(*kind_and_tile(move)) for move in moves], view.options.drawing == "any"
    worths = np.array([appraise(networks(), mind, duel, code, int(bold)) for code in codes])
    return worths - worths.max()


def quick_hunches(view: DrawView, moves: list[Move]) -> Any:
    """By the quick player's tastes. It has none about openings."""
    leanings = np.zeros(len(moves))
    if view.ends is None:
        return leanings
    history, table = history_of(view.events), new_table(view.options)
    replay(table, gather(view, history).shuffle, history, opener_of(history, view.to_move))
    tastes, plays = tastes_for(kind_of_table(view.options)), []
    for i, move in enumerate(moves):
        if isinstance(move, Play):
            side = int(move.end == "right")
            bit = side * RIGHT_SHIFT + move.tile.other_end(view.ends[side])
            leanings[i] = _POINTS_AN_APPEAL * appeal(table, bit, tastes)
            plays.append(i)
    behind = np.full(len(moves), _DRAWING_BY_CHOICE)
    behind[plays] = leanings[plays] - leanings[plays].max()
    return behind
