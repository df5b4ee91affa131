"""The expert of All Fives against three opponents for two, and against `strong` at larger tables.

Each seed's match is played from every side, so both have the same deals for as long as it lasts.
"""

import argparse
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

import numpy as np
from tables import HEADING, measure, play_deal

import bonepile
from bonepile.bots.compiled import Array, Floats, Ints, first_state, whole
from bonepile.bots.ends import kernel as rules
from bonepile.bots.ends.evidence import gather
from bonepile.bots.ends.guessing import Guesser
from bonepile.bots.ends.history import History, Shuffle, action_and_tile, history_of, replay
from bonepile.bots.ends.networks import NO_TARGET
from bonepile.bots.ends.overriding import generic
from bonepile.bots.ends.playouts import pair_of
from bonepile.bots.ends.simulation import step
from bonepile.bots.fives.kernel import FivesPosition, new_position
from bonepile.bots.ladder import Bot, decision_seed
from bonepile.rules.fives.view import FivesView
from bonepile.rules.moves import Move
from bonepile.rules.view import View

ROWS: dict[str, tuple[str, dict[str, Any]]] = {
    "greedy": ("greedy", {}),
    "club": ("club", {}),
    "monte-carlo": ("monte-carlo", {}),
    "three": ("strong", {"players": 3}),
    "four": ("strong", {"players": 4}),
    "teams": ("strong", {"players": 4, "teams": True}),
    "two-nine": ("club", {"set": 9}),
    "eight-twelve": ("strong", {"players": 8}),
}
GUESSES = 300
THINNING = 3
"""Guesses that follow each other are alike, so only one in this many is used."""


@dataclass(frozen=True)
class MonteCarlo:
    """For two. It tries each move on the same guesses, which are even among all that the draws,
    passes and opening allow. `greedy` plays out the hand, and the best mean net points win.
    It also takes a play that wins the match."""

    seed: int

    def choose(self, view: View) -> Move:
        view = cast(FivesView, view)
        moves, seat, target = view.legal_moves, view.seat or 0, view.options.target or NO_TARGET
        best = max(moves, key=view.points_for)
        if len(moves) == 1 or view.scores[seat] + view.points_for(best) >= target:
            return best
        position, seed = new_position(view.options), decision_seed(view, self.seed)
        position.to_move, position.needs[0], position.needs[1] = seat, NO_TARGET, NO_TARGET
        history = history_of(view.events, view.options)
        evidence = gather(view, history, position, by_choice=False)
        np.asarray(evidence.clues)["weight"] = 0
        shuffles = Guesser(evidence, np.ones(2), seed).guess(GUESSES * THINNING)[0][::THINNING]
        codes = np.array([action_and_tile(move, view.options) for move in moves])
        leads = greedy_leads(pair_of(position), shuffles.copy(), history, codes, first_state(seed))
        return moves[int(np.argmax(leads * (-1 if seat else 1)))]


@generic
def greedy_leads(
    pair: Array[FivesPosition], shuffles: Shuffle, history: History, moves: Ints, state: int
) -> Floats:
    """For each move, the first seat's net points over all the shuffles."""
    leads, position = np.zeros(len(moves)), pair[1]
    for guess in range(len(shuffles)):
        replay(pair[0], shuffles[guess], history)
        for move in range(len(moves)):
            pair[1] = pair[0]
            rules.make(position, moves[move, 0], moves[move, 1])
            while rules.ending(position) == rules.IN_PLAY:
                if rules.count_plays(position, whole(rules.ANY_PIPS)):
                    state = step(position, bool(1), state)
                elif rules.can_draw(position):
                    rules.draw(position)
                else:
                    rules.pass_turn(position)
            rules.settle(position)
            leads[move] += position.points[0] - position.points[1]
    return leads


def players(ours: str, theirs: str, seed: int) -> tuple[Bot, Bot]:
    return player(ours, 2 * seed), player(theirs, 2 * seed + 1)


def player(name: str, seed: int) -> Bot:
    return MonteCarlo(seed) if name == "monte-carlo" else bonepile.bot(name, seed=seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS)[:3])
    parser.add_argument("--bot", default="expert", help="a level, or monte-carlo")
    parser.add_argument("--matches", type=int, default=1000, help="at least, in each row")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # Loading the kernel of the endgame is not timed either.
    all_dealt = bonepile.new_match("fives", tiles=14, hands=1, seed=0)
    play_deal(all_dealt, *players(args.bot, "greedy", 0), [])
    print(HEADING)
    for row in args.rows:
        opponent, chosen = ROWS[row]
        both = partial(players, args.bot, opponent)
        print(f"{row:13}{measure('fives', chosen, both, args.seed, args.matches)}", flush=True)


if __name__ == "__main__":
    main()
