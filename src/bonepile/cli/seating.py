"""Who sits where in a terminal match, and what they are called."""

import re
from dataclasses import replace

from bonepile.bots.ladder import LEVELS
from bonepile.cli.language import language
from bonepile.cli.levels import level_typed
from bonepile.cli.output import CommandError
from bonepile.lab.entrants import Entrant, is_custom, short_name
from bonepile.rules.match import Match, Setup
from bonepile.rules.words import SEAT_LETTERS, printable, quoted
from bonepile.words import ENGLISH, say

PERSON = "human"
USUAL_OPPONENT = "club"
_LONGEST_NAME = 20
_HEADER = "x-seats"
_CUSTOM = "custom"
"""All that a saved match says of a user's bot. Files get passed round, so none names a program."""
_SEAT = re.compile(r"""(?:"[^"]*"|'[^']*'|[^,])+""")
"""A comma inside quotes belongs to a program's command."""


def seats_listed(text: str) -> list[str]:
    players = list(map(_player_typed, _seats_in(text)))
    if len(players) < 2:
        raise CommandError.of("seats-too-few")
    return players


def _player_typed(text: str) -> str:
    if is_custom(text):
        return text
    level, at, budget = text.partition("@")
    return (
        PERSON if text.lower() == PERSON else Entrant.named(level_typed(level) + at + budget).name
    )


def players_of(match: Match, seats: str | None) -> list[str]:
    """Those that were asked for, or else those of the saved match, or else the usual ones."""
    count = match.options.players
    if seats is None and (seats := _saved_seats(match)) is None:
        return [PERSON, *[USUAL_OPPONENT] * (count - 1)]
    if len(players := seats_listed(seats)) != count:
        raise CommandError.of("seats-count", listed=len(players), players=count)
    return players


def _saved_seats(match: Match) -> str | None:
    text = dict(match.setup.headers).get(_HEADER)
    if any(map(_was_custom, saved := _seats_in(text or ""))):
        example = ("BOT" if _was_custom(seat) else _player_typed(seat) for seat in saved)
        raise CommandError.of("seats-custom", seats=",".join(example))
    return text


def _was_custom(saved: str) -> bool:
    return saved == _CUSTOM or is_custom(saved)


def seated(match: Match, players: list[str], people: str | None) -> Match:
    """The match with everyone named, and a note of who sits where for when it is resumed."""
    unused = _split(people or "")
    if len(unused) > players.count(PERSON):
        raise CommandError.of("names-too-many")
    if twice := [name for name in unused if unused.count(name) > 1]:
        raise CommandError.of("names-alike", name=quoted(twice[0]))
    saved = zip(SEAT_LETTERS, _seats_in(dict(match.setup.headers).get(_HEADER, "")), strict=False)
    names, were_custom = [], [letter for letter, player in saved if _was_custom(player)]
    for player, given, letter in zip(players, match.setup.given_names, SEAT_LETTERS, strict=False):
        if player == PERSON and unused:
            given = unused.pop(0)
        elif is_custom(player):
            given = f"{printable(short_name(player))[:_LONGEST_NAME]} {letter}"
        elif given in ("", *_usual_names(letter).values()) or letter in were_custom:
            given = _usual_names(letter)[player.partition("@")[0]]
        names.append(given)
    noted = (_CUSTOM if is_custom(player) else player for player in players)
    headers = dict(match.setup.headers) | {_HEADER: ",".join(noted)}
    setup = Setup.of(match.options, names, tuple(headers.items()), match.setup.last_hand)
    return replace(match, setup=setup)


def with_local_names(match: Match) -> Match:
    """Shows a name such as "Player A" in the terminal's language. The record keeps the English."""
    names = []
    for name, letter in zip(match.names, SEAT_LETTERS, strict=False):
        english, local = _usual_names(letter), _usual_names(letter, language())
        names.append({english[player]: local[player] for player in local}.get(name, name))
    return replace(match, setup=match.setup._replace(names=tuple(names)))


def _usual_names(letter: str, language: str = ENGLISH) -> dict[str, str]:
    bots = {level: f"{say(f'level-{level}', language)} {letter}" for level in LEVELS}
    return {PERSON: say("player", language, letter=letter), **bots}


def _seats_in(text: str) -> list[str]:
    return [seat.strip() for seat in _SEAT.findall(text) if seat.strip()]


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]
