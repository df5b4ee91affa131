"""Playing on as the default search does, and the methods that a game may override."""

from random import Random

from bonepile.bots.default.guessing import guesser
from bonepile.bots.default.levels import without_needless_draws
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Move, Outcome
from bonepile.rules.view import View


class Continuer:
    """Call `next_guess`. Then, for each move to be tried, `restart` and play on by `after`."""

    is_exact = False
    """Whether nothing is hidden and play is perfect, so that one guess tells all."""
    move_cost, choice_cost = 15, 15
    """Roughly in microseconds. Work is counted, never timed, so that results can be repeated."""

    def __init__(self, view: View, seed: int) -> None:
        self.view, self.seed, self.random, self.work = view, seed, Random(seed), 0

    def next_guess(self) -> Hand:
        """A hand that the seat might be facing."""
        match = guesser(self.view).guess(self.random)
        self._chance, self._play_seed = match.chance, self.random.getrandbits(63)
        self.work += self.move_cost * (2 * len(self.view.events) + 10 * self.view.options.set)
        return match.hand_in_play()

    def restart(self) -> None:
        """Go back to the guess, with the same luck to come."""
        self._choices = Random(self._play_seed)

    def rest_of_choice(self, move: Move) -> tuple[Move, ...]:
        """What the seat has settled on with this move, whatever is hidden."""
        return ()

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        """For the seat to move, which has more than one move."""
        return self._choices.choice(without_needless_draws(legal))

    def outcome(self, hand: Hand, move: Move) -> Outcome:
        return hand.outcome(move, self._chance)

    def after(self, hand: Hand, move: Move) -> Hand:
        self.work += self.move_cost
        return hand.after(move, self.outcome(hand, move))
