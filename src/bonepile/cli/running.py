"""What `arena` and `simulate` share: where the work runs, its progress, and how it ends."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import click

from bonepile.cli.arguments import json_option, seed_option
from bonepile.cli.output import CTRL_C_STATUS, CommandError, complain
from bonepile.lab.entrants import USUAL_TIME_LIMIT
from bonepile.lab.runner import INTERRUPTED, Job, Run, S, run
from bonepile.rules.words import quoted

_LONGEST_TIME_LIMIT = 86_400

jobs_option = click.option("--jobs", type=click.IntRange(1, 256), metavar="J")


def _seconds(_: click.Context, __: click.Parameter, text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= _LONGEST_TIME_LIMIT:
            return float(text)
    raise CommandError.of("time-limit", most=_LONGEST_TIME_LIMIT, given=quoted(text))


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    time_limit = click.option(
        "--time-limit", type=str, callback=_seconds, default=USUAL_TIME_LIMIT, metavar="SECONDS"
    )
    scheduler = click.option("--scheduler", metavar="ADDRESS")
    for option in reversed([seed_option, time_limit, jobs_option, scheduler, json_option]):
        command = option(command)
    return command


def run_watched(
    job: Job[S],
    jobs: int | None,
    scheduler: str | None,
    on_result: Callable[[S], None] = lambda part: None,
) -> Run[S]:
    if jobs is not None and scheduler is not None:
        raise CommandError.of("jobs-and-scheduler")
    with progress(job.units, "Playing") as advance:

        def watch(part: S, units: int) -> None:
            on_result(part)
            advance(units)

        return run(job, jobs, scheduler, watch)


@contextmanager
def progress(units: int, label: str) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda units: None
        return
    with click.progressbar(length=units, label=label, file=sys.stderr) as bar:
        yield bar.update


def exit_if_stopped(stopped: str | None, with_results: bool) -> None:
    if stopped is not None:
        complain(f"{stopped}: these are the results so far" if with_results else stopped)
        sys.exit(CTRL_C_STATUS if stopped == INTERRUPTED else 1)
