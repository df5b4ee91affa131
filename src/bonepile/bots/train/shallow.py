"""`advanced` goes by the player network alone, and `strong` does so only with its last tiles."""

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
    if view.to_move in view.layout.starting or len(view.hand) > _FEW_TILES:
        return club.choose(view, seed)
    return advanced(view, seed)


def advanced(view: TrainView, seed: int) -> Move:
    return _FirstThought(view, seed).favourite()
