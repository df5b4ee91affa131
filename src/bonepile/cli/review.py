"""`bonepile review`: grade a record's decisions, and say whether luck or errors decided it."""

import sys
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial
from heapq import nlargest
from operator import itemgetter
from pathlib import Path
from typing import TypeVar

import click

from bonepile.bots.warming import is_warm
from bonepile.cli.arguments import json_option, read_record, record_argument
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.cli.output import CommandError, complain, print_json
from bonepile.cli.printed_review import SERIOUS, Moment, show_review
from bonepile.cli.running import jobs_option, progress
from bonepile.coach.outlook import compare
from bonepile.coach.outlook.shapes import Outlook
from bonepile.coach.parts import examine, parts_of
from bonepile.coach.reports import report
from bonepile.coach.shapes import Decision
from bonepile.records import dumps
from bonepile.rules.match import Match
from bonepile.rules.words import SEAT_LETTERS, quoted
from bonepile.words import Listed
from bonepile.workers.pool import WorkerPool, cores
from bonepile.workers.worker import WorkerError

_PARTS_A_PROCESS = 4
"""With fewer, starting a process takes longer than it saves."""
_USUAL_JOBS = 8
_USUAL_OUTLOOKS = 5
"""Each takes as long as the review of a hand or two."""

Key = TypeVar("Key")
Result = TypeVar("Result")


@click.command(cls=Command)
@record_argument
@json_option
@click.option("--seat", metavar="A..H")
@click.option("--all", "every", is_flag=True)
@click.option("--seed", type=int, default=0, metavar="N")
@click.option("--outlooks", type=click.IntRange(min=0), metavar="N")
@jobs_option
def review(
    file: Path,
    as_json: bool,
    seat: str | None,
    every: bool,
    seed: int,
    outlooks: int | None,
    jobs: int | None,
) -> None:
    match, move_lines, _ = read_record(file)
    chosen = None if seat is None else _seat_named(seat, match)
    record, parts = dumps(match), parts_of(match.all_hands())
    jobs = min(jobs or min(cores(), _USUAL_JOBS), len(parts) // _PARTS_A_PROCESS)
    if parts and sys.stderr.isatty() and not is_warm(match.game):
        complain(say("graded-compiling"))
    with closing(WorkerPool(jobs or 1)) as pool:
        workers = pool if jobs > 1 else None
        tasks = {part: partial(examine, record, part, seed) for part in parts}
        result = report(match, move_lines, _done(tasks, workers, say("graded-progress")))
        if chosen is not None:
            result["story"] = result["seats"][chosen]["story"]
            result["decisions"] = [each for each in result["decisions"] if each["seat"] == chosen]
        most = _USUAL_OUTLOOKS * (not as_json) if outlooks is None else outlooks
        comparisons = _comparisons(match, result["decisions"], most, seed)
        found = _done(comparisons, workers, say("graded-comparing")) if comparisons else {}
    if not as_json:
        show_review(match, result, found, chosen, every)
    elif outlooks is None:
        print_json(result)
    else:
        listed = [{"step": step, **outlook} for (_, step), outlook in found.items()]
        print_json({**result, "outlooks": listed})


def _seat_named(text: str, match: Match) -> int:
    letters = list(SEAT_LETTERS[: match.options.players])
    for names in (letters, match.names):
        for seat, name in enumerate(names):
            if name.casefold() == text.strip().casefold():
                return seat
    raise CommandError(say("graded-no-seat", seat=quoted(text), seats=Listed(letters, "or")))


def _done(
    tasks: Mapping[Key, Callable[[], Result]], workers: WorkerPool | None, title: str
) -> dict[Key, Result]:
    waits = {key: workers.submit(task).result if workers else task for key, task in tasks.items()}
    results = {}
    with progress(len(tasks), title) as advance:
        try:
            for key, wait in waits.items():
                results[key] = wait()
                advance(1)
        except WorkerError as error:
            raise CommandError(say("graded-worker-failed", reason=error.reason)) from None
    return results


def _comparisons(
    match: Match, decisions: list[Decision], most: int, seed: int
) -> dict[Moment, Callable[[], Outlook]]:
    """Of the costliest mistakes and blunders with the best moves, in the order of play."""
    serious = [each for each in decisions if each["verdict"] in SERIOUS]
    costliest = {(d["hand"], d["step"]): d for d in nlargest(most, serious, itemgetter("loss"))}
    tasks: dict[Moment, Callable[[], Outlook]] = {}
    for before, event in match.history() if costliest else ():
        hand = before.hand_in_play()
        if decision := costliest.get(moment := (hand.number, len(hand.events))):
            view = before.view(event.seat)
            tasks[moment] = partial(compare, view, decision["played"], decision["best"], seed)
    return tasks
