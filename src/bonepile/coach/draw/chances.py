"""What the next seat probably holds, by the search's own guesses."""

from collections.abc import Iterable
from functools import lru_cache

from bonepile.bots.ladder import decision_seed
from bonepile.coach.ends.counting import opponents, showing
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.tiles import Tile

PROBABLE = 0.6
MUCH_LIKELIER = 0.25
_GUESSES = 100


class NextHand:
    def __init__(self, view: DrawView) -> None:
        from bonepile.bots.draw.hands import likely_hands  # which loads the kernels

        self._unseen = view.unseen
        self._hands = likely_hands(view, opponents(view)[0], decision_seed(view, 0), _GUESSES)

    def has_any(self, tiles: Iterable[Tile]) -> float:
        wanted = set(tiles)
        return sum(n for hand, n in self._hands.items() if not wanted.isdisjoint(hand)) / _GUESSES

    def lacks(self, numbers: Iterable[int]) -> float:
        return 1 - self.has_any(showing(self._unseen, *numbers))


next_hand = lru_cache(maxsize=1)(NextHand)
