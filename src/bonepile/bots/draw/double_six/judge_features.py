"""What the judge network is told of the position after a move. It sees every hand."""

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
from bonepile.bots.draw.double_six.rows import Rows, ends_showing, role_of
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

_several = Rows()
_SETTING = _several.table(2, 2, 3, 2)
_BONEYARD = _several.table(12, 2, 4)
_ALL_COUNTS = _several.table(4, 4, 5, 4)
_ALL_FITS = _several.table(3, 3, 3, 3, 2)
_LIGHTEST = _several.table(4, 6, 3)
_ALL_PIPS = _several.table(40)
_SEAT = _several.table(4, 8, 4, 2)
_SEAT_ENDS = _several.table(4, 3, 3, 3, 2)
_SEAT_PIPS = _several.table(4, 24)
_SHARES = _several.table(2, 3, 3, 3, 3, 2)
_DOUBLES = _several.table(4, 2, 5)
_SEAT_KINDS = 12
_SEAT_TILE = np.stack([[_several.tiles(_SEAT_KINDS) for _ in range(3)] for _ in range(4)])


@kernel
def judge_features(layers: Layers, table: Table, drawing: int) -> None:
    if table.rules.players == 2:
        _of_two(layers, table, drawing)
    else:
        _of_several(layers, table, drawing)


@kernel
def _of_two(layers: Layers, table: Table, drawing: int) -> None:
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


@kernel
def _of_several(layers: Layers, table: Table, drawing: int) -> None:
    """A seat's role is 0 for me, and then as `role_of` gives it. With three, none is between."""
    features, kinds, rules = layers.features, layers.kinds, table.rules
    mine, second, third, fourth = table.hands
    between, last = (third, fourth) if fourth else (fourth, third)
    held = mine | second | between | last
    to_draw = min(drawable(table), 11)
    in_reach = table.boneyard if to_draw else 0
    on_left, on_right = SUIT[table.left], SUIT[table.right]
    fitting = on_left | on_right

    features[0] = _SETTING[rules.players - 3, rules.closed_ends, rules.own_pips + 1, drawing]
    features[1] = _BONEYARD[to_draw, drawing, min(popcount(in_reach & fitting), 3)]
    features[2] = _ALL_COUNTS[
        min(popcount(mine), 4) - 1,
        min(popcount(second), 4) - 1,
        min(popcount(between), 4),
        min(popcount(last), 4) - 1,
    ]
    features[3] = _ALL_FITS[
        min(popcount(mine & fitting), 2),
        min(popcount(second & fitting), 2),
        min(popcount(between & fitting), 2),
        min(popcount(last & fitting), 2),
        drawing,
    ]
    features[4] = _ALL_PIPS[min(pips(held) // 4, 39)]
    count = 5

    for number in range(7):
        suit = SUIT[number]
        features[count] = _SHARES[
            min(ends_showing(table, number), 1),
            min(popcount(mine & suit), 2),
            min(popcount(second & suit), 2),
            min(popcount(between & suit), 2),
            min(popcount(last & suit), 2),
            whole(in_reach & suit != 0),
        ]
        count += 1

    winner, lightest, next_lightest = 0, 999, 999
    for place in range(rules.players):
        tiles, role = table.hands[place], 1 + role_of(table, place) if place else 0
        size, weight = popcount(tiles), pips(tiles)
        fits, by_choice = min(popcount(tiles & fitting), 3), draws_by_choice(table.signs[place])
        one, other = min(popcount(tiles & on_left), 2), min(popcount(tiles & on_right), 2)
        features[count] = _SEAT[role, min(size, 8) - 1, fits, by_choice]
        features[count + 1] = _SEAT_ENDS[
            role, min(size, 3) - 1, min(one, other), max(one, other), min(to_draw, 1)
        ]
        features[count + 2] = _SEAT_PIPS[role, min(weight // 2, 23)]
        count += 3
        next_lightest = min(next_lightest, max(weight, lightest))
        winner, lightest = (role, weight) if weight < lightest else (winner, lightest)
        for number in range(7):
            own, against = popcount(tiles & SUIT[number]), popcount(held & ~tiles & SUIT[number])
            is_end = min(ends_showing(table, number), 1)
            kinds[number] = 6 * is_end + 3 * (own > 1) + min((against + 1) // 2, 2)
            features[count] = _DOUBLES[role, is_end, min(against, 4)]
            count += tiles & DOUBLE[number] != 0
        while tiles:
            tile, tiles = lowest_bit(tiles), tiles & tiles - 1
            high, low = HIGH[tile], LOW[tile]
            kind = _SEAT_KINDS if high == low else whole(kinds[low])
            features[count] = _SEAT_TILE[role, min(size, 3) - 1, kinds[high], kind]
            count += 1
    margin, blocking = min((next_lightest - lightest + 1) // 2, 5), popcount(held & fitting)
    features[count] = _LIGHTEST[winner, margin, min(blocking // 2, 2)]
    layers.count = count + 1
