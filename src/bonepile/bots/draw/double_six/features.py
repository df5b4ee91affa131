"""What the two networks are told about the position after a move.

The player network hears only what the mover knows. The judge sees both hands, and says how the hand
goes on between two such players. Most features speak of a number by its part in the position and
not by its name, so that what is learned about sixes holds for twos. Any change needs new weights.
"""

from math import prod

import numpy as np
from numpy.typing import NDArray

from bonepile.bots.compiled import kernel, lowest_bit, popcount, whole
from bonepile.bots.draw.duel.kernel import DOUBLE, HIGH, LOW, SUIT, Duel, drawable, pips, room_for
from bonepile.bots.network import MOST_ROWS, Layers


class _Rows:
    """Hands out a network's rows, as tables that are indexed by the parts of a feature."""

    def __init__(self) -> None:
        self.used = 0

    def table(self, *shape: int) -> NDArray[np.uint16]:
        self.used += prod(shape)
        return np.arange(self.used - prod(shape), self.used, dtype=np.uint16).reshape(shape)

    def tiles(self, kinds: int) -> NDArray[np.uint16]:
        """By the kinds of a tile's two numbers, in either order; a double's second is `kinds`."""
        table = np.zeros((kinds + 1, kinds + 1), np.uint16)
        first, second = np.triu_indices(kinds + 1)
        table[first, second] = table[second, first] = self.table(len(first))
        return table


_player = _Rows()
_STYLE = _player.table(2, 2)
_COUNTS = _player.table(11, 10)
_DRAWABLE = _player.table(13, 2)
_FITS = _player.table(2, 4, 8)
_THREAT = _player.table(9, 4, 3)
_MY_PIPS = _player.table(32)
_LEAD = _player.table(32)
_UNSEEN_WEIGHT = _player.table(16)
_SUIT_SHARES = _player.table(5, 5, 7, 3)
_SUIT_SHOWN = _player.table(3, 4, 5, 3)
_SUIT_NAMED = _player.table(7, 2, 3, 2)
_KINDS = 18
_MY_TILE = _player.tiles(_KINDS)
_MY_TILE_PIPS = _player.table(2, 13)
_REPLY = _player.table(2, 3, 3, 3, 4)
_HOUSE_RULES = _player.table(2, 3)
_NEVER_DRAWN = _player.table(15)

_judge = _Rows()
_STYLES = _judge.table(2, 2, 2)
_OPEN_COUNTS = _judge.table(10, 10)
_OPEN_DRAWABLE = _judge.table(13, 2)
_OPEN_FITS = _judge.table(2, 4, 4, 6)
_OPEN_PIPS = _judge.table(3, 32)
_OPEN_LEAD = _judge.table(48)
_OPEN_END = _judge.table(7)
_OPEN_SHARES = _judge.table(5, 5, 5, 4)
_OPEN_SHOWN = _judge.table(2, 4, 3, 3, 4)
_OPEN_KINDS = 24
_HELD_TILE = np.stack([_judge.tiles(_OPEN_KINDS), _judge.tiles(_OPEN_KINDS)])
_HELD_PIPS = _judge.table(2, 2, 13)
_DRAWABLE_FIT = _judge.table(2, 3, 3, 3)
_OPEN_HOUSE_RULES = _judge.table(2, 3)
_OPEN_NEVER_DRAWN = _judge.table(15)

assert max(_player.used, _judge.used) <= MOST_ROWS


@kernel(inline="always")
def _part(duel: Duel, number: int) -> int:
    """At how many ends the number shows."""
    return (duel.left == number) + (duel.right == number)


