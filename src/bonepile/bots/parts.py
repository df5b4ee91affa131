"""The parts of a game's computer players. Each function takes the game's own view or hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from bonepile.bots.default import levels, search
from bonepile.bots.values import MoveValue
from bonepile.rules.moves import Move

if TYPE_CHECKING:
    from bonepile.bots.batch import Batch

Choose = Callable[[Any, int], Move]
"""From a view with more than one legal move, and a seed for this decision."""


@dataclass(frozen=True, slots=True, kw_only=True)
class QuickLevels:
    """The levels up to `club`, which load no kernel."""

    random: Choose = levels.any_move
    greedy: Choose = levels.quickest_gain
    casual: Choose = search.casual_move
    club: Choose = search.club_move


@dataclass(frozen=True, slots=True, kw_only=True)
class Search:
    """The levels above `club`, and the values that the coach asks of the expert."""

    strong: Choose = search.strong_move
    advanced: Choose = search.advanced_move
    choose: Callable[[Any, int, float], Move] = search.expert_move
    """The expert, given also a budget that scales its work, and is usually 1."""
    evaluate: Callable[[Any, int, float], Sequence[MoveValue]] = search.evaluate
    """Every legal move of a view, best first, given a seed and an effort that scales the work."""
    expected_points: Callable[[Any, int], Sequence[float]] = search.expected_points
    """Each seat's points at the end of a hand, judged with all tiles open, given a seed."""
    holding_chances: Callable[[Any, int], list[list[float]]] | None = None
    """By seat and number, the chance of holding it. The counting aid of `coach/ends` needs it."""
    compile_for: Sequence[Mapping[str, Any]] = ()
    """Options that between them need every kernel. Warming has these levels play under each."""


@dataclass(frozen=True, slots=True)
class FastSimulation:
    """Without one, `simulate` plays by the rules themselves."""

    levels: tuple[str, ...]
    play_hands: Callable[[Any, str, int, int], "Batch"]
    """From options, one of those levels, a seed and a count of hands."""
