"""Which tile of a pair is to go. The search values a pair by its better scrap."""

from functools import lru_cache

from bonepile.bots.ladder import decision_seed
from bonepile.coach.wording import Point, point
from bonepile.rules.diominoes.moves import Lay
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles


def preface(view: DiominoesView, best: Move, other: Move | None) -> Point | None:
    if not isinstance(best, Lay) or len(best.tiles) == 1 or len(view.legal_moves) == 1:
        return None
    if not isinstance(other, Lay):
        return point("then_scrap", scrap=str(_better_scrap(view, best.tiles)))
    spare, rather = scraps_of(view, best.tiles, other.tiles)
    return point("then_scraps", scrap=str(spare), other_scrap=str(rather))


def scraps_of(view: DiominoesView, best: Tiles, other: Tiles) -> tuple[Tile, Tile]:
    """One pair can beat another only by a scrap that the other does not allow."""
    own = tuple(tile for tile in best if tile not in other)
    return _better_scrap(view, own), _better_scrap(view, other)


def _better_scrap(view: DiominoesView, tiles: Tiles) -> Tile:
    return max(tiles, key=_worth_without(view).__getitem__)


@lru_cache(maxsize=1)
def _worth_without(view: DiominoesView) -> dict[Tile, float]:
    from bonepile.bots.diominoes.trials import try_choices  # which loads the kernels

    found = try_choices(view, decision_seed(view, 0))
    by_place = dict(zip(found.leaves, found.net_points.mean(0).tolist(), strict=True))
    return {tile: by_place[place] for place, tile in enumerate(view.hand) if place in by_place}
