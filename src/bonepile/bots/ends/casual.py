"""A player who minds its own tiles, counts none, and remembers only the next seat's last turn."""

from bonepile.bots.ends.club import worth_to_own_hand
from bonepile.rules.ends.moves import Draw, Pass, Play
from bonepile.rules.ends.view import EndsView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import without

_OPPONENT_STUCK = 12.0
"""In pips shed."""


def choose(view: EndsView, seed: int) -> Move:
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if len(plays) == 1:
        return plays[0]
    lacked = just_lacked(view)
    return max(plays, key=lambda play: worth(play, view, lacked))


def worth(play: Play, view: EndsView, lacked: set[int]) -> float:
    ends = set(view.layout.after(play, view.to_move or 0).numbers)
    own = worth_to_own_hand(play.tile, without(view.hand, play.tile), ends)
    return own + _OPPONENT_STUCK * len(ends & lacked) / len(ends)


def just_lacked(view: EndsView) -> set[int]:
    """The numbers on which the next seat drew or passed in its last turn."""
    rival, last = ((view.to_move or 0) + 1) % view.options.players, None
    lacked: set[int] = set()
    for (seat, move, _), layout in view.events_with_layouts():
        if seat == rival and isinstance(move, Draw | Pass):
            lacked = {arm.number for arm in layout.open_to(seat)}
        elif seat == rival != last:
            lacked = set()
        last = seat
    return lacked
