"""What the judge network is told of the position after a move. It sees both hands."""

import numpy as np

from bonepile.bots.compiled import kernel, lowest_bit, popcount, whole
from bonepile.bots.draw.double_six.kernel import (
    DOUBLE,
    HIGH,
    LOW,
    SUIT,
    Table,
    byte_for,
    drawable,
    draws_by_choice,
    pips,
)
from bonepile.bots.draw.double_six.rows import Rows, ends_showing
from bonepile.bots.network import Layers

_judge = Rows()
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
_OPEN_SIGNS = _judge.table(2, 2, 8, 3, 3)


@kernel
def judge_features(layers: Layers, table: Table, drawing: int) -> None:
    features, kinds = layers.features, layers.kinds
    mine, theirs, boneyard = table.hands[0], table.hands[1], table.boneyard
    to_draw = min(drawable(table), 12)
    in_reach = boneyard if to_draw else 0
    fitting = SUIT[table.left] | SUIT[table.right]
    my_pips, their_pips = pips(mine), pips(theirs)

    features[0] = _STYLES[draws_by_choice(table.signs[0]), draws_by_choice(table.signs[1]), drawing]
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
    features[8] = _OPEN_END[table.left]
    features[9] = _OPEN_END[table.right]
    features[10] = _OPEN_HOUSE_RULES[table.rules.closed_ends, table.rules.own_pips + 1]
    features[11] = _OPEN_NEVER_DRAWN[min(popcount(boneyard), table.rules.reserve, 14)]
    count = 12

    for number in range(7):
        part, spare = ends_showing(table, number), popcount(in_reach & SUIT[number])
        held, against = popcount(mine & SUIT[number]), popcount(theirs & SUIT[number])
        is_end, double = min(part, 1), DOUBLE[number]
        owner = (mine & double != 0) + 2 * (theirs & double != 0) + 3 * (boneyard & double != 0)
        shown = (byte_for(table.rooms[0], number) == 0) + 2 * (
            byte_for(table.rooms[1], number) == 0
        )
        role = part + 2 * drawing * is_end
        features[count] = _OPEN_SHARES[role, min(held, 4), min(against, 4), min(spare, 3)]
        features[count + 1] = _OPEN_SHOWN[is_end, owner, min(held, 2), min(against, 2), shown]
        count += 2
        for side in range(2):
            signs = byte_for(table.signs[side], number)
            features[count] = _OPEN_SIGNS[side, is_end, signs, min(held, 2), min(against, 2)]
            count += signs > 0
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
        end = table.left if SUIT[table.left] >> tile & 1 else table.right
        opened, other = HIGH[tile] + LOW[tile] - end, table.left + table.right - end
        features[count] = _DRAWABLE_FIT[
            drawing,
            (opened == end) + 2 * (opened == other and opened != end),
            min(popcount(mine & SUIT[opened]), 2),
            min(popcount(theirs & SUIT[opened]), 2),
        ]
        count += 1
    layers.count = count
