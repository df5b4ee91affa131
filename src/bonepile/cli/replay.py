"""`bonepile replay`: check a record, and show how each hand was scored."""

from pathlib import Path

import click

from bonepile.cli.arguments import json_option, read_record, record_argument
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.cli.output import print_json
from bonepile.cli.screen import Screen, options_text, scores_text
from bonepile.cli.seating import with_local_names
from bonepile.rules.match import Match
from bonepile.rules.words import printable


@click.command(cls=Command)
@record_argument
@json_option
@click.option("--moves", is_flag=True)
def replay(file: Path, as_json: bool, moves: bool) -> None:
    match = read_record(file).match
    if as_json:
        print_json(match.summary())
    else:
        _show(with_local_names(match), Screen(), moves)


def _show(match: Match, screen: Screen, moves: bool) -> None:
    screen.say(options_text(match.options), style="title")
    scores = (0,) * match.options.players
    for hand in match.all_hands():
        scores = match.scoring.banked(scores, hand.points) if hand.ending else match.scores
        title = "replay-hand" if hand.ending else "replay-hand-in-play"
        screen.heading(say(title, number=hand.number))
        view = hand.onlookers_view(match.names, scores)
        if moves:
            screen.narrate(view)
        if hand.ending:
            screen.result(hand, match.names, scores)
        else:
            screen.rows(view.rows())
    screen.say()
    if match.over:
        screen.sentence(match.verdict, style="title")
    else:
        score = scores_text(match.names, scores)
        screen.say(say("replay-unfinished", verdict=match.verdict, score=score))
        if reason := dict(match.setup.headers).get("x-forfeit"):
            screen.say(say("replay-forfeit", reason=printable(reason)), style="warning")
