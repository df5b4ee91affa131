"""The episodes of Draw."""

from bonepile.bots.draw.kernel import DrawPosition, new_position
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.kernel import NOBODY
from bonepile.bots.ends.overriding import overrides
from bonepile.bots.stepping import ends
from bonepile.rules.draw.options import DrawOptions


class DrawEpisode(ends.EndsEpisode, DrawPosition):
    winner_opens: bool


def new_episode(options: DrawOptions) -> DrawEpisode:
    new = DrawEpisode.around(options, new_position(options))
    new.draws_freely = options.drawing == "any"
    new.rotates, new.winner_opens = options.lead == "rotate", options.lead == "winner"
    return new


@overrides(ends.close_hand)
def _close_hand(position: DrawEpisode) -> None:
    rules.settle(position)
    side = rules.usual_result(position, position.own_pips)[0] if position.winner_opens else NOBODY
    position.next_opener = NOBODY if side == NOBODY else ends.lighter_partner(position, side)
