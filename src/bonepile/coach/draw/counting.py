"""What can be counted only by Draw's own rules."""

from bonepile.coach.ends.aid import Aid, Chances, aid_from
from bonepile.coach.ends.counting import opponents
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Play
from bonepile.rules.moves import Move
from bonepile.rules.tiles import pips


def aid(view: DrawView, seed: int) -> Aid:
    from bonepile.bots.draw.search import search  # which loads the kernels

    def estimate(seed: int) -> Chances:
        return search(view, seed).holding_chances()

    return aid_from(view, seed, estimate, by_choice=view.options.drawing == "any")


def wins_match(view: DrawView, move: Move) -> bool:
    if not isinstance(move, Play) or len(view.hand) > 1 or view.seat is None:
        return False
    options, rivals = view.options, opponents(view)
    lightest = sorted(view.unseen, key=sum)[: sum(view.counts[seat] for seat in rivals)]
    least = view.scores[view.seat] + pips(lightest)
    if options.target is not None:
        return least >= options.target
    return view.hand_number == options.hands and all(least > view.scores[seat] for seat in rivals)
