"""The levels, and the seeding that makes a choice depend on the view and the seed alone."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from itertools import chain
from typing import Protocol

from bonepile.bots.games import QUICK_LEVELS, SEARCHES
from bonepile.bots.parts import Choose
from bonepile.rules.chance import whole_seed
from bonepile.rules.errors import IllegalMove, OptionError
from bonepile.rules.moves import Move
from bonepile.rules.view import View
from bonepile.rules.words import quoted, suggestion

LADDER = ("greedy", "casual", "club", "strong", "advanced", "expert")
"""The levels that people are offered, numbered from 1."""
LEVELS = ("random", *LADDER)
"""Weakest first. The catalogues have `level-NAME` and `level-NAME-help` for each."""
SEARCHING = ("strong", "advanced", "expert")
"""The levels that may need compiled kernels."""
_LEAST_BUDGET, _MOST_BUDGET = 0.01, 100


class Bot(Protocol):
    """Anything with this method can take a seat."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


@dataclass(frozen=True, slots=True)
class LadderBot:
    level: str
    seed: int
    budget: float = 1.0

    def choose(self, view: View) -> Move:
        if not view.legal_moves:
            raise IllegalMove("there is nothing to choose: it is not this seat's turn")
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        seed = decision_seed(view, self.seed)
        if self.level == "expert":
            return SEARCHES[view.game].choose(view, seed, self.budget)
        return _strategy(view.game, self.level)(view, seed)


def bot(name: str, seed: int | None = None, *, budget: float | None = None) -> Bot:
    """A computer player of the named level. It plays any game, and keeps no state.

    The expert takes a `budget`, from 0.01 to 100: the multiple of its usual search.
    """
    if "@" in str(name):  # the command line's spelling
        raise OptionError(f'give a budget as in bot("expert", budget=0.1), not {quoted(name)}')
    level, seed = level_named(name), secrets.randbits(63) if seed is None else whole_seed(seed)
    return LadderBot(level, seed, 1.0 if budget is None else checked_budget(level, budget))


def checked_budget(level: str, given: float | str) -> float:
    if level != "expert":
        raise OptionError(f"only the expert takes a budget, not {level}")
    with suppress(TypeError, ValueError, OverflowError):
        if _LEAST_BUDGET <= float(given) <= _MOST_BUDGET:
            return float(given)
    limits = f"from {_LEAST_BUDGET} to {_MOST_BUDGET}"
    raise OptionError(f"a budget is a number {limits}, not {quoted(given)}")


def level_named(name: str) -> str:
    level = str(name).strip().lower()
    if level not in LEVELS:
        raise OptionError.of("unknown_bot", name=quoted(name), hint=suggestion(level, LEVELS))
    return level


def decision_seed(view: View, seed: int) -> int:
    """63 bits for one decision: the same in any process, and unrelated to any other decision's."""
    moment = b"%d %d %d " % (seed, view.hand_number, len(view.events))
    digest = blake2b(moment + bytes(chain(view.counts, *view.hand)), digest_size=8).digest()
    return int.from_bytes(digest) >> 1


def _strategy(game: str, level: str) -> Choose:
    part = SEARCHES[game] if level in SEARCHING else QUICK_LEVELS[game]
    choose: Choose = getattr(part, level)
    return choose
