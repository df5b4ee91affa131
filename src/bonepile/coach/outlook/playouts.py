"""Two moves, played on from the same guesses at the hidden tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from bonepile.bots.continuing.default import Continuer
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Move

_WORK, _WORK_TO_THE_END = 700_000, 450_000
_FEWEST_GUESSES, _FEWEST_TO_THE_END, _MOST_GUESSES = 30, 8, 400
_MOST_MOVES = 600


class Step(NamedTuple):
    seat: int
    move: Move
    is_forced: bool
    before: Hand
    after: Hand
    place: int
    """In the playout, counting the first move as 1."""


Turn = list[Step]


class Playout:
    def __init__(self, start: Hand) -> None:
        self.start = self.end = start
        self.seat = start.to_move
        self.steps: list[Step] = []
        self.turns: list[list[Turn]] = [[] for _ in start.held]
        """Each seat's, with the turn that is under way."""
        self._owner: int | None = None

    def add(self, move: Move, is_forced: bool, after: Hand) -> None:
        before = self.end
        step = Step(before.to_move, move, is_forced, before, after, len(self.steps) + 1)
        owner = _whose_turn(before)
        if owner != self._owner:
            self._owner = owner
            self.turns[owner].append([])
        self.turns[owner][-1].append(step)
        self.steps.append(step)
        self.end = after

    @property
    def this_turn(self) -> Turn:
        """The rest of the turn in which the move is made, which may be another seat's."""
        return self.turns[_whose_turn(self.start)][0]

    def next_turns(self, seat: int) -> list[Turn]:
        return self.turns[seat][seat == _whose_turn(self.start) :]

    def has_had(self, turns: int) -> bool:
        """Whether every seat has finished so many turns after this one."""
        owner = _whose_turn(self.end)
        return owner != self._owner and len(self.next_turns(owner)) >= turns


def _whose_turn(hand: Hand) -> int:
    return hand.turn_involving(hand.to_move) or 0


class Trials(NamedTuple):
    playouts: tuple[list[Playout], ...]
    """For each move, one for each guess."""
    whole: int
    """How many of the guesses, the first ones, were played to the end of the hand."""


def try_choices(continuer: Continuer, choices: Sequence[Sequence[Move]], turns: int) -> Trials:
    """Where hands are long, the later guesses are played only for so many turns of each seat."""
    playouts: tuple[list[Playout], ...] = tuple([] for _ in choices)
    whole = 0
    for guesses in range(1 if continuer.is_exact else _MOST_GUESSES):
        if continuer.work > _WORK and guesses >= _FEWEST_GUESSES:
            break
        to_the_end = continuer.work < _WORK_TO_THE_END or guesses < _FEWEST_TO_THE_END
        whole += to_the_end
        hand = continuer.next_guess()
        for own, choice in zip(playouts, choices, strict=True):
            own.append(_play_on(continuer, hand, choice, None if to_the_end else turns))
    return Trials(playouts, whole)


def _play_on(
    continuer: Continuer, hand: Hand, choice: Sequence[Move], turns: int | None
) -> Playout:
    playout, settled = Playout(hand), list(choice)
    continuer.restart()
    while hand.ending is None and len(playout.steps) < _MOST_MOVES:
        legal = hand.legal_moves()
        if settled and settled[0] in legal and hand.to_move == playout.seat:
            move = settled.pop(0)
        else:
            move = continuer.choose(hand, legal) if len(legal) > 1 else legal[0]
        hand = continuer.after(hand, move)
        playout.add(move, len(legal) == 1, hand)
        if turns and playout.has_had(turns):
            break
    return playout
