"""Playing on in Draw: perfectly if that can be worked out, else by the networks or the policy."""

from collections.abc import Iterator
from math import inf

from bonepile.bots.continuing.default import Continuer
from bonepile.bots.draw.double_six.endings import exact_points
from bonepile.bots.draw.double_six.evaluation import Evaluator, best_move
from bonepile.bots.draw.double_six.kernel import (
    DRAW,
    RIGHT,
    TILES,
    code_of,
    moved,
    replay,
    rules_of,
)
from bonepile.bots.draw.double_six.opponents import drawers
from bonepile.bots.draw.double_six.search import DoubleSixSearch
from bonepile.bots.draw.endgame import exact_value, solve
from bonepile.bots.draw.search import search
from bonepile.bots.ends.continuing import AT_A_TIME, THINNING, PolicyContinuer
from bonepile.bots.ends.history import Shuffle
from bonepile.rules.draw.hand import DrawHand, DrawView
from bonepile.rules.ends import moves
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Move


def continuer(view: DrawView, seed: int) -> Continuer:
    found = search(view, seed)
    if solve(view):
        return _ExactContinuer(found)
    if not isinstance(found, DoubleSixSearch):
        return PolicyContinuer(found)
    return _OpenContinuer(found) if found.solution() else _NetworkContinuer(found)


class _ExactContinuer(PolicyContinuer):
    is_exact = True

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        assert isinstance(hand, DrawHand)
        return max(legal, key=lambda move: exact_value(hand, move, -inf, inf))


class _OpenContinuer(PolicyContinuer):
    """With an empty boneyard, the kernel can solve longer endings than the rules."""

    view: DrawView
    is_exact = True

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        options = self.view.options
        table = replay(self.shuffle, self.history, rules_of(options), hand.to_move, 0)
        return max(legal, key=lambda move: exact_points(moved(table, code_of(move, options))))


class _NetworkContinuer(PolicyContinuer):
    """Each guess also says whether the opponent draws by choice."""

    search: DoubleSixSearch
    view: DrawView
    choice_cost = 80

    def __init__(self, search: DoubleSixSearch) -> None:
        super().__init__(search)
        self._evaluator, self._rules = Evaluator.zeros(1)[0], rules_of(self.view.options)

    def shuffles(self) -> Iterator[Shuffle]:
        shuffles, styles = self.search.guess_with_styles(THINNING * AT_A_TIME)
        for place in range(0, len(shuffles), THINNING):
            self._drawers = drawers(styles, place)
            yield shuffles[place]

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        assert isinstance(hand, DrawHand)
        if not self._drawers >> hand.to_move & 1 and len(legal) == 2 and legal[1].draws:
            return legal[0]
        self.work += self.choice_cost
        table = replay(self.shuffle, self.history, self._rules, hand.to_move, self._drawers)
        code = best_move(self.search.networks, self._evaluator, table)
        if code == DRAW:
            return moves.DRAW
        return moves.play(TILES[code % RIGHT], hand.layout.arms[code // RIGHT].name)
