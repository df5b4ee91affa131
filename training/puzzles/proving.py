"""Proofs for the end of a hand between two sides, once nothing can be drawn.

The answer must succeed by later moves that depend only on what its player has seen, whatever the
others play, a partner included. A wrong move is given every help: all tiles are face up, and a
partner plays perfectly.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice
from math import inf
from operator import sub
from typing import NamedTuple

from bonepile.puzzles.entries import Claim, Proof, by_spelling
from bonepile.rules.ends.hand import EndsHand
from bonepile.rules.ends.layout import Line
from bonepile.rules.ends.view import EndsView
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from training.puzzles.placings import placings

MOST_WAYS = 60
_MOST_POSITIONS = 25_000
_SHARE_WON_BY_A_WRONG_MOVE = 0.7
_LEAST_GAIN = 4

_Goals = Sequence[tuple[Hand, float]]
"""Hands that look alike to the seat, each with the worth that it must reach."""


class Proved(NamedTuple):
    proof: Proof
    lines: int
    """How many lines of play a solver must see through."""


class _TooLong(Exception):
    pass


class _Prover:
    def __init__(self, seat: int, side: Sequence[int], worth: Callable[[Hand], float]) -> None:
        self._seat, self._side, self._worth, self._positions = seat, side, worth, 0

    def _after(self, hand: Hand, move: Move) -> Hand:
        self._positions += 1
        if self._positions > _MOST_POSITIONS:
            raise _TooLong
        return hand.after(move, None)

    def face_up(self, hand: Hand, move: Move, floor: float = -inf, ceiling: float = inf) -> float:
        """The worth of a move, with best play by all."""
        hand = self._after(hand, move)
        if hand.ending:
            return self._worth(hand)
        is_ours = hand.to_move in self._side
        for reply in hand.legal_moves():
            worth = self.face_up(hand, reply, floor, ceiling)
            floor, ceiling = (
                (max(floor, worth), ceiling) if is_ours else (floor, min(ceiling, worth))
            )
            if floor >= ceiling:
                break
        return floor if is_ours else ceiling

    def lines(self, goals: _Goals, move: Move) -> float:
        """Of the shortest plan that begins with the move and reaches every goal, or else inf."""
        going_on, has_ended = [], False
        for before, goal in goals:
            if not (hand := self._after(before, move)).ending:
                going_on.append((hand, goal))
            elif self._worth(hand) < goal:
                return inf
            else:
                has_ended = True
        return has_ended + (self._plan(going_on) if going_on else 0)

    def _plan(self, goals: _Goals) -> float:
        first, _ = goals[0]
        if first.to_move == self._seat:
            return min(self.lines(goals, move) for move in _distinct(first))
        by_reply, found = defaultdict(list), 0.0
        for hand, goal in goals:
            for reply in _distinct(hand):
                by_reply[reply].append((hand, goal))
        for reply, alike in by_reply.items():
            if (found := found + self.lines(alike, reply)) == inf:
                break
        return found


def _distinct(hand: Hand) -> Sequence[Move]:
    """Without the twin of each play, where a plain line has like ends."""
    moves = hand.legal_moves()
    assert isinstance(hand, EndsHand)
    is_mirrored = type(hand.layout) is Line and len(set(hand.layout.numbers)) == 1
    return moves[::2] if is_mirrored else moves


def prove(match: Match, answers: Sequence[Move], claims: Sequence[Claim]) -> Proved | None:
    """The first of the claims that can be proved of the answers, which come to the same."""
    view = match.view(seat := match.hand_in_play().to_move)
    if not isinstance(view, EndsView) or view.drawable or len(view.options.sides) != 2:
        return None
    hands = list(islice(placings(match), MOST_WAYS + 1))
    if len(hands) > MOST_WAYS:
        return None

    def net(hand: Hand) -> float:
        return match.scoring.net(hand.points)[seat]

    moves, side = by_spelling(view.legal_moves), view.options.side_of(seat)
    for claim in claims:
        worth = net if claim == "gains" else lambda hand: net(hand) > 0
        try:
            if proved := _proved(claim, _Prover(seat, side, worth), hands, moves, answers):
                return proved
        except _TooLong:
            return None
    return None


def _proved(
    claim: Claim, prover: _Prover, hands: Sequence[Hand], moves: list[Move], answers: Sequence[Move]
) -> Proved | None:
    worths: dict[Move, list[float]] = {move: [] for move in moves if move not in answers}
    margin, rivals = inf, []
    for hand in hands:
        best = prover.face_up(hand, answers[0])
        if claim == "wins" and not best:
            return None
        for move, own in worths.items():
            own.append(prover.face_up(hand, move))
        rivals.append(max(own[-1] for own in worths.values()))
        margin = min(margin, best - rivals[-1])
        if claim == "gains" and margin < _LEAST_GAIN:
            return None
    if claim == "wins":
        goals = [1.0] * len(hands)
        figures = [sum(worths.get(move, goals)) for move in moves]
        if max(map(sum, worths.values())) > _SHARE_WON_BY_A_WRONG_MOVE * len(hands):
            return None
    else:
        goals = [rival + margin for rival in rivals]
        figures = [min(map(sub, goals, worths.get(move, goals))) for move in moves]
    lines = prover.lines(list(zip(hands, goals, strict=True)), answers[0])
    if lines == inf:
        return None
    proof = Proof(claim, len(hands), tuple(map(int, figures)))
    return Proved(proof, int(lines))
