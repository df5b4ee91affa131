"""`bonepile arena`: compare players."""

from dataclasses import replace
from pathlib import Path

import click

from bonepile.cli.arena_records import AllRecords, ForfeitRecords
from bonepile.cli.arena_report import Report
from bonepile.cli.arguments import PATH, game_argument, rule_options, rules_given
from bonepile.cli.command import Command
from bonepile.cli.levels import entrant_typed
from bonepile.cli.output import print_json
from bonepile.cli.round_robin_report import RoundRobinReport
from bonepile.cli.running import exit_if_stopped, run_options, run_watched
from bonepile.lab.arena import Arena
from bonepile.lab.round_robin import RoundRobin, outnumber_seats
from bonepile.lab.seeds import seed_or_fresh


@click.command(cls=Command)
@game_argument
@click.argument("bots", nargs=-1, required=True, metavar="BOT BOT...")
@click.option("--matches", type=click.IntRange(1, 10**9), default=100, metavar="N")
@click.option("--round-robin", is_flag=True)
@click.option("--records", "folder", type=PATH, metavar="DIR")
@run_options
@rule_options
def arena(
    game: str,
    bots: tuple[str, ...],
    matches: int,
    round_robin: bool,
    folder: Path | None,
    seed: int | None,
    time_limit: float,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    **rules: str | None,
) -> None:
    names, given = [entrant_typed(name) for name in bots], rules_given(rules)
    kind = RoundRobin if round_robin or outnumber_seats(len(names), game, given) else Arena
    job = kind.of(game, names, given, matches, seed_or_fresh(seed), time_limit)
    records = ForfeitRecords() if folder is None else AllRecords(folder, job.units * job.turns)
    report = _played(job, records, jobs, scheduler)
    if report.total.matches and as_json:
        print_json(report.as_data())
    elif report.total.matches:
        report.show()
    exit_if_stopped(report.stopped, with_results=report.total.matches > 0)


def _played(
    job: Arena | RoundRobin, records: ForfeitRecords, jobs: int | None, scheduler: str | None
) -> Report:
    keeps_records = isinstance(records, AllRecords)
    if isinstance(job, Arena):
        run = run_watched(replace(job, keeps_records=keeps_records), jobs, scheduler, records.save)
        return Report(job, run.total, run.seconds, run.stopped, records)
    job = replace(job, keeps_records=keeps_records)
    cross = run_watched(job, jobs, scheduler, lambda part: records.save(part.standings))
    found = cross.total.standings, cross.seconds, cross.stopped, records
    return RoundRobinReport(job, *found, cross.total)
