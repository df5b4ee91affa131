"""The episodes of Mexican Train."""

from bonepile.bots.compiled import whole
from bonepile.bots.ends.kernel import GIVE_WAY, HIGH, LOW
from bonepile.bots.ends.overriding import overrides
from bonepile.bots.stepping import ends
from bonepile.bots.stepping.episodes import Row, offer, place_of, show_bits
from bonepile.bots.train.kernel import TrainPosition, may_stop, new_position
from bonepile.rules.train.options import TrainOptions


class TrainEpisode(ends.EndsEpisode, TrainPosition):
    was_starting: bool
    """Whether the seat that moved last did so in a long first turn."""
    out_with_extra: bool
    """The rule book leaves another play open after going out with a double. The kernel does not."""


def new_episode(options: TrainOptions) -> TrainEpisode:
    new = TrainEpisode.around(options, new_position(options))
    new.rotates = True
    return new


@overrides(ends.prepare)
def _prepare(position: TrainEpisode) -> None:
    position.engine = position.highest - (position.hand_number - 1) % (position.highest + 1)
    engine, kept = position.engine * (position.engine + 3) // 2, 0
    for place in range(position.whole_set):
        position.order[kept] = position.order[place]
        kept += position.order[place] != engine
    position.arms_laid, position.out_with_extra = position.arms, False


@overrides(ends.offer_more)
def _offer_more(position: TrainEpisode) -> None:
    position.was_starting = position.starting >> position.to_move & 1 != 0
    if may_stop(position):
        offer(position, position.pass_action + 1, whole(GIVE_WAY), whole(0))


@overrides(ends.note_move)
def _note_move(position: TrainEpisode, seat: int, kind: int, tile: int) -> None:
    if not position.counts[seat]:
        position.out_with_extra = HIGH[tile] == LOW[tile] and not position.was_starting


@overrides(ends.greed)
def _greed(position: TrainEpisode, kind: int, tile: int) -> int:
    cost = whole(HIGH[tile] + LOW[tile]) or position.blank
    return 2 * cost + (kind == position.to_move) * (position.public >> kind & 1)


@overrides(ends.show_more)
def _show_more(position: TrainEpisode, row: Row, at: int) -> None:
    players, trains, open_doubles = position.players, position.arms, 0
    row[at + position.engine] = 1
    at += position.highest + 1
    row[at + position.observer] = 1
    show_bits(row, at + trains, position.public, players)
    for train in range(trains):
        open_doubles |= (position.played[position.ends[train]] <= position.highest) << train
    open_doubles &= position.doubles
    for train in range(trains):
        if open_doubles >> train & 1:
            turn = 0
            for other in range(trains):
                turn += open_doubles >> other & (position.laid_at[other] <= position.laid_at[train])
            row[at + 2 * trains + train] = 1 / turn
    at += 3 * trains
    for seat in range(players):
        row[at + place_of(position, seat)] = position.starting >> seat & 1
    row[at + players] = position.extra or position.out_with_extra
    row[at + players + 1] = position.drew
