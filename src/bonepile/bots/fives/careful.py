"""The rules of thumb of `strong`: it minds a reply in full, and remembers each draw and pass."""

from bonepile.bots.ends.club import (
    Lacks,
    chance_stuck,
    holding_chances,
    what_each_lacks,
    worth_to_own_hand,
)
from bonepile.bots.fives.replies import REACHING_THE_TARGET, likely_reply, score_of
from bonepile.rules.ends.moves import Play
from bonepile.rules.fives.view import FivesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tiles, without

# What each consideration is worth, in points.
_OWN_HAND = 0.25
_OPPONENT_STUCK = 10.0
_PARTNER_STUCK = -4.0


def choose(view: FivesView, seed: int) -> Move:
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    lacks, unseen = what_each_lacks(view), view.unseen
    return max(plays, key=lambda move: _worth(move, view, lacks, unseen))


def _worth(move: Play, view: FivesView, lacks: list[Lacks], unseen: Tiles) -> float:
    seat, players = view.to_move or 0, view.options.players
    layout, rival = view.layout.after(move, seat), (seat + 1) % players
    ends, kept = set(layout.numbers), without(view.hand, move.tile)
    worth: float = score_of(view, seat, layout)
    if not kept or worth > REACHING_THE_TARGET:
        return 2 * worth
    worth += _OWN_HAND * worth_to_own_hand(move.tile, kept, ends)
    worth += _OPPONENT_STUCK * chance_stuck(lacks[rival], ends, unseen)
    if view.options.teams:
        worth += _PARTNER_STUCK * chance_stuck(lacks[(seat + 2) % players], ends, unseen)
    return worth - likely_reply(view, rival, layout, holding_chances(lacks[rival], unseen))
