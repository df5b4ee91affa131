"""Looking two plays ahead on a line, by counting alone."""

from functools import cache

from bonepile.coach.ends.counting import After, plays_on, showing
from bonepile.rules.tiles import Tile, Tiles, without

_MOST_LINKS = 10
"""Of tiles that keep a lock. Beyond that the ways to order them are too many to count."""


def ends_after(after: After, reply: Tile) -> list[tuple[int, int]]:
    """For each end on which the reply fits."""
    pairs = after.arms, after.arms[::-1]
    return [(reply.other_end(covered), kept) for covered, kept in pairs if covered in reply]


def stranding_replies(after: After) -> list[Tile]:
    """The unseen tiles that could answer with ends that no tile in hand fits."""
    return [
        reply
        for reply in after.unseen_fits
        if any(not showing(after.hand, *ends) for ends in ends_after(after, reply))
    ]


def lock_after(after: After, reply: Tile) -> Tile | None:
    """A tile that then leaves nothing for an unseen tile to fit, if each end allows one."""
    unseen, found = without(after.unseen, reply), None
    for ends in ends_after(after, reply):
        plays = plays_on(ends, after.hand, unseen)
        found = next((each.tile for each in plays if each.own_fits and not each.unseen_fits), None)
        if found is None:
            return None
    return found


def longest_run(after: After) -> int | None:
    """How many tiles the seat can play before anybody else can play one, this one included."""
    dead = {number for number in after.numbers | after.ends if not showing(after.unseen, number)}

    @cache
    def more(ends: tuple[int, ...], hand: Tiles) -> int:
        if not dead.issuperset(ends):
            return 0
        plays = plays_on(ends, hand, ())
        return max((1 + more(tuple(sorted(each.arms)), each.hand) for each in plays), default=0)

    if len([tile for tile in after.hand if dead.issuperset(tile)]) > _MOST_LINKS:
        return None
    return 1 + more(after.arms, after.hand)
