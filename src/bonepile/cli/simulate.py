"""`bonepile simulate`: what a rule set does, and what changing one rule does."""

import os
from importlib.util import find_spec
from pathlib import Path

import click

from bonepile.cli.arguments import PATH, blaming, game_argument, rule_options, rules_given
from bonepile.cli.command import Command
from bonepile.cli.levels import entrant_typed
from bonepile.cli.output import CommandError, print_json
from bonepile.cli.running import exit_if_stopped, run_options, run_watched
from bonepile.cli.screen import Screen, print_table
from bonepile.lab.estimates import as_text
from bonepile.lab.findings import Findings
from bonepile.lab.seeds import seed_or_fresh
from bonepile.lab.simulation import Simulation
from bonepile.rules.words import printable, title_of


@click.command(cls=Command)
@game_argument
@click.option("--deals", type=click.IntRange(1, 10**15), default=100_000, metavar="N")
@click.option("--bot", default="random", metavar="NAME")
@click.option("--vary", multiple=True, metavar="OPTION=VALUES")
@run_options
@click.option("--csv", type=PATH, metavar="FILE")
@click.option("--html", type=PATH, metavar="FILE")
@rule_options
def simulate(
    game: str,
    deals: int,
    bot: str,
    vary: tuple[str, ...],
    seed: int | None,
    time_limit: float,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    csv: Path | None,
    html: Path | None,
    **rules: str | None,
) -> None:
    if len(vary) > 1:
        raise CommandError("a study varies one option: give --vary once")
    print_csv = csv == Path("-")
    if print_csv and as_json:
        raise CommandError("print either JSON or CSV, or give --csv a file")
    csv_file = None if print_csv else csv
    _check_outputs(csv_file, html)
    options, varied = rules_given(rules), vary[0] if vary else None
    player = entrant_typed(bot)
    job = Simulation.of(game, options, varied, player, deals, seed_or_fresh(seed), time_limit)
    run = run_watched(job, jobs, scheduler)
    findings = Findings(job, run.total.each, run.seconds, complete=run.stopped is None)
    if findings.deals:
        if as_json:
            print_json(findings.as_data())
        elif print_csv:
            print(findings.as_csv(), end="")
        else:
            _show(findings, Screen())
        _write_files(findings, csv_file, html)
    exit_if_stopped(run.stopped, with_results=findings.deals > 0)


def _check_outputs(csv: Path | None, html: Path | None) -> None:
    """Before the run, which may be long."""
    if html and find_spec("matplotlib") is None:
        raise CommandError('--html needs Matplotlib: pip install ".[plots]" in the clone')
    if html and csv and html.resolve() == csv.resolve():
        raise CommandError("give --csv and --html a file each")
    for path in filter(None, (csv, html)):
        with blaming(path):
            if path.exists() and not path.is_file():
                raise CommandError(f"{path} is not a file")
            if not path.parent.is_dir():
                raise CommandError(f"{path}: there is no folder {path.parent}")
            if not os.access(path.parent, os.W_OK):
                raise CommandError(f"{path}: the folder cannot be written to")


def _write_files(findings: Findings, csv: Path | None, html: Path | None) -> None:
    if csv:
        with blaming(csv):
            csv.write_text(findings.as_csv(), encoding="utf-8", errors="replace")
    if html:
        from bonepile.lab.page import as_html

        with blaming(html):
            html.write_text(as_html(findings), encoding="utf-8", errors="replace")


def _show(findings: Findings, screen: Screen) -> None:
    job = findings.simulation
    screen.say(f"{title_of(job.game)}: {findings.rules_text}", style="title")
    screen.say(printable(findings.run_text))
    rows = [
        [measure.label, *(as_text(value, measure.style) for value in measure.estimates.values())]
        for measure in findings.measures().values()
    ]
    print_table([[job.varied, *findings.names], *rows] if job.varied else rows)
    screen.say(findings.note, style="quiet")
