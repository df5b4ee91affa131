"""Luck: the value of what chance gave, less the mean over all that it could have given.

Values are taken with every hand open. However rough they are, luck so defined averages zero.
"""

from collections.abc import Iterable, Sequence
from random import Random

from bonepile.bots.games import SEARCHES
from bonepile.coach.games import coaching
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Event
from bonepile.rules.options import Options
from bonepile.rules.tiles import full_set

_OTHER_DEALS = 400
_LOOKS = 12
"""At what came. Some values are sampled, and this one's noise is not averaged with others'."""


def luck_of_deal(before: Match, came: Hand, random: Random) -> list[float]:
    """`before` is the match with this hand yet to be dealt."""
    options, others = before.options, []
    for _ in range(_OTHER_DEALS // options.players):
        tiles = random.sample(full_set(options.set), options.players * options.tiles)
        dealt = [tuple(tiles[seat :: options.players]) for seat in range(options.players)]
        # Each seat gets each hand once, which cancels most of the sampling error.
        others += [before.deal(dealt[turn:] + dealt[:turn]) for turn in range(options.players)]
    return _luck(came, [(other.hand_in_play(), 1 / len(others)) for other in others], random)


def luck_of_event(before: Hand, event: Event, random: Random) -> list[float]:
    outcomes = coaching(before.options.game).outcomes(before, event.move)
    possible = [(before.after(event.move, each), chance) for each, chance in outcomes.items()]
    if len(possible) == 1:
        return [0.0] * before.options.players
    return _luck(before.after(event.move, event.outcome), possible, random)


def _luck(came: Hand, possible: Iterable[tuple[Hand, float]], random: Random) -> list[float]:
    expected_points = SEARCHES[came.options.game].expected_points
    gains = [0.0] * came.options.players
    for hand, weight in [(came, 1 / _LOOKS)] * _LOOKS + [(h, -chance) for h, chance in possible]:
        for seat, points in enumerate(expected_points(hand, random.getrandbits(63))):
            gains[seat] += weight * points
    return [round(each, 3) for each in net(gains, came.options)]


def between_two(gap: float, options: Options) -> float:
    """What a gap between two sides' net points does to the lead of one over the other."""
    return gap * (len(options.sides) - 1) / len(options.sides)


def net(points: Sequence[float], options: Options) -> list[float]:
    """Each seat's points, less the mean of its opponents'."""
    nets = [0.0] * options.players
    for side in options.sides:
        against = [each for seat, each in enumerate(points) if seat not in side]
        for seat in side:
            nets[seat] = points[seat] - sum(against) / len(against)
    return nets
