"""The episodes of Partners."""

from typing import Annotated

import numpy as np

from bonepile.bots.compiled import Array, whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.kernel import GIVE_WAY, NOBODY
from bonepile.bots.ends.overriding import overrides
from bonepile.bots.partners.kernel import BY_BLOCKER, PartnersPosition, new_position
from bonepile.bots.stepping import ends
from bonepile.bots.stepping.episodes import Row, offer, place_of
from bonepile.rules.partners.options import PartnersOptions

_FIRST_PLAIN_HAND = 5
"""From this one on, no hand has a premium."""


class PartnersEpisode(ends.EndsEpisode, PartnersPosition):
    any_tile_opens: bool
    next_seat_opens: bool
    side_opens: bool
    wipes: bool
    premiums: Annotated[Array[int], np.int16, _FIRST_PLAIN_HAND + 1]
    premium: int
    may_yield: bool


def new_episode(options: PartnersOptions) -> PartnersEpisode:
    new = PartnersEpisode.around(options, new_position(options))
    new.any_tile_opens, new.wipes = options.opening == "any", options.scoring == "love"
    new.next_seat_opens, new.side_opens = options.lead == "rotate", options.lead == "side"
    for hand_number in range(1, _FIRST_PLAIN_HAND + 1):
        new.premiums[hand_number] = options.premium(hand_number)
    return new


@overrides(ends.prepare)
def _prepare(position: PartnersEpisode) -> None:
    if position.hand_number == 1:
        position.may_yield = False
        position.next_opener = position.first if position.any_tile_opens else NOBODY
    position.premium = position.premiums[min(position.hand_number, _FIRST_PLAIN_HAND)]
    if position.their_pips:
        position.for_winning = position.premium
    for side in range(2):
        position.at_stake[side] = position.banked[side] * position.wipes
        if position.target:
            position.needed[side] = position.target - position.banked[side]


@overrides(ends.offer_more)
def _offer_more(position: PartnersEpisode) -> None:
    if position.may_yield:
        offer(position, position.pass_action + 1, whole(GIVE_WAY), whole(0))


@overrides(ends.note_move)
def _note_move(position: PartnersEpisode, seat: int, kind: int, tile: int) -> None:
    position.may_yield = False


@overrides(ends.close_hand)
def _close_hand(position: PartnersEpisode) -> None:
    first, second = position.points[0], position.points[1]
    rules.settle(position)
    side = whole(position.points[1] > second)
    was_won = side == 1 or position.points[0] > first  # and neither tied nor wiped
    if was_won and not position.next_seat_opens:
        position.may_yield = position.side_opens
        if position.block == BY_BLOCKER and not position.went_out:
            position.next_opener = position.last_seat + (position.last_seat + side & 1) & 3
        else:
            position.next_opener = ends.lighter_partner(position, side)
    elif position.next_seat_opens or position.any_tile_opens:
        position.next_opener = position.laid_by[0, 1] + 1 & 3
    else:
        position.next_opener = NOBODY


@overrides(ends.show_more)
def _show_more(position: PartnersEpisode, row: Row, at: int) -> None:
    if position.laid_count:
        row[at + place_of(position, whole(position.laid_by[0, 1]))] = 1
        row[at + 4 + place_of(position, position.last_seat)] = 1
    row[at + 8] = position.premium / 100
