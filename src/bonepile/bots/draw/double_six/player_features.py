"""What the player network is told of the position after a move: only what the mover knows."""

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
from bonepile.bots.draw.double_six.kernel import unseen as out_of_sight
from bonepile.bots.draw.double_six.rows import Rows, ends_showing
from bonepile.bots.network import Layers

_player = Rows()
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
_SIGNS = _player.table(2, 8, 3, 2, 2)


# Without this, a caller that compiles it first lends it fast maths, and fractions round otherwise.
@kernel(fastmath=False)
def player_features(layers: Layers, table: Table, drawing: int) -> None:
    """Of the other hand and the boneyard, this reads only their union and their sizes."""
    features, kinds = layers.features, layers.kinds
    mine, unseen, their_count = table.hands[0], out_of_sight(table), popcount(table.hands[1])
    to_draw = min(drawable(table), 12)
    fitting = SUIT[table.left] | SUIT[table.right]
    my_fits, my_pips, unseen_count = popcount(mine & fitting), pips(mine), popcount(unseen)
    weight = pips(unseen) / unseen_count
    on_left, on_right = unseen & SUIT[table.left], unseen & SUIT[table.right] & ~SUIT[table.left]
    likely_fits = popcount(on_left) * byte_for(table.rooms[1], table.left)
    likely_fits += popcount(on_right) * byte_for(table.rooms[1], table.right)
    threat = min(int(3.0 * likely_fits / unseen_count + 0.99), 8)

    features[0] = _STYLE[draws_by_choice(table.signs[0]), drawing]
    features[1] = _COUNTS[min(popcount(mine), 10), min(their_count, 10) - 1]
    features[2] = _DRAWABLE[to_draw, drawing]
    features[3] = _FITS[drawing, min(my_fits, 3), min(popcount(unseen & fitting), 7)]
    features[4] = _THREAT[threat, min((to_draw + 2) // 3, 3), min(my_fits, 2)]
    features[5] = _MY_PIPS[min(my_pips // 3, 31)]
    features[6] = _LEAD[min(max(int((weight * their_count - my_pips) / 3 + 16), 0), 31)]
    features[7] = _UNSEEN_WEIGHT[min(max(int(2 * weight) - 4, 0), 15)]
    features[8] = _HOUSE_RULES[table.rules.closed_ends, table.rules.own_pips + 1]
    features[9] = _NEVER_DRAWN[min(popcount(table.boneyard), table.rules.reserve, 14)]
    count = 10

    for number in range(7):
        part, held = ends_showing(table, number), popcount(mine & SUIT[number])
        hidden, room = popcount(unseen & SUIT[number]), byte_for(table.rooms[1], number)
        is_end = min(part, 1)
        double = (mine & DOUBLE[number] != 0) + 2 * (unseen & DOUBLE[number] != 0)
        shown = 3 if room == their_count else min(room, 2)
        i_showed = int(byte_for(table.rooms[0], number) == 0)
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
        end = table.left if on_left >> tile & 1 else table.right
        opened, other = HIGH[tile] + LOW[tile] - end, table.left + table.right - end
        room = min(byte_for(table.rooms[1], end), byte_for(table.rooms[1], opened))
        features[count] = _REPLY[
            min(room, 1),
            (opened == end) + 2 * (opened == other and opened != end),
            min(popcount(mine & SUIT[opened]), 2),
            min(popcount(mine & SUIT[other]), 2),
            min(popcount(unseen & (SUIT[opened] | SUIT[other])) // 2, 3),
        ]
        count += 1
    layers.count = count
    _note_signs(layers, table)


@kernel
def _note_signs(layers: Layers, table: Table) -> None:
    """What the other's plays suggest about the numbers that it may still hold."""
    unseen, count = out_of_sight(table), layers.count
    for number in range(7):
        signs, hidden = byte_for(table.signs[1], number), popcount(unseen & SUIT[number])
        layers.features[count] = _SIGNS[
            min(ends_showing(table, number), 1),
            signs,
            min(max(hidden - 1, 0), 2),
            whole(unseen & DOUBLE[number] != 0),
            whole(table.hands[0] & SUIT[number] != 0),
        ]
        count += signs * hidden * byte_for(table.rooms[1], number) > 0
    layers.count = count
