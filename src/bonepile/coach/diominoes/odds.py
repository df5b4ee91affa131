"""The counting aid of Diominoes: the totals in hand, and the exact odds of each throw."""

from typing_extensions import TypedDict

from bonepile.coach.diominoes.counting import best_chance, owed_scraps, prize, throwable_totals
from bonepile.rules.diominoes.totals import chance_of, totals_covered
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.tiles import Tiles, without


class Odds(TypedDict):
    """`favourable` of the `outcomes` win `win` points, and the rest lose the `lose` at risk."""

    dice: int
    favourable: int
    outcomes: int
    win: int
    lose: int


class Prospects(TypedDict):
    totals: list[int]
    throws: list[Odds]


class AfterScrap(Prospects):
    tile: str


class DiominoesAid(Prospects):
    """While a scrap is owed, `totals` and `throws` are those of the one with the better odds."""

    ways: list[str]
    scraps: list[AfterScrap]


def aid(view: DiominoesView, seed: int) -> DiominoesAid:
    pair = () if view.seat is None else owed_scraps(view).get(view.seat, ())
    hands = {tile: without(view.hand, tile) for tile in pair}
    kept = max(hands.values(), key=lambda hand: best_chance(view, hand), default=view.hand)
    return {
        **_prospects(view, kept),
        "ways": list(map(str, view.ways)),
        "scraps": [{"tile": str(tile), **_prospects(view, hand)} for tile, hand in hands.items()],
    }


def _prospects(view: DiominoesView, hand: Tiles) -> Prospects:
    has_failed = view.phase == "answer" and not view.answers and not view.ways
    return {
        "totals": sorted(throwable_totals(view, hand)),
        "throws": [
            {
                "dice": dice,
                "favourable": int(chance_of(totals_covered(hand), dice) * 6**dice),
                "outcomes": 6**dice,
                "win": prize(view, hand),
                "lose": view.at_risk if view.seat == view.thrower and not has_failed else 0,
            }
            for dice in range(1, view.options.most_dice + 1)
        ],
    }
