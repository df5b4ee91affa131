"""`bonepile arena`: compare players."""

import click

from bonepile.cli.arguments import game_argument, rule_options, rules_given
from bonepile.cli.command import Command
from bonepile.cli.forfeits import ForfeitRecords
from bonepile.cli.levels import entrant_typed
from bonepile.cli.output import print_json
from bonepile.cli.running import exit_if_stopped, run_options, run_watched
from bonepile.cli.screen import Screen, options_text, print_table
from bonepile.lab.arena import Arena, Standings
from bonepile.lab.estimates import about_the_sign, as_data, as_text
from bonepile.lab.runner import Run
from bonepile.lab.seeds import seed_or_fresh
from bonepile.rules.words import printable

_LONGEST_LABEL = 14
_FORFEITS_SHOWN = 3


@click.command(cls=Command)
@game_argument
@click.argument("bots", nargs=-1, required=True, metavar="BOT BOT...")
@click.option("--matches", type=click.IntRange(1, 10**9), default=100, metavar="N")
@run_options
@rule_options
def arena(
    game: str,
    bots: tuple[str, ...],
    matches: int,
    seed: int | None,
    time_limit: float,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    **rules: str | None,
) -> None:
    names = [entrant_typed(name) for name in bots]
    job = Arena.of(game, names, rules_given(rules), matches, seed_or_fresh(seed), time_limit)
    records = ForfeitRecords()
    run = run_watched(job, jobs, scheduler, records.save)
    if run.total.matches and as_json:
        print_json(_as_data(job, run, records))
    elif run.total.matches:
        _show(job, run, records)
    exit_if_stopped(run.stopped, with_results=run.total.matches > 0)


def _as_data(job: Arena, run: Run[Standings], records: ForfeitRecords) -> dict[str, object]:
    return {
        "game": job.options.game,
        "options": job.rules,
        "seed": job.seed,
        "matches": run.total.matches,
        "hands": run.total.hands,
        "seconds": run.seconds,
        "complete": run.stopped is None,
        "players": [
            {
                "name": name,
                "wins": as_data(side.wins.share()),
                "points": as_data(side.points.mean()),
                "net_points": as_data(side.net_points.mean()),
                "decisions": side.thinking.decisions,
                "mean_ms": side.thinking.mean_ms,
                "longest_ms": side.thinking.longest / 1e6,
                "forfeits": side.forfeits,
            }
            for name, side in zip(job.side_names, run.total.sides, strict=True)
        ],
        "forfeits": [
            {**forfeit._asdict(), "record": records.path_of(forfeit.match)}
            for forfeit in run.total.forfeits
        ],
    }


def _show(job: Arena, run: Run[Standings], records: ForfeitRecords) -> None:
    total, screen = run.total, Screen()
    screen.say(options_text(job.options), style="title")
    deals = total.matches // job.turns
    screen.say(
        f"{total.matches:,} matches: {deals} deal{'s' * (deals != 1)}, each from "
        f"every seat. Seed {job.seed}, {run.seconds:.1f} s."
    )
    rows = [["", "Matches won", "Points a hand", "Net a hand", "ms (most)"]]
    for label, side in zip(_labels(job.side_names), total.sides, strict=True):
        mean = side.thinking.mean_ms
        rows.append(
            [
                label,
                as_text(side.wins.share(), "percent"),
                as_text(side.points.mean()),
                as_text(side.net_points.mean(), "signed"),
                f"{mean:.{2 if mean < 1 else 1}f} ({side.thinking.longest / 1e6:.0f})",
            ]
        )
    print_table(rows)
    screen.say(
        f"Intervals are 95%. Par is {1 / len(total.sides):.1%}. Net is a side's points less the "
        f"mean of the others'; ms is thinking time for a decision.{about_the_sign(job.options)}",
        style="quiet",
    )
    _show_forfeits(job, total, records, screen)


def _show_forfeits(job: Arena, total: Standings, records: ForfeitRecords, screen: Screen) -> None:
    if not total.forfeits:
        return
    print()
    for name, side in zip(job.side_names, total.sides, strict=True):
        if side.forfeits:
            screen.say(f"{printable(name)} forfeited {side.forfeits:,} of the matches.", "warning")
    for forfeit in total.forfeits[:_FORFEITS_SHOWN]:
        screen.say(f"Match {forfeit.match}: {printable(forfeit.bot)} {forfeit.reason}", indent=2)
    if records.folder:
        screen.say("Their records are in")
        print(f"  {printable(str(records.folder))}")


def _labels(names: list[str]) -> list[str]:
    """A user's bot goes by its class alone, if its name is long and that tells it from the rest."""
    short = [
        "+".join(partner.rpartition(":")[2] for partner in name.split(" + "))
        if len(name) > _LONGEST_LABEL
        else name
        for name in names
    ]
    return [*map(printable, short if len(set(short)) == len(set(names)) else names)]
