"""`bonepile analyse`: advise the seat to move, in a record that may have `?` for hidden tiles."""

import sys
from pathlib import Path

import click

from bonepile.bots.warming import is_warm
from bonepile.cli.arguments import blaming, json_option, record_argument
from bonepile.cli.command import Command
from bonepile.cli.language import language, say
from bonepile.cli.outlooks import show_outlook
from bonepile.cli.output import complain, print_json
from bonepile.cli.screen import Screen, options_text, print_table
from bonepile.coach import hint
from bonepile.coach.outlook import compare
from bonepile.coach.shapes import Hint
from bonepile.coach.wording import as_shown, reason_text
from bonepile.records import load_view
from bonepile.records.files import read_file
from bonepile.rules.view import View


@click.command(cls=Command)
@record_argument
@json_option
def analyse(file: Path, as_json: bool) -> None:
    with blaming(file):
        view = load_view(read_file(file))
    if sys.stderr.isatty() and not is_warm(view.game):
        complain(say("play-first-hint"))
    advice = hint(view)
    if as_json:
        print_json(advice)
    else:
        _show(view, advice, Screen())


def _show(view: View, advice: Hint, screen: Screen) -> None:
    moves, reason, decimals = advice["moves"], advice["reason"], advice["decimals"]
    screen.say(options_text(view.options), style="title")
    screen.rows(view.rows())
    screen.heading(say("analysed-title", name=view.names[view.seat or 0]))
    best = ", ".join(advice.get("turn", [moves[0]["move"]]))
    why = reason_text(reason["code"], reason["details"], view.names, language())
    screen.say(f"{say('coach-best', move=best)} {why}")
    if reason["code"] == "reason.searched":  # it only points to what follows
        outlook = compare(view, moves[0]["move"], str(reason["details"]["against"]))
        show_outlook(screen, outlook, view.names)
    if moves[1:]:
        figure = "graded-tenths" if decimals == 1 else "graded-hundredths"
        rows = [
            (
                each["move"],
                say(figure, value=as_shown(each["loss"], decimals)),
                say(f"verdict-{each['verdict']}"),
            )
            for each in moves
        ]
        print_table([(say("coach-move"), say("coach-cost"), say("coach-verdict")), *rows])
        screen.say(say("coach-method"), style="quiet")
