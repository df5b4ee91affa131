"""`bonepile replay`: check a record, and show how each hand was scored."""

from collections.abc import Sequence
from pathlib import Path

import click

from bonepile.cli.arguments import json_option, read_record, record_argument
from bonepile.cli.command import Command
from bonepile.cli.output import print_json
from bonepile.cli.screen import Screen, options_text, scores_text
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match


@click.command(cls=Command)
@record_argument
@json_option
@click.option("--moves", is_flag=True)
def replay(file: Path, as_json: bool, moves: bool) -> None:
    match = read_record(file).match
    if as_json:
        print_json(match.summary())
    else:
        _show(match, Screen(), moves)


def _show(match: Match, screen: Screen, moves: bool) -> None:
    screen.say(options_text(match.options), style="title")
    scores: Sequence[int] = (0,) * match.options.players
    for hand in match.finished:
        scores = match.scoring.banked(scores, hand.points)
        screen.heading(f"Hand {hand.number}")
        if moves:
            _list_moves(hand, match, screen)
        screen.result(hand, match.names, scores)
    if match.hand is not None:
        screen.heading(f"Hand {match.hand.number}, unfinished")
        if moves:
            _list_moves(match.hand, match, screen)
        screen.rows(match.view(None).rows())
    screen.say()
    if match.over:
        screen.say(f"{match.verdict}.", style="title")
    else:
        screen.say(f"Unfinished, {match.verdict}. {scores_text(match.names, match.scores)}")


def _list_moves(hand: Hand, match: Match, screen: Screen) -> None:
    view = hand.onlookers_view(match.names, match.scores)
    for event in view.events:
        screen.say(view.narrate(event), indent=2)
