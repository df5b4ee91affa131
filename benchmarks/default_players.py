"""The players that a game gets from its rules alone, each against `random` in the other seats.

The game is Tricks, the sample in tests/new_game. Any other is played without its own players.
"""

import argparse
from importlib import import_module
from pathlib import Path

from bonepile import rules
from bonepile.bots.games import QUICK_LEVELS, SEARCHES
from bonepile.bots.ladder import LADDER
from bonepile.lab.arena import Arena
from bonepile.lab.estimates import as_text
from bonepile.rules.games import GAMES, Game
from bonepile.rules.scoring import LowestWins

SAMPLE_RULES = Path(__file__).parents[1] / "tests" / "new_game" / "rules"


def add_tricks() -> None:
    rules.__path__.append(str(SAMPLE_RULES))
    tricks = import_module("bonepile.rules.tricks.hand")
    GAMES["tricks"] = Game(tricks.TricksOptions, tricks.TricksHand, LowestWins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="tricks")
    parser.add_argument("--matches", type=int, default=300, help="of one hand each")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    add_tricks()
    QUICK_LEVELS.overrides.clear()
    SEARCHES.overrides.clear()
    players = GAMES[args.game].options.settle({}).players
    print(f"{players} players, {args.matches} hands. Par is {1 / players:.1%}; intervals are 95%.")
    print(f"{'':8}{'Hands won':>22}{'Net a hand':>18}{'ms':>8}")
    for level in LADDER:
        bots = [level, *["random"] * (players - 1)]
        arena = Arena.of(args.game, bots, {"hands": 1}, args.matches, args.seed)
        side = arena.play(range(arena.units)).sides[0]
        won, net = as_text(side.wins.share(), "percent"), as_text(side.net_points.mean(), "signed")
        mean_ms = side.thinking.nanoseconds / 1e6 / side.thinking.decisions
        print(f"{level:8}{won:>22}{net:>18}{mean_ms:8.1f}", flush=True)


if __name__ == "__main__":
    main()
