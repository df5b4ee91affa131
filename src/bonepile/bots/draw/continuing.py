"""Playing on in Draw: perfectly if that can be worked out, else by the networks or the policy."""

from collections.abc import Iterator
from math import inf

from bonepile.bots.continuing.default import Continuer
from bonepile.bots.draw.duel.evaluation import Evaluator, best_move
from bonepile.bots.draw.duel.kernel import DRAW, RIGHT, TILES, replay, rules_of
from bonepile.bots.draw.duel.search import DuelSearch
from bonepile.bots.draw.duel.weights import networks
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
    return _DuelContinuer(found) if isinstance(found, DuelSearch) else PolicyContinuer(found)


class _ExactContinuer(PolicyContinuer):
    is_exact = True

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        assert isinstance(hand, DrawHand)
        return max(legal, key=lambda move: exact_value(hand, move, -inf, inf))


class _DuelContinuer(PolicyContinuer):
    """Each guess also says whether the opponent draws by choice."""

    search: DuelSearch
    view: DrawView
    choice_cost = 80

    def __init__(self, search: DuelSearch) -> None:
        super().__init__(search)
        self._evaluator, self._rules = Evaluator.zeros(1)[0], rules_of(self.view.options)

    def shuffles(self) -> Iterator[Shuffle]:
        shuffles, styles = self.search.guess_with_styles(THINNING * AT_A_TIME)
        for place in range(0, len(shuffles), THINNING):
            self._rival_by_choice = int(styles[place].by_choice)
            yield shuffles[place]

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        assert isinstance(hand, DrawHand)
        is_own = hand.to_move == self.view.seat
        by_choice = int(self.search.by_choice) if is_own else self._rival_by_choice
        if not by_choice and len(legal) == 2 and legal[1].draws:
            return legal[0]
        self.work += self.choice_cost
        duel = replay(self.shuffle, self.history, self._rules, hand.to_move)
        code = best_move(networks(), self._evaluator, duel, by_choice)
        if code == DRAW:
            return moves.DRAW
        return moves.play(TILES[code % RIGHT], hand.layout.arms[code // RIGHT].name)
