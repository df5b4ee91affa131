"""What the player network thinks of some moves, without any search."""

from typing import Any

import numpy as np

from bonepile.bots.draw.duel.manners import duel_move, retrace
from bonepile.bots.draw.duel.mind import appraise, new_mind
from bonepile.bots.draw.duel.outcomes import networks
from bonepile.bots.draw.duel.trials import rules_of
from bonepile.bots.draw.evidence import gather
from bonepile.bots.draw.history import history_of, kind_and_tile
from bonepile.rules.draw.view import DrawView
from bonepile.rules.moves import Move


def hunches(view: DrawView, moves: list[Move]) -> Any:
    """In points behind the best, whatever the score of the match."""
    history, mind = history_of(view.events), new_mind()
    # Any shuffle that fits the view will do, since the network is told nothing hidden.
    duel = retrace(gather(view, history).shuffle, history, rules_of(view.options), view.seat or 0)
    codes, bold = [duel_move(*kind_and_tile(move)) for move in moves], view.options.drawing == "any"
    worths = np.array([appraise(networks(), mind, duel, code, int(bold)) for code in codes])
    return worths - worths.max()
