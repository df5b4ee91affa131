"""Today's Draw expert beside that of an earlier commit. It needs a clone with its history.

With two players they meet. With more, each plays the same deals among club players.
"""

import argparse
import json
import sys
from contextlib import ExitStack
from itertools import count
from subprocess import PIPE, Popen

from draw_tables import TABLES
from earlier_expert import EarlierExpert, environment_of, start
from tables import HEADING, measure, play_deal

import bonepile
from bonepile.bots.ladder import Bot
from bonepile.lab.estimates import Ratio, as_text

_WITHOUT_TEAMS = [name for name, options in TABLES.items() if "teams" not in options]


def meet(table: str, commit: str, hands: int, seed: int) -> None:
    with start(commit) as process:

        def players(seed: int) -> tuple[Bot, Bot]:
            return bonepile.bot("expert", seed=seed), EarlierExpert(process, seed, TABLES[table])

        row = measure("draw", TABLES[table], players, seed, hands=hands)
    print(f"Against the expert of {commit}\n{HEADING}\n{table:13}{row}", flush=True)


def play_among_clubs(table: str, commit: str, hands: int, seed: int) -> None:
    """The two experts' luck is alike, so their difference is surer than either's result."""
    program = [sys.executable, __file__, "--endless", "--tables", table, "--seed", str(seed)]
    players = TABLES[table]["players"]
    wins, points = [Ratio(), Ratio(), Ratio()], [Ratio(), Ratio(), Ratio()]
    with ExitStack() as running:
        outputs = []
        for environment in None, environment_of(commit):
            process = running.enter_context(Popen(program, stdout=PIPE, env=environment))
            running.callback(process.kill)
            outputs.append(map(json.loads, process.stdout or ()))
        while points[0].y < hands * (players - 1):
            (won, net, each), (won_before, net_before, each_before) = map(next, outputs)
            for row, matches in enumerate((won, won_before, won - won_before)):
                wins[row] += Ratio.of(matches, players)
            points[0] += Ratio.of(net, each)
            points[1] += Ratio.of(net_before, each_before)
            points[2] += Ratio.of(2 * (net - net_before), each + each_before)  # by their mean
    print(f"{table}, among club players: {wins[0].y} matches each\n{'':12}{'won':22}points a hand")
    gain = wins[2].mean()
    assert gain and gain.high is not None
    shares = [as_text(each.share(), "percent") for each in wins[:2]]
    shares.append(f"{100 * gain.value:+.2f} +/- {100 * (gain.high - gain.value):.2f}")
    for name, share, mean in zip(("today", commit, "difference"), shares, points, strict=True):
        print(f"{name:12}{share:22}{as_text(mean.mean(), 'signed')}", flush=True)


def tell_deals(table: str, first_seed: int) -> None:
    """A line for each, with whichever release is imported."""
    for seed in count(first_seed):
        match = bonepile.new_match("draw", seed=seed, **TABLES[table])
        bots = bonepile.bot("expert", seed=seed), bonepile.bot("club", seed=seed)
        won, net = play_deal(match, *bots, [])
        print(json.dumps([won.x, net.x, net.y]), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tables", nargs="+", choices=_WITHOUT_TEAMS, default=["two-common", "four"]
    )
    parser.add_argument("--commit", default="7ca2250")
    parser.add_argument("--hands", type=int, default=10_000, help="at least, at each table")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal")
    parser.add_argument("--endless", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.endless:
        return tell_deals(args.tables[0], args.seed)
    for table in args.tables:
        compare = play_among_clubs if "players" in TABLES[table] else meet
        compare(table, args.commit, args.hands, args.seed)
    return None


if __name__ == "__main__":
    main()
