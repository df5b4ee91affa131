"""What `arena` and `simulate` share: where the work runs, its progress, and how it ends."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from bonepile.cli.output import CommandError, complain
from bonepile.rules.words import printable

if TYPE_CHECKING:
    from bonepile.lab.runner import Job, Run, S

WIDTH = 79
_CTRL_C_STATUS = 130

Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=256, metavar="J", help="Processes to use. Default: one a core."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on the Dask cluster of this scheduler.")
]


def run_watched(
    job: "Job[S]",
    jobs: int | None,
    scheduler: str | None,
    on_result: "Callable[[S], None]" = lambda part: None,
) -> "Run[S]":
    from bonepile.lab.runner import run

    if jobs is not None and scheduler is not None:
        raise CommandError("give --jobs or --scheduler, not both: a cluster has its own workers")
    with _progress(job.units) as advance, bots_kept_off_stdout():

        def watch(part: "S", units: int) -> None:
            on_result(part)
            advance(units)

        return run(job, jobs, scheduler, watch)


def bots_kept_off_stdout() -> AbstractContextManager[object]:
    """What a user's bot prints must not get into the results."""
    return redirect_stdout(sys.stderr)


@contextmanager
def _progress(units: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda units: None
        return
    with typer.progressbar(length=units, label="Playing", file=sys.stderr) as bar:
        yield bar.update


def exit_if_stopped(stopped: str | None, with_results: bool) -> None:
    from bonepile.lab.runner import INTERRUPTED

    if stopped is not None:
        complain(f"{stopped}: these are the results so far" if with_results else stopped)
        raise typer.Exit(_CTRL_C_STATUS if stopped == INTERRUPTED else 1)


def say(text: str, indent: int = 0) -> None:
    margin = " " * indent
    print(
        fill(
            printable(text),
            WIDTH,
            initial_indent=margin,
            subsequent_indent=margin,
            break_on_hyphens=False,
            break_long_words=False,
        )
    )


def print_columns(rows: Sequence[Sequence[str]]) -> None:
    """The first column to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        numbers = (cell.rjust(width + 2) for cell, width in zip(cells, widths[1:], strict=True))
        print((label.ljust(widths[0]) + "".join(numbers)).rstrip())
