"""`advanced` goes by the player network after a long first turn, and `strong` near the end."""

from bonepile.bots.train import club
from bonepile.bots.train.search import TrainSearch
from bonepile.rules.moves import Move
from bonepile.rules.train.view import TrainView

_FEW_TILES = 4


class _FirstThought(TrainSearch):
    def favourite(self) -> Move:
        runs, opinions = self._rated_runs()
        return runs[int(opinions.argmax())].moves(self.view)[0]


def strong(view: TrainView, seed: int) -> Move:
    return club.choose(view, seed) if len(view.hand) > _FEW_TILES else advanced(view, seed)


def advanced(view: TrainView, seed: int) -> Move:
    if view.to_move in view.layout.starting:
        return club.choose(view, seed)
    return _FirstThought(view, seed).favourite()