@kernel
def player_features(layers: Layers, duel: Duel, drawing: int, by_choice: int) -> None:
    """Of the other hand and the boneyard, this reads only their union and their sizes."""
    features, kinds = layers.features, layers.kinds
    mine, unseen, their_count = duel.mine, duel.theirs | duel.boneyard, popcount(duel.theirs)
    to_draw = min(drawable(duel), 12)
    fitting = SUIT[duel.left] | SUIT[duel.right]
    my_fits, my_pips, unseen_count = popcount(mine & fitting), pips(mine), popcount(unseen)
    weight = pips(unseen) / unseen_count
    on_left, on_right = unseen & SUIT[duel.left], unseen & SUIT[duel.right] & ~SUIT[duel.left]
    likely_fits = popcount(on_left) * room_for(duel.their_room, duel.left)
    likely_fits += popcount(on_right) * room_for(duel.their_room, duel.right)
    threat = min(int(3.0 * likely_fits / unseen_count + 0.99), 8)

    features[0] = _STYLE[by_choice, drawing]
    features[1] = _COUNTS[min(popcount(mine), 10), min(their_count, 10) - 1]
    features[2] = _DRAWABLE[to_draw, drawing]
    features[3] = _FITS[drawing, min(my_fits, 3), min(popcount(unseen & fitting), 7)]
    features[4] = _THREAT[threat, min((to_draw + 2) // 3, 3), min(my_fits, 2)]
    features[5] = _MY_PIPS[min(my_pips // 3, 31)]
    features[6] = _LEAD[min(max(int((weight * their_count - my_pips) / 3 + 16), 0), 31)]
    features[7] = _UNSEEN_WEIGHT[min(max(int(2 * weight) - 4, 0), 15)]
    features[8] = _HOUSE_RULES[duel.rules.closed_ends, duel.rules.own_pips + 1]
    features[9] = _NEVER_DRAWN[min(popcount(duel.boneyard), duel.rules.reserve, 14)]
    count = 10

    for number in range(7):
        part, held = _part(duel, number), popcount(mine & SUIT[number])
        hidden, room = popcount(unseen & SUIT[number]), room_for(duel.their_room, number)
        is_end = min(part, 1)
        double = (mine & DOUBLE[number] != 0) + 2 * (unseen & DOUBLE[number] != 0)
        shown = 3 if room == their_count else min(room, 2)
        i_showed = int(room_for(duel.my_room, number) == 0)
        role = part + 2 * drawing * is_end
        features[count] = _SUIT_SHARES[role, min(held, 4), min(hidden, 6), double]
        features[count + 1] = _SUIT_SHOWN[part, shown, min(hidden, 4), min(held, 2)]
        features[count + 2] = _SUIT_NAMED[number, is_end, min(held, 2), i_showed]
        count += 3
        danger = min((hidden + 1) // 2, 2) * (room > 0)
        kinds[number] = 9 * is_end + 3 * min(max(held - 1, 0), 2) + danger

    tiles = mine
    while tiles:
        tile, tiles = lowest_bit(tiles), tiles & tiles - 1
        high, low = HIGH[tile], LOW[tile]
        features[count] = _MY_TILE[kinds[high], _KINDS if high == low else whole(kinds[low])]
        features[count + 1] = _MY_TILE_PIPS[fitting >> tile & 1, high + low]
        count += 2

    # Each unseen tile that fits, by the ends that it would leave.
    tiles = unseen & fitting
    while tiles:
        tile, tiles = lowest_bit(tiles), tiles & tiles - 1
        end = duel.left if on_left >> tile & 1 else duel.right
        opened, other = HIGH[tile] + LOW[tile] - end, duel.left + duel.right - end
        room = min(room_for(duel.their_room, end), room_for(duel.their_room, opened))
        features[count] = _REPLY[
            min(room, 1),
            (opened == end) + 2 * (opened == other and opened != end),
            min(popcount(mine & SUIT[opened]), 2),
            min(popcount(mine & SUIT[other]), 2),
            min(popcount(unseen & (SUIT[opened] | SUIT[other])) // 2, 3),
        ]
        count += 1
    layers.count = count


@kernel
def judge_features(layers: Layers, duel: Duel, drawing: int, by_choice: int, rival: int) -> None:
    """`rival`: whether the other player draws by choice."""
    features, kinds = layers.features, layers.kinds
    mine, theirs, boneyard = duel.mine, duel.theirs, duel.boneyard
    to_draw = min(drawable(duel), 12)
    in_reach = boneyard if to_draw else 0
    fitting = SUIT[duel.left] | SUIT[duel.right]
    my_pips, their_pips = pips(mine), pips(theirs)

    features[0] = _STYLES[by_choice, rival, drawing]
    features[1] = _OPEN_COUNTS[min(popcount(mine), 10) - 1, min(popcount(theirs), 10) - 1]
    features[2] = _OPEN_DRAWABLE[to_draw, drawing]
    features[3] = _OPEN_FITS[
        drawing,
        min(popcount(mine & fitting), 3),
        min(popcount(theirs & fitting), 3),
        min(popcount(in_reach & fitting), 5),
    ]
    features[4] = _OPEN_PIPS[0, min(my_pips // 3, 31)]
    features[5] = _OPEN_PIPS[1, min(their_pips // 3, 31)]
    features[6] = _OPEN_PIPS[2, min(pips(in_reach) // 4, 31)]
    features[7] = _OPEN_LEAD[min(max((their_pips - my_pips) // 3 + 24, 0), 47)]
    features[8] = _OPEN_END[duel.left]
    features[9] = _OPEN_END[duel.right]
    features[10] = _OPEN_HOUSE_RULES[duel.rules.closed_ends, duel.rules.own_pips + 1]
    features[11] = _OPEN_NEVER_DRAWN[min(popcount(boneyard), duel.rules.reserve, 14)]
    count = 12

    for number in range(7):
        part, spare = _part(duel, number), popcount(in_reach & SUIT[number])
        held, against = popcount(mine & SUIT[number]), popcount(theirs & SUIT[number])
        is_end, double = min(part, 1), DOUBLE[number]
        owner = (mine & double != 0) + 2 * (theirs & double != 0) + 3 * (boneyard & double != 0)
        shown = (room_for(duel.my_room, number) == 0) + 2 * (room_for(duel.their_room, number) == 0)
        role = part + 2 * drawing * is_end
        features[count] = _OPEN_SHARES[role, min(held, 4), min(against, 4), min(spare, 3)]
        features[count + 1] = _OPEN_SHOWN[is_end, owner, min(held, 2), min(against, 2), shown]
        count += 2
        common = 12 * is_end + 6 * min(spare, 1)
        kinds[number] = common + 3 * (held > 1) + min(against, 2)
        kinds[8 + number] = common + 3 * (against > 1) + min(held, 2)

    tiles = mine | theirs
    while tiles:
        tile, tiles = lowest_bit(tiles), tiles & tiles - 1
        side, high, low = theirs >> tile & 1, HIGH[tile], LOW[tile]
        second = _OPEN_KINDS if high == low else whole(kinds[8 * side + low])
        features[count] = _HELD_TILE[side, kinds[8 * side + high], second]
        features[count + 1] = _HELD_PIPS[side, fitting >> tile & 1, high + low]
        count += 2

    tiles = in_reach & fitting
    while tiles:
        tile, tiles = lowest_bit(tiles), tiles & tiles - 1
        end = duel.left if SUIT[duel.left] >> tile & 1 else duel.right
        opened, other = HIGH[tile] + LOW[tile] - end, duel.left + duel.right - end
        features[count] = _DRAWABLE_FIT[
            drawing,
            (opened == end) + 2 * (opened == other and opened != end),
            min(popcount(mine & SUIT[opened]), 2),
            min(popcount(theirs & SUIT[opened]), 2),
        ]
        count += 1
    layers.count = count
