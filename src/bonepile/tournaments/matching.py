"""The cheapest way to pair things off, by rustworkx's maximum-weight matching."""

from collections.abc import Mapping
from random import Random

Pair = tuple[int, int]
"""The lower number first."""
Costs = Mapping[Pair, tuple[int, ...]]
"""Of each pair that is allowed. No saving in a later cost makes up for any rise in an earlier."""

_LOT_BITS = 24


def pair_of(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def cheapest_pairs(costs: Costs, random: Random) -> list[Pair]:
    """As many pairs as can be made, at the least total cost. Lots decide between equals."""
    import rustworkx  # slow to import

    if not costs:
        return []
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    size = 1 + max(other for _, other in costs)
    graph.add_nodes_from([None] * size)
    # The lots also make the best matching the only one, so that it is the same in any version.
    weights = [1 + random.getrandbits(_LOT_BITS) for _ in costs]
    unit = size << _LOT_BITS
    for column in reversed(list(zip(*costs.values(), strict=True))):
        if span := (worst := max(column)) - min(column):
            weights = [w + unit * (worst - cost) for w, cost in zip(weights, column, strict=True)]
            unit *= span * (size // 2) + 1
    graph.add_edges_from([(*pair, weight) for pair, weight in zip(costs, weights, strict=True)])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(pair_of(*pair) for pair in matched)


def total_cost(costs: Costs, pairs: list[Pair]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(costs[pair] for pair in pairs), strict=True)))


def cheapest_assignment(costs: list[list[int]], random: Random) -> dict[int, int]:
    """A different column for each row, for as many rows as there are columns."""
    rows = len(costs)
    pairs = {
        (row, rows + column): (cost,)
        for row in range(rows)
        for column, cost in enumerate(costs[row])
    }
    return {row: column - rows for row, column in cheapest_pairs(pairs, random)}
