"""The episodes of All Fives."""

from bonepile.bots.compiled import whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends import simulation
from bonepile.bots.ends.kernel import HIGH, LOW, NOBODY, OPEN
from bonepile.bots.ends.networks import NO_TARGET
from bonepile.bots.ends.overriding import overrides
from bonepile.bots.fives.kernel import NO_SPINNER, FivesPosition, new_position
from bonepile.bots.stepping import ends
from bonepile.bots.stepping.episodes import Row
from bonepile.rules.fives.options import FivesOptions

_POINT = 32
"""To `greedy`, in pips: more than any tile has."""


class FivesEpisode(ends.EndsEpisode, FivesPosition):
    entry: int
    out_opens: bool
    spinner: int
    """Its number, or -1."""


def new_episode(options: FivesOptions) -> FivesEpisode:
    new = FivesEpisode.around(options, new_position(options))
    new.entry = options.entry
    new.rotates, new.out_opens = options.lead == "rotate", options.lead == "out"
    return new


@overrides(ends.prepare)
def _prepare(position: FivesEpisode) -> None:
    position.spinner = -1
    for seat in range(position.players):
        score = position.banked[seat]
        position.needs[seat] = position.target - score if position.target else NO_TARGET
        position.entries[seat] = 0 if score else position.entry


@overrides(ends.note_move)
def _note_move(position: FivesEpisode, seat: int, kind: int, tile: int) -> None:
    if position.spinner < 0 and position.bare_sides != NO_SPINNER:
        position.spinner = HIGH[tile]
    if position.bare_sides == 0:
        position.arms_laid = 4


@overrides(ends.close_hand)
def _close_hand(position: FivesEpisode) -> None:
    rules.settle(position)
    last_seat = whole(position.laid_by[position.laid_count - 1, 1])
    position.next_opener = last_seat if position.out_opens and position.went_out else NOBODY


@overrides(ends.greed)
def _greed(position: FivesEpisode, kind: int, tile: int) -> int:
    pips = whole(HIGH[tile] + LOW[tile])
    if kind == OPEN:
        return _POINT * simulation.points_for_opening(position, tile) + pips
    return _POINT * simulation.points_for(position, kind, pips - position.ends[kind]) + pips


@overrides(ends.show_more)
def _show_more(position: FivesEpisode, row: Row, at: int) -> None:
    if position.spinner >= 0:
        row[at + position.spinner] = 1
    at += position.highest + 1
    is_lone_double = position.laid_count == 1 and position.ends[0] == position.ends[1]
    count = 0
    for arm in range(whole(is_lone_double), position.arms_laid):  # it counts once, on the right
        row[at + arm] = position.terms[arm] / position.highest
        count += position.terms[arm]
    row[at + position.arms + count % 5] = 1
