"""Compile what playing on needs beyond the search."""

from bonepile.bots.continuing.games import CONTINUERS
from bonepile.rules.view import View


def rehearse_continuing(view: View) -> None:
    """Play one guess to its end."""
    continuer = CONTINUERS[view.game](view, 0)
    hand = continuer.next_guess()
    continuer.restart()
    while hand.ending is None:
        legal = hand.legal_moves()
        hand = continuer.after(hand, continuer.choose(hand, legal) if legal[1:] else legal[0])
