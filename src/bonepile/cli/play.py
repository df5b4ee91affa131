"""`bonepile play`: a match in the terminal."""

import os
import secrets
import shlex
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bonepile.bots.ladder import LEVELS, bot, level_named
from bonepile.bots.warming import is_warm, warm_in_background
from bonepile.cli.arguments import Seed, blaming, read_record, with_rule_flags
from bonepile.cli.output import CommandError, complain
from bonepile.cli.sitting import Sitting, enable_line_editing
from bonepile.home import data_folder
from bonepile.records import dumps
from bonepile.records.files import read_file, write_atomically
from bonepile.rules.games import GAMES, game_named
from bonepile.rules.match import Match, Setup, new_match
from bonepile.rules.words import SEAT_LETTERS, listed, printable

_PERSON = "human"
_USUAL_OPPONENT = "club"
_SEATS_HEADER = "x-seats"
_SEATS_HELP = (
    f"Who sits where, such as human,club,human. The computer's levels are {listed(LEVELS)}. "
    f"Default: you, and {_USUAL_OPPONENT} in every other seat."
)


@with_rule_flags
def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=listed(GAMES, "or"))] = None,
    seats: Annotated[str | None, typer.Option(metavar="LIST", help=_SEATS_HELP)] = None,
    names: Annotated[
        str | None, typer.Option(metavar="LIST", help="The people's names, such as Ada,Bo.")
    ] = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here, not in the data folder.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved match.")
    ] = None,
    *,
    options: dict[str, str],
) -> None:
    """Play a match in the terminal."""
    if resume is None:
        match = _new(game or next(iter(GAMES)), seats, options, seed)
        path = save or _fresh_path(match.game)
    else:
        saved = _saved(resume, game, options)
        path = save or (resume if _is_our_own(resume, saved) else _fresh_path(saved.game))
        match = saved.resume(seed)
        seats = seats or dict(match.setup.headers).get(_SEATS_HEADER)
    players = _players(seats, match.options.players)
    match = _seated(match, players, _split(names or ""))
    if save is not None and save != resume and save.is_file() and save.stat().st_size:
        raise CommandError(f"{save} already exists: go on with it by --resume, or choose another")
    bots = [
        None if level == _PERSON else bot(level, None if seed is None else 8 * seed + seat)
        for seat, level in enumerate(players)
    ]
    with blaming(path):
        write_atomically(path, dumps(match))
    if "expert" in players and not is_warm(match.game):
        warm_in_background()
        print("The expert is getting ready, which it does once. Its first move may take a while.")
    _sit(Sitting(match, bots, _saver(path)), path, seed)


def _sit(sitting: Sitting, path: Path, seed: int | None) -> None:
    if sys.stdin.isatty():
        enable_line_editing()
    try:
        sitting.run()
    except (EOFError, KeyboardInterrupt):
        print()
    with blaming(path):  # in case Ctrl-C came between a move and its saving
        write_atomically(path, dumps(sitting.match))
    if sitting.match.over:
        print(f"The record is in {printable(str(path))}")
        return
    words = ["play", "--resume", str(path), *([] if seed is None else ["--seed", str(seed)])]
    quoted = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
    command = os.environ.get("BONEPILE_COMMAND", "bonepile")
    print(f"Saved. To go on:\n  {printable(f'{command} {quoted}')}")


def _new(game: str, seats: str | None, options: dict[str, str], seed: int | None) -> Match:
    from_seats = {"players": str(len(_split(seats)))} if seats else {}
    if options.get("teams", "").lower() == "yes":
        from_seats.setdefault("players", "4")
    return new_match(game, seed=seed, names=(), **from_seats | options)


def _saved(path: Path, game: str | None, options: dict[str, str]) -> Match:
    match = read_record(path).match
    if game is not None and game_named(game).name != match.game:
        raise CommandError(f"{path} is a match of {match.game.title()}")
    if options:
        raise CommandError(f"a saved match keeps its rules: leave out --{next(iter(options))}")
    if match.over:
        raise CommandError(f"that match is over: {match.verdict}")
    return match


def _is_our_own(path: Path, saved: Match) -> bool:
    """Whether saving over it loses nothing, as it would lose the comments of a typed record."""
    with blaming(path):
        return read_file(path) == dumps(saved).encode(errors="replace")


def _players(seats: str | None, count: int) -> list[str]:
    if seats is None:
        return [_PERSON, *[_USUAL_OPPONENT] * (count - 1)]
    players = [_PERSON if seat.lower() == _PERSON else level_named(seat) for seat in _split(seats)]
    if len(players) != count:
        raise CommandError(f"--seats lists {len(players)} players, but the match is for {count}")
    return players


def _seated(match: Match, players: list[str], people: list[str]) -> Match:
    """The match with everyone named, and a note of who sits where for when it is resumed."""
    if len(people) > players.count(_PERSON):
        raise CommandError("--names lists more names than there are people: see --seats")
    unused = iter(people)
    names = [
        next(unused, given) or f"Player {letter}"
        if player == _PERSON
        else given or f"{player.title()} {letter}"
        for player, given, letter in zip(
            players, match.setup.given_names, SEAT_LETTERS, strict=False
        )
    ]
    headers = dict(match.setup.headers) | {_SEATS_HEADER: ",".join(players)}
    return replace(match, setup=Setup.of(match.options, names, tuple(headers.items())))


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _fresh_path(game: str) -> Path:
    name = f"{game}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(2)}.bones"
    return data_folder() / "matches" / name


def _saver(path: Path) -> Callable[[Match], None]:
    def save(match: Match) -> None:
        try:
            write_atomically(path, dumps(match))
        except OSError as error:
            complain(f"{path}: {error.strerror}. Play goes on, and the next move will try again.")

    return save
