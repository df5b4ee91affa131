"""`bonepile play`: a match in the terminal."""

import secrets
import sys
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from functools import partial
from itertools import product
from pathlib import Path

import click

from bonepile.bots.interrupts import clean_interrupts
from bonepile.bots.ladder import SEARCHING
from bonepile.bots.warming import is_warm, warm_first, warm_in_background
from bonepile.cli import saves
from bonepile.cli.arguments import (
    PATH,
    read_record,
    rule_options,
    rules_given,
    seed_option,
    time_limit_option,
)
from bonepile.cli.command import CommandWithLevels
from bonepile.cli.language import say
from bonepile.cli.levels import NUMBERS, levels_at_table
from bonepile.cli.output import CommandError, complain
from bonepile.cli.screen import Screen
from bonepile.cli.seating import PERSON, players_of, seated, seats_listed, with_local_names
from bonepile.cli.sitting import BotFailed, Sitting, blaming_bot, enable_line_editing
from bonepile.lab.entrants import USUAL_TIME_LIMIT, Entrant, is_custom
from bonepile.lab.seeds import derived_seed
from bonepile.records.headers import not_a_title
from bonepile.rules.errors import OptionError
from bonepile.rules.games import GAMES, game_named
from bonepile.rules.match import Match, new_match
from bonepile.rules.words import SEAT_LETTERS, printable, title_of


@click.command(cls=CommandWithLevels)
@click.argument("game", required=False, callback=lambda _, __, name: name and not_a_title(name))
@click.option("--seats", metavar="LIST")
@click.option("--names", metavar="LIST")
@seed_option
@click.option("--save", type=PATH, metavar="FILE")
@click.option("--resume", type=PATH, metavar="FILE")
@time_limit_option
@rule_options
def play(
    game: str | None,
    seats: str | None,
    names: str | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    time_limit: float,
    **rules: str | None,
) -> None:
    options = rules_given(rules)
    if resume is None:
        match = _new(game or next(iter(GAMES)), seats, options, seed)
        path = save or saves.fresh_path(match.game)
    else:
        if resume == Path(saves.LATEST) and not resume.is_file():
            resume = saves.latest_unfinished(game)
        saved = _saved(resume, game, options)
        path = save or (resume if saves.is_our_own(resume, saved) else saves.fresh_path(saved.game))
        match = saved.resume(seed)
    players = players_of(match, seats)
    match = with_local_names(seated(match, players, names))
    if save is not None and save != resume and save.is_file() and save.stat().st_size:
        raise CommandError.of("save-exists", path=save)
    entrants = [None if each == PERSON else Entrant.named(each, time_limit) for each in players]
    flags_to_resume = {
        "seed": seed,
        "seats": seats if any(map(is_custom, players)) else None,
        "time-limit": None if time_limit == USUAL_TIME_LIMIT else f"{time_limit:g}",
    }
    with ExitStack() as table:
        bots = []
        for seat, entrant in enumerate(entrants):
            own_seed = _seed_of_seat(seed, seat, players[seat])
            with blaming_bot(match.names[seat]):
                bots.append(table.enter_context(entrant.seated(own_seed)) if entrant else None)
        saves.save_or_fail(path, match)
        if PERSON in players:
            _introduce(match, players, may_choose=seats is None and resume is None)
        if any(each and each.level in SEARCHING for each in entrants) and not is_warm(match.game):
            warm_in_background()
            Screen().say(say("play-expert-warming"))
        _sit(Sitting(match, bots, partial(saves.save_or_warn, path)), path, flags_to_resume)


def _seed_of_seat(seed: int | None, seat: int, player: str) -> int:
    if seed is None:
        return secrets.randbits(63)
    # A user's bot could work the deal's seed out of a level's.
    return derived_seed(seed, "seat", seat) if is_custom(player) else 8 * seed + seat


def _introduce(match: Match, players: list[str], may_choose: bool) -> None:
    screen = Screen()
    for sentence in levels_at_table(match.names, players):
        screen.say(sentence, style="quiet")
    if may_choose:
        easier = (player if player == PERSON else str(NUMBERS[player] - 1) for player in players)
        screen.say(say("levels-choose", seats=",".join(easier)), style="quiet")


def _sit(sitting: Sitting, path: Path, flags_to_resume: Mapping[str, object]) -> None:
    has_failed = False
    if sys.stdin.isatty():
        enable_line_editing()
        warm_in_background()  # for a hint
    warm_first(sitting.match.options)
    try:
        with clean_interrupts():
            sitting.run()
    except (EOFError, KeyboardInterrupt):
        print()
    except BotFailed as failure:
        has_failed = True
        sys.stdout.flush()
        complain(failure.message)
    saves.save_or_fail(path, sitting.match)  # in case Ctrl-C came between a move and its saving
    if sitting.match.over:
        print(say("play-record-at", path=printable(str(path))))
    else:
        command = saves.command_to_resume(path, flags_to_resume)
        print(say("play-saved"), printable(command), sep="\n  ")
    if has_failed:
        sys.exit(1)


def _new(game: str, seats: str | None, options: dict[str, str], seed: int | None) -> Match:
    players = _players_for_partners(game, options) if seats is None else len(seats_listed(seats))
    return new_match(game, seed=seed, names=(), **{"players": players, **options})


def _players_for_partners(game: str, options: dict[str, str]) -> int | None:
    """An option that makes partners needs no --players: the fewest sit down that it allows."""
    rules = game_named(game).options
    for name, players in product(options, range(2, len(SEAT_LETTERS) + 1)):
        with suppress(OptionError):
            if len(rules.settle({"players": players, name: options[name]}).sides) < players:
                return players
    return None


def _saved(path: Path, game: str | None, options: dict[str, str]) -> Match:
    match = read_record(path).match
    if game is not None and game_named(game).name != match.game:
        raise CommandError.of("saved-other-game", path=path, game=title_of(match.game))
    if options:
        raise CommandError.of("saved-rules", flag=next(iter(options)))
    if match.over:
        raise CommandError.of("saved-over", verdict=match.verdict)
    return match
