"""Luck: the value of what chance gave, less the mean over all that it could have given.

Values are taken with every hand open. However rough they are, luck so defined averages zero.
"""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from bonepile.bots.games import SEARCHES
from bonepile.coach.games import COACHINGS
from bonepile.rules.games import scoring_of
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Event, Outcome
from bonepile.rules.options import Options
from bonepile.rules.tiles import full_set

_OTHER_DEALS = 400
_LOOKS = 12
"""At what came. Some values are sampled, and this one's noise is not averaged with others'."""


def luck_of_deal(before: Match, came: Hand, random: Random) -> list[float]:
    """`before` is the match with this hand yet to be dealt."""
    options, others = before.options, []
    pool = [tile for tile in full_set(options.set) if tile not in options.set_aside(came.number)]
    for _ in range(_OTHER_DEALS // options.players):
        tiles = random.sample(pool, options.players * options.tiles)
        dealt = [tuple(tiles[seat :: options.players]) for seat in range(options.players)]
        # Each seat gets each hand once, which cancels most of the sampling error.
        others += [before.deal(dealt[turn:] + dealt[:turn]) for turn in range(options.players)]
    return _luck(came, [(other.hand_in_play(), 1 / len(others)) for other in others], random)


def luck_of_event(before: Hand, event: Event, random: Random) -> list[float]:
    outcomes = defaultdict[Outcome, float](float)
    for outcome, chance in before.odds(event.move).items():
        outcomes[COACHINGS[before.options.game].plainest_outcome(outcome)] += chance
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
    return [round(each, 3) for each in scoring_of(came.options).net(gains)]


def between_two(gap: float, options: Options) -> float:
    """What a gap between two sides' net points does to the lead of one over the other."""
    return gap * (len(options.sides) - 1) / len(options.sides)
