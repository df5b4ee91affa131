"""What each game's puzzles are made from, and the limits that keep them within a person's reach."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from bonepile.puzzles.entries import Claim
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.ends.view import EndsView
from bonepile.rules.fives.view import FivesView
from bonepile.rules.train.view import TrainView


@dataclass(frozen=True, kw_only=True)
class Recipe:
    options: Mapping[str, object] = field(default_factory=dict)
    gap: float
    """In points, the least by which the answer beats every other move, on every seed."""
    most_tiles: int
    """In the solver's hand."""
    most_moves: int = 5
    """Of those that differ."""
    suits: Callable[[Any], bool]
    claims: tuple[Claim, ...] = ()
    """What to try to prove."""
    has_obvious_move: bool = True
    """Otherwise `greedy` chooses by lot, and its being wrong says nothing."""


def _few_unseen(most: int) -> Callable[[EndsView], bool]:
    return lambda view: len(view.unseen) <= most


def _far_from_target(view: FivesView) -> bool:
    """Near it, the search plays for the match and not for the hand."""
    return len(view.unseen) <= 14 and max(view.scores) <= 75


def _after_first_turns(view: TrainView) -> bool:
    return not view.layout.starting


def _dice_or_scrap(view: DiominoesView) -> bool:
    """A choice of pair is only one of scrap, and whether to pass cannot be counted out."""
    return view.phase != "answer"


RECIPES = {
    "draw": Recipe(gap=4, most_tiles=5, suits=_few_unseen(14), claims=("wins", "gains")),
    "diominoes": Recipe(gap=0.7, most_tiles=4, suits=_dice_or_scrap, has_obvious_move=False),
    "fives": Recipe(gap=4.5, most_tiles=5, most_moves=6, suits=_far_from_target, claims=("gains",)),
    "partners": Recipe(gap=4, most_tiles=4, suits=_few_unseen(12), claims=("wins", "gains")),
    "train": Recipe(
        options={"players": 3, "set": 9},
        gap=4.5,
        most_tiles=6,
        most_moves=6,
        suits=_after_first_turns,
    ),
}
