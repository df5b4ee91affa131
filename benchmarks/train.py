"""The players of Mexican Train, each alone among opponents of one kind, over whole matches.

Each seed's match is played from every seat.
"""

import argparse
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

import numpy as np
from tables import HEADING, measure

import bonepile
from bonepile.bots.compiled import Array, Floats, Ints, first_state
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.evidence import gather
from bonepile.bots.ends.guessing import Guesser
from bonepile.bots.ends.history import History, Shuffle, action_and_tile, history_of, replay
from bonepile.bots.ends.overriding import generic
from bonepile.bots.ends.playouts import pair_of
from bonepile.bots.ends.search import net_shares
from bonepile.bots.ends.simulation import step
from bonepile.bots.ladder import Bot, decision_seed
from bonepile.bots.train.kernel import TrainPosition, new_position
from bonepile.rules.moves import Move
from bonepile.rules.train.view import TrainView
from bonepile.rules.view import View

ROWS: dict[str, tuple[str, str, dict[str, Any]]] = {
    "club": ("club", "greedy", {}),
    "expert": ("expert", "club", {}),
    "monte-carlo": ("expert", "monte-carlo", {}),
    "longest": ("expert", "longest-first", {}),
    "longest-two": ("expert", "longest-first", {"players": 2}),
    "two": ("expert", "club", {"players": 2}),
    "eight": ("expert", "club", {"players": 8}),
    "single": ("expert", "club", {"opening": "single"}),
    "house-rules": ("expert", "club", {"set": 9, "players": 3, "doubles": "anywhere", "blank": 50}),
}
GUESSES = 300


@dataclass(frozen=True)
class MonteCarlo:
    """It lays its longest train in a long first turn, as `club` does. After that it tries each move
    on the same guesses, which are even among all that the draws and passes allow. `greedy` plays
    out the hand, and the best mean net points win."""

    seed: int

    def choose(self, view: View) -> Move:
        view = cast(TrainView, view)
        moves, seat, seed = view.legal_moves, view.seat or 0, decision_seed(view, self.seed)
        if len(moves) == 1 or seat in view.layout.starting:
            return bonepile.bot("club", self.seed).choose(view)
        position = new_position(view.options, view.hand_number)
        position.to_move, history = seat, history_of(view.events, view.options)
        evidence = gather(view, history, position, by_choice=False)
        np.asarray(evidence.clues)["weight"] = 0
        shuffles = Guesser(evidence, np.ones(len(view.counts)), seed).guess(GUESSES)[0]
        codes = np.array([action_and_tile(move, view.options) for move in moves])
        points = greedy_points(pair_of(position), shuffles, history, codes, first_state(seed))
        return moves[int(np.argmax(points @ net_shares(view.options, seat)))]


@dataclass(frozen=True)
class LongestFirst:
    """The expert, except that it lays its longest train in a long first turn, as `club` does."""

    seed: int

    def choose(self, view: View) -> Move:
        is_first_turn = view.seat in cast(TrainView, view).layout.starting
        return bonepile.bot("club" if is_first_turn else "expert", self.seed).choose(view)


@generic
def greedy_points(
    pair: Array[TrainPosition], shuffles: Shuffle, history: History, moves: Ints, state: int
) -> Floats:
    """By move and seat, over all the shuffles."""
    points, position = np.zeros((len(moves), pair[0].players)), pair[1]
    for guess in range(len(shuffles)):
        replay(pair[0], shuffles[guess], history)
        for move in range(len(moves)):
            pair[1] = pair[0]
            rules.make(position, moves[move, 0], moves[move, 1])
            while rules.ending(position) == rules.IN_PLAY:
                state = step(position, bool(1), state)
            rules.settle(position)
            for seat in range(position.players):
                points[move, seat] += position.points[seat]
    return points


def players(ours: str, theirs: str, seed: int) -> tuple[Bot, Bot]:
    return player(ours, 2 * seed), player(theirs, 2 * seed + 1)


def player(name: str, seed: int) -> Bot:
    if name == "longest-first":
        return LongestFirst(seed)
    return MonteCarlo(seed) if name == "monte-carlo" else bonepile.bot(name, seed=seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS)[:2])
    parser.add_argument("--bot", help="a level, or monte-carlo, in place of each row's own")
    parser.add_argument("--matches", type=int, default=400, help="at least, in each row")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(HEADING)
    for row in args.rows:
        ours, theirs, chosen = ROWS[row]
        both = partial(players, args.bot or ours, theirs)
        print(f"{row:13}{measure('train', chosen, both, args.seed, args.matches)}", flush=True)


if __name__ == "__main__":
    main()
