"""A good regular: takes points, counts what the unseen tiles could score in reply, keeps a play."""

from bonepile.bots.ends.casual import just_lacked, worth
from bonepile.bots.fives.casual import A_PIP_SHED
from bonepile.bots.fives.replies import REACHING_THE_TARGET, likely_reply, score_of
from bonepile.rules.ends.moves import Play
from bonepile.rules.fives.view import FivesView
from bonepile.rules.moves import Move

_A_POINT_IN_REPLY = 0.5
"""Beside a point of its own, which it is sure of."""


def choose(view: FivesView, seed: int) -> Move:
    """It takes every unseen tile to be as likely held as any other, whoever drew on what."""
    seat, unseen, lacked = view.to_move or 0, view.unseen, just_lacked(view)
    rival = (seat + 1) % view.options.players
    chances = dict.fromkeys(unseen, view.counts[rival] / len(unseen))

    def merit(move: Play) -> float:
        layout = view.layout.after(move, seat)
        score = score_of(view, seat, layout)
        if len(view.hand) == 1 or score > REACHING_THE_TARGET:
            return 2 * score
        reply = likely_reply(view, rival, layout, chances)
        return score + A_PIP_SHED * worth(move, view, lacked) - _A_POINT_IN_REPLY * reply

    return max((move for move in view.legal_moves if isinstance(move, Play)), key=merit)
