"""Finds a match that a story could be the telling of.

Each placing is played through the rules, which either accept it or give more clues for the next.
So a match that is found is a legal one, and none is ruled out but by the rules' own clues.
"""

from collections.abc import Sequence

from bonepile.records.stories.clues import Clues
from bonepile.records.stories.placing import Fate, Placing, Supposed
from bonepile.records.stories.search import Budget
from bonepile.records.stories.story import Story, TooHard, is_unseen_exit
from bonepile.rules.errors import IllegalMove
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile

_MOVES_A_STEP = 25
"""Playing so many through the rules costs about as much as a step of the search."""
_STEPS_TO_SET_UP = 10


class Fitter:
    def __init__(self, story: Story) -> None:
        self.story, self.clues, self.budget = story, Clues(story), Budget()
        self._last_shown = {
            tile: step
            for step, event in enumerate(story.events, 1)
            for tile in event.move.named_tiles
        }

    def fit(
        self, length: int, going_on: bool = False, supposed: Sequence[Supposed] = ()
    ) -> Match | None:
        """A match with the story's first moves, or None if there is none. Raises TooHard.

        With `going_on`, its hand is still in play after them.
        """
        last = length if going_on else length - 1
        while (fates := self.placed(length, last, supposed)) is not None:
            known = len(self.clues)
            match, is_legal = self._played(fates, length, last)
            if match and is_legal:
                return match
            if len(self.clues) == known:
                if is_legal:
                    return None  # stopped by something that everybody could see
                raise TooHard  # the rules forbid more than they give clues for
        return None

    def placed(
        self, length: int, going_on: int, supposed: Sequence[Supposed] = ()
    ) -> list[Fate] | None:
        """By the clues so far."""
        self.budget.spend(_STEPS_TO_SET_UP + length // _MOVES_A_STEP)
        return Placing(self.story, self.clues, length).find(self.budget, going_on, supposed)

    def _played(self, fates: list[Fate], length: int, going_on: int) -> tuple[Match | None, bool]:
        """The match if it got to the end, and whether the guessed tiles allowed all that it did."""
        story, clues, is_legal = self.story, self.clues, True
        dealt = [
            tuple(fate.tile for fate in fates if (fate.seat, fate.since) == (seat, 0))
            for seat in range(len(story.dealt))
        ]
        drawn = {fate.since: fate.tile for fate in fates}
        leaving = {fate.until: fate.tile for fate in fates if fate.left_unseen}
        match = story.before.deal(dealt)
        for step, (seat, move, outcome) in enumerate(story.events[:length], 1):
            hand = match.hand_in_play()
            if hand.to_move != seat:
                return None, is_legal
            if is_unseen_exit(move):
                move = self._unseen_exit(hand, move, step, leaving.get(step))
            try:
                move = clues.checked(hand, move, step)
            except IllegalMove:
                return None, is_legal
            if not set(move.named_tiles) <= set(hand.held[seat]):
                return None, False
            is_legal = is_legal and move in hand.legal_moves()
            match = match.after(move, drawn[step] if move.draws else outcome)
            clues.learn(hand, move, step, match.hand or match.all_hands()[-1])
            if match.hand is None and step <= going_on:
                clues.learn_keepers(hand, move, step)
                return None, False
        return match, is_legal

    def _unseen_exit(self, hand: Hand, seen: Move, step: int, placed: Tile | None) -> Move:
        """Until a placing says which tile left, it is the one that the story needs least."""
        moves = self.clues.exits_of(hand, seen, step)
        held = [tile for tile in hand.held[hand.to_move] if tile in moves]
        if not held:
            return seen
        return moves[placed or min(held, key=lambda tile: self._last_shown.get(tile, 0))]
