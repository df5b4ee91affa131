"""Random hands through the Python API, beside the `dominoes` package and OpenSpiel's Python game.

Needs `pip install dominoes==6.1.0`. Ours starts a match for every hand, and builds the mover's view
for every move. All pay for the deal. `dominoes` passes for a stuck player within the call before,
so it is given twice: with its passes counted as ours are, and by only the moves that it is asked
to make. OpenSpiel's game has no passes, so there both sides count only tiles.
"""

import argparse
import random
import time
from collections.abc import Callable, Mapping
from functools import partial
from operator import truediv
from statistics import median, quantiles
from typing import Any

import dominoes
import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (registers the game)

import bonepile
from bonepile.rules.games import GAMES

PlayHand = Callable[[random.Random], int]
"""Deals a hand, plays it out, and returns the number of moves."""

TURN_SECONDS = 0.05
BLOCK = {"drawing": "none", "lead": "rotate"}
PARTNER_BLOCK = BLOCK | {"players": 4, "teams": True, "tiles": 7}
OPENSPIEL = pyspiel.load_game("python_block_dominoes")


def played_out(game: str, options: Mapping[str, Any], rng: random.Random) -> bonepile.Match:
    match = bonepile.new_match(game, seed=rng.getrandbits(32), hands=1, **options)
    while not match.over:
        match = match.play(rng.choice(match.view(match.to_move).legal_moves))
    return match


def bonepile_hand(game: str, options: Mapping[str, Any], rng: random.Random) -> int:
    return len(played_out(game, options, rng).finished[0].events)


def dominoes_hand(rng: random.Random, with_passes: bool) -> int:
    game, calls = dominoes.Game.new(), 0
    while game.result is None:
        game.make_move(*rng.choice(game.valid_moves))
        calls += 1
    return len(game.moves) if with_passes else calls


def bonepile_block_tiles(rng: random.Random) -> int:
    hand = played_out("draw", BLOCK, rng).finished[0]
    return sum(map(len, hand.dealt)) - sum(map(len, hand.held))


def openspiel_block_tiles(rng: random.Random) -> int:
    state, moves = OPENSPIEL.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves


def moves_a_second(play_hand: PlayHand, rng: random.Random) -> float:
    moves, started = 0, time.process_time()
    while (spent := time.process_time() - started) < TURN_SECONDS:
        moves += sum(play_hand(rng) for _ in range(10))
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    rounds, rng = max(2, parser.parse_args().rounds), random.Random()
    ours: dict[str, PlayHand] = {
        "Partner Block": partial(bonepile_hand, "draw", PARTNER_BLOCK),
        "Block for two": bonepile_block_tiles,
        **{game: partial(bonepile_hand, game, {}) for game in GAMES},
    }
    peers: dict[str, tuple[str, PlayHand]] = {
        "OpenSpiel": ("Block for two", openspiel_block_tiles),
        "dominoes": ("Partner Block", partial(dominoes_hand, with_passes=True)),
        "dominoes, by its calls": ("Partner Block", partial(dominoes_hand, with_passes=False)),
    }
    players = ours | {peer: play_hand for peer, (_, play_hand) in peers.items()}
    rates: dict[str, list[float]] = {name: [] for name in players}
    # Taking short turns, so that a busy moment of the machine cannot fall on one side alone.
    for _ in range(rounds):
        for name, play_hand in players.items():
            rates[name].append(moves_a_second(play_hand, rng))
    for name, each in rates.items():
        print(f"{name:25} {median(each):9,.0f} moves a second")
    for peer, (game, _) in peers.items():
        low, middle, high = quantiles(map(truediv, rates[game], rates[peer]))
        print(f"{game} against {peer}: {middle:.0%} (half of the rounds: {low:.0%} to {high:.0%})")


if __name__ == "__main__":
    main()
