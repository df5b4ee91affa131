"""What is Draw's own in the compiled rules: its reserve, its closed line and its scoring."""

from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.overriding import overrides
from bonepile.rules.draw.options import DrawOptions


class DrawPosition(rules.Position):
    reserve: int
    closed_ends: int
    own_pips: int
    """What each of the winner's own pips adds to its points."""


def new_position(options: DrawOptions) -> DrawPosition:
    position = DrawPosition.undealt(options)
    position.reserve = position.set_size if options.drawing == "none" else options.reserve
    position.closed_ends = options.closed == "end"
    position.own_pips = {"difference": -1, "opponents": 0, "all": 1}[options.scoring]
    return position


@overrides(rules.is_repeat)
def _is_repeat(position: DrawPosition, arm: int) -> bool:
    return arm == 1 and position.ends[0] == position.ends[1]


@overrides(rules.can_draw)
def _can_draw(position: DrawPosition) -> bool:
    return position.set_size - position.taken > position.reserve


@overrides(rules.is_blocked)
def _is_blocked(position: DrawPosition) -> bool:
    if not rules.can_draw(position):
        return not rules.anyone_can_play(position)
    left, right = position.played[position.ends[0]], position.played[position.ends[1]]
    return position.closed_ends == 1 and min(left, right) > position.highest


@overrides(rules.settle)
def _settle(position: DrawPosition) -> None:
    winner, points = rules.usual_result(position, position.own_pips)
    rules.award(position, winner, points)
