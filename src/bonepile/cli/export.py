"""`bonepile export`: the expert's self-play as NumPy arrays."""

import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import click

from bonepile.bots.ladder import checked_budget
from bonepile.cli.arguments import (
    PATH,
    RULES,
    blaming,
    game_argument,
    rules_given,
    seed_option,
    values_of,
)
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.cli.output import CommandError
from bonepile.cli.running import exit_if_stopped, jobs_option, run_watched
from bonepile.envs.episodes import Episode
from bonepile.envs.exporting import Export
from bonepile.lab.seeds import seed_or_fresh
from bonepile.tables.storage.backup_files import publish


def _rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """All but the hands of a match, since `--hands` counts those to export."""
    for name, options in reversed(RULES.items()):
        if name != "hands":
            command = click.option(f"--{name}", metavar=values_of(options))(command)
    return command


@click.command(cls=Command)
@game_argument
@click.option("--out", type=PATH, required=True, metavar="FILE")
@click.option("--hands", type=click.IntRange(1, 10**9), default=100, metavar="N")
@click.option("--budget", default="1", metavar="TIMES")
@seed_option
@jobs_option
@_rule_options
def export(
    game: str,
    out: Path,
    hands: int,
    budget: str,
    seed: int | None,
    jobs: int | None,
    **rules: str | None,
) -> None:
    episode = Episode.of(game, "hand", rules_given({**rules, "hands": None}))
    effort, seed = checked_budget("expert", budget), seed_or_fresh(seed)
    with blaming(out):
        if out.exists() or out.is_symlink():
            raise CommandError.of("export-exists", path=out)
        with tempfile.TemporaryDirectory(prefix=".bonepile-", dir=out.parent) as folder:
            job = Export(episode, hands, seed, effort, Path(folder).absolute())
            stopped = run_watched(job, jobs, scheduler=None).stopped
            with _without_ctrl_c():
                saved = job.gather(draft := job.folder / "draft")
                if saved.hands:
                    path = _published(draft, out)
                    print(say("export-done", path=path, seed=str(seed), **saved._asdict()))
    exit_if_stopped(stopped, with_results=saved.hands > 0)


@contextmanager
def _without_ctrl_c() -> Iterator[None]:
    """Saving is short, and what it saves may have taken hours."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _published(draft: Path, wanted: Path) -> Path:
    """Under a numbered name, if a file has taken the wanted one during the run."""
    path, numbers = wanted, count(2)
    while True:
        with suppress(FileExistsError):
            publish(draft, path)
            return path
        path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
