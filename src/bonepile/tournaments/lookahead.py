"""Choosing a round that leaves room for the later ones.

Six players can use up their opponents so that, after three rounds, those who have not met form two
triangles: then round 4 must have a rematch. So once few pairs are left, a round is accepted only
if the rounds after it can be planned.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Set
from itertools import chain
from random import Random

from bonepile.tournaments.matching import Costs, Pair, cheapest_pairs, total_cost

Plan = list[list[Pair]]

_MOST_PAIRS = 520
"""With more than this left to meet, planning is slow, and the end is far off."""
_EFFORT = 12_000
"""Shared out among the tries at one plan, by their size."""
_MOST_TRIES = 60
_ALTERNATIVES = 6


def keeping_rematches_away(costs: Costs, unmet: Set[Pair], random: Random) -> list[Pair]:
    """The cheapest round found that allows the most further rounds in which all pairs are new."""
    best = cheapest_pairs(costs, random)
    degrees = _degrees(unmet)
    # While everybody has half the field still to meet, there is always a way.
    if not unmet >= set(best) or min(degrees.values()) > len(best) or len(unmet) > _MOST_PAIRS:
        return best

    def plan(left: Set[Pair]) -> Plan:
        counts = _degrees(left)
        most = min(counts[each] for each in degrees)
        return _best_plan(left, lambda lots: _full_rounds(left, len(best), lots), most, max)

    return _first_as_good(costs, best, unmet, plan, max, min(degrees.values()), random)


def finishing_soonest(costs: Costs, random: Random) -> list[Pair]:
    """The cheapest round found after which the other pairs can all meet in the fewest rounds."""
    best = cheapest_pairs(costs, random)
    if len(costs) > _MOST_PAIRS:
        return best

    def plan(left: Set[Pair]) -> Plan:
        return _best_plan(left, lambda lots: _all_rounds(left, lots), fewest_rounds(left), min)

    unmet = costs.keys()
    return _first_as_good(costs, best, unmet, plan, min, fewest_rounds(unmet), random)


def fewest_rounds(pairs: Set[Pair]) -> int:
    """These pairs cannot all meet in fewer."""
    if not (degrees := _degrees(pairs)):
        return 0
    return max(*degrees.values(), -(-len(pairs) // (len(degrees) // 2)))


def busiest_first(pairs: Set[Pair]) -> dict[Pair, tuple[int, ...]]:
    """Costs that seat those who have the most matches still to play."""
    degrees = _degrees(pairs)
    return {pair: (-degrees[pair[0]] - degrees[pair[1]],) for pair in sorted(pairs)}


def _first_as_good(
    costs: Costs,
    best: list[Pair],
    unmet: Set[Pair],
    plan: Callable[[Set[Pair]], Plan],
    better: Callable[[int, int], int],
    ideal: int,
    random: Random,
) -> list[Pair]:
    """`better` picks between two numbers of rounds, and none is better than `ideal`."""
    with_best = 1 + len(plan(unmet - set(best)))
    if with_best == ideal:
        return best
    planned = plan(unmet)
    if better(with_best, len(planned)) == with_best:
        return best
    fallback = min(planned, key=lambda pairs: total_cost(costs, pairs))
    others = [
        cheapest_pairs({pair: cost for pair, cost in costs.items() if pair != banned}, random)
        for banned in best[:_ALTERNATIVES]
    ]
    for pairs in sorted(others, key=lambda pairs: total_cost(costs, pairs)):
        if unmet >= set(pairs) and total_cost(costs, pairs) <= total_cost(costs, fallback):
            with_these = 1 + len(plan(unmet - set(pairs)))
            if better(with_these, len(planned)) == with_these:
                return pairs
    return fallback


def _best_plan(
    pairs: Set[Pair],
    attempt: Callable[[Random], Iterator[list[Pair]]],
    ideal: int,
    better: Callable[[int, int], int],
) -> Plan:
    lots = Random(0)  # the same pairs give the same plan, so the next round finds it again
    best = list(attempt(lots))
    for _ in range(min(_MOST_TRIES, _EFFORT // (len(pairs) + 1))):
        if len(best) == ideal:
            break
        plan = list(attempt(lots))
        if better(len(best), len(plan)) != len(best):
            best = plan
    return best


def _full_rounds(pairs: Set[Pair], size: int, lots: Random) -> Iterator[list[Pair]]:
    while len(chosen := cheapest_pairs(dict.fromkeys(sorted(pairs), ()), lots)) == size:
        yield chosen
        pairs = pairs - set(chosen)


def _all_rounds(pairs: Set[Pair], lots: Random) -> Iterator[list[Pair]]:
    while chosen := cheapest_pairs(busiest_first(pairs), lots):
        yield chosen
        pairs = pairs - set(chosen)


def _degrees(pairs: Set[Pair]) -> Counter[int]:
    return Counter(chain.from_iterable(pairs))
