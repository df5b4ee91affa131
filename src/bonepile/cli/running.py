"""What `arena` and `simulate` share: where the work runs, its progress, and how it ends."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from bonepile.cli.arguments import json_option, seed_option, time_limit_option
from bonepile.cli.output import CTRL_C_STATUS, CommandError, complain
from bonepile.lab.runner import INTERRUPTED, Job, Run, S, run

jobs_option = click.option("--jobs", type=click.IntRange(1, 256), metavar="J")


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    scheduler = click.option("--scheduler", metavar="ADDRESS")
    for option in reversed([seed_option, time_limit_option, jobs_option, scheduler, json_option]):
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
        return run(job, jobs, scheduler, lambda part, units: advance(units), on_result)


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
