"""Plain Monte Carlo for any game: try each move on the same guesses at the hidden tiles.

bonepile arena draw examples.rollouts:Rollouts greedy --matches 20 --hands 1
"""

import random

import bonepile
from bonepile import Match, Move, View
from bonepile.envs import guess_match

GUESSES = 10
GREEDY = bonepile.bot("greedy", seed=0)


class Rollouts:
    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        guesses = [guess_match(view, seed=random.getrandbits(63)) for _ in range(GUESSES)]
        return max(view.legal_moves, key=lambda move: sum(lead(g, move) for g in guesses))


def lead(match: Match, move: Move) -> float:
    """What the hand is worth to the mover, once it is played out after the move."""
    seat, hand = match.to_move, len(match.finished)
    match = match.play(move)
    while len(match.finished) == hand:
        match = match.play(GREEDY.choose(match.view(match.to_move)))
    return match.scoring.net(match.finished[hand].points)[seat]
