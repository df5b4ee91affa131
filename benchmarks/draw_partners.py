"""A partnership in Block against the best honest player of the `dominoes` package.

Needs `pip install dominoes==6.1.0`. Each deal is played from both sides. That package follows every
hand on its own board, and must agree on the score.
"""

import argparse
import random
import time
from statistics import mean, stdev
from typing import Any

import dominoes

import bonepile
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import Play, play

RULES: dict[str, Any] = {
    "players": 4,
    "teams": True,
    "drawing": "none",
    "tiles": 7,
    "scoring": "all",
    "lead": "rotate",
    "hands": 100,
}
PEER = dominoes.players.probabilistic_alphabeta(start_move=12, sample_size=16)


def their_game(match: bonepile.Match) -> Any:
    hand = match.hand_in_play()
    # Their player takes the first move that fits, so it gets its tiles as its own deal would lie.
    shuffled = [random.sample(tiles, len(tiles)) for tiles in hand.dealt]
    hands = [dominoes.Hand([dominoes.Domino(*tile) for tile in tiles]) for tiles in shuffled]
    openings = tuple((tile, True) for tile in hands[hand.to_move])
    return dominoes.Game(dominoes.Board(), hands, [], hand.to_move, openings, hand.to_move, None)


def their_move(game: Any, view: DrawView) -> Play:
    PEER(game)
    tile, on_left = game.valid_moves[0]
    end = None if not view.line else "left" if on_left else "right"
    return play(bonepile.Tile(tile.first, tile.second), end)


def play_hand(bot: bonepile.Bot, side: int, seed: int, times: list[float]) -> int:
    """Net points for our side."""
    random.seed(seed)
    match = bonepile.new_match("draw", seed=seed, **RULES)
    game = their_game(match)
    while not match.finished:
        view = match.view(match.to_move)
        assert isinstance(view, DrawView) and view.seat is not None
        if len(view.legal_moves) == 1:
            move = view.legal_moves[0]
        elif view.seat % 2 == side:
            started = time.process_time()
            move = bot.choose(view)
            times.append(time.process_time() - started)
        else:
            move = their_move(game, view)
        if isinstance(move, Play):
            game.make_move(dominoes.Domino(*move.tile), move.end != "right")
        match = match.play(move)
    assert game.result.points == match.scores[0] - match.scores[1]
    return match.scores[side] - match.scores[1 - side]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    bot = bonepile.bot(args.bot, seed=args.seed)
    play_hand(bot, 0, args.seed - 1, [])  # compiling is not timed
    times: list[float] = []
    seeds = range(args.seed, args.seed + args.hands // 2)
    deals = [mean(play_hand(bot, side, seed, times) for side in (0, 1)) for seed in seeds]
    margin = 1.96 * stdev(deals) / len(deals) ** 0.5
    print(
        f"{args.bot}: {mean(deals):+.1f} +/- {margin:.1f} points a hand "
        f"over {2 * len(deals)} hands, {1000 * mean(times):.1f} ms a decision"
    )


if __name__ == "__main__":
    main()
