"""A whole match to search in, made from one seat's view."""

from random import Random

from bonepile.envs.chances import chances
from bonepile.rules.chance import Chance, whole_seed
from bonepile.rules.errors import IllegalMove
from bonepile.rules.match import Match, Setup
from bonepile.rules.view import View


def guess_match(view: View, seed: int | None = None) -> Match:
    """A match that gives this view, with the hidden tiles guessed and luck of its own to come."""
    random = Random(None if seed is None else whole_seed(seed))
    # Not the seed itself, which may by accident be that of the real match.
    match = before_hand_of(view, Chance(random.randbytes(32)))
    dealt, events = chances(view.game).guess(view, random)
    match = match.deal(dealt)
    for _, move, outcome in events:
        match = match.after(move, outcome)
    return match


def before_hand_of(view: View, chance: Chance) -> Match:
    """The view's match as it stood before the hand in play was dealt."""
    if view.seat is None or view.to_move is None:
        raise IllegalMove("a guess needs a seat's view of a hand in play")
    seats = range(view.options.players)
    banked = tuple(sum(hand.points[seat] for hand in view.finished) for seat in seats)
    return Match(Setup.of(view.options, view.names), view.finished, banked, None, chance)
