"""Whether the outlook of a mistake agrees with its grade, and says something that holds again.

The baseline plays the same two moves out at random. A claim holds again if, on the playouts of
another seed, what it tells is still more frequent after the same move.
"""

import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean

from coach_matches import TABLES, measure_each_table, played

import bonepile
from bonepile.bots.continuing.default import Continuer
from bonepile.bots.continuing.games import CONTINUERS
from bonepile.bots.warming import warm
from bonepile.coach.grading import Grade, grades
from bonepile.coach.outlook import compare
from bonepile.coach.outlook.games import WATCHING
from bonepile.coach.outlook.happenings import Cast
from bonepile.coach.outlook.playouts import Playout, Trials, try_choices
from bonepile.coach.outlook.shapes import Claim
from bonepile.rules.games import scoring_of
from bonepile.rules.view import View

_MOST_FROM_A_HAND = 2


def mistakes(table: str, first_seed: int) -> Iterator[tuple[View, Grade, Grade]]:
    """Mistakes and blunders of `greedy`, each with the best move."""
    game, options = TABLES[table]
    players = bonepile.new_match(game, **options).options.players
    for seed in count(first_seed):
        match = played(game, ["greedy"] * players, seed, **options | {"hands": 1})
        yield from islice(_mistakes_in(match), _MOST_FROM_A_HAND)


def _mistakes_in(match: bonepile.Match) -> Iterator[tuple[View, Grade, Grade]]:
    history = list(match.history())
    Random(len(history)).shuffle(history)
    for before, (seat, move, _) in history:
        if len((view := before.view(seat)).legal_moves) > 1:
            graded = grades(view, 0, move)
            own = next(grade for grade in graded if grade.move == move)
            if own.verdict in ("mistake", "blunder"):
                yield view, own, graded[0]


def tried(continuer: Continuer, own: Grade, best: Grade) -> Trials:
    choices = [(g.move, *(g.then or continuer.rest_of_choice(g.move))) for g in (own, best)]
    return try_choices(continuer, choices, WATCHING[continuer.view.game].turns)


def gap(view: View, trials: Trials) -> float:
    net, seat = scoring_of(view.options).net, view.seat or 0
    worse, better = (
        fmean(net(each.end.points)[seat] for each in own[: trials.whole]) for own in trials.playouts
    )
    return better - worse


def holds(claim: Claim, view: View, playout: Playout) -> bool:
    watched = (each for w in WATCHING[view.game].watchers for each in w(playout, Cast.of(view)))
    seen = {(h.kind.name, h.seat, h.number, h.tile and str(h.tile)): n for h, _, n in watched}
    return all(
        seen.get((each["kind"], each["seat"], each["number"], each["tile"]), 0) >= each["count"]
        for each in claim["clauses"]
    )


def measure(table: str, wanted: int, seed: int) -> None:
    agrees, baseline, concrete, again, seconds = [], [], [], [], []
    for view, own, best in islice(mistakes(table, seed), wanted):
        started = time.process_time()
        worse, better = compare(view, own.move, best.move)["moves"]
        seconds.append(time.process_time() - started)
        agrees.append(better["points"] > worse["points"])
        baseline.append(gap(view, tried(Continuer(view, 1), own, best)) > 0)
        concrete.append(worse["claim"] is not None)
        if claim := worse["claim"]:
            trials = tried(CONTINUERS[view.game](view, 1), own, best)
            first, second = (sum(holds(claim, view, p) for p in each) for each in trials.playouts)
            again.append((first - second) * (claim["times"] - claim["other_times"]) > 0)
    shares = "".join(f"{fmean(each):10.0%}" for each in (agrees, baseline, concrete, again))
    print(f"{table:16}{wanted:9}{shares}{fmean(seconds):8.2f}{max(seconds):9.2f}", flush=True)


if __name__ == "__main__":
    warm()
    print(f"{'table':16} mistakes    agrees at random  concrete     holds   CPU s  slowest")
    measure_each_table(measure, f"{__doc__} --matches counts mistakes.", matches=40)
