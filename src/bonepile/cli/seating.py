"""Who sits where in a terminal match, and what they are called."""

from dataclasses import replace

from bonepile.bots.ladder import LEVELS
from bonepile.cli.language import language
from bonepile.cli.levels import level_typed
from bonepile.cli.output import CommandError
from bonepile.rules.match import Match, Setup
from bonepile.rules.words import SEAT_LETTERS, quoted
from bonepile.words import ENGLISH, say

PERSON = "human"
USUAL_OPPONENT = "club"
_HEADER = "x-seats"


def seats_listed(text: str) -> list[str]:
    players = [PERSON if seat.lower() == PERSON else level_typed(seat) for seat in _split(text)]
    if len(players) < 2:
        raise CommandError.of("seats-too-few")
    return players


def players_of(match: Match, seats: str | None) -> list[str]:
    """Those that were asked for, or else those of the saved match, or else the usual ones."""
    count = match.options.players
    if seats is None and (seats := dict(match.setup.headers).get(_HEADER)) is None:
        return [PERSON, *[USUAL_OPPONENT] * (count - 1)]
    if len(players := seats_listed(seats)) != count:
        raise CommandError.of("seats-count", listed=len(players), players=count)
    return players


def seated(match: Match, players: list[str], people: str | None) -> Match:
    """The match with everyone named, and a note of who sits where for when it is resumed."""
    unused = _split(people or "")
    if len(unused) > players.count(PERSON):
        raise CommandError.of("names-too-many")
    if twice := [name for name in unused if unused.count(name) > 1]:
        raise CommandError.of("names-alike", name=quoted(twice[0]))
    names = []
    for player, given, letter in zip(players, match.setup.given_names, SEAT_LETTERS, strict=False):
        if player == PERSON and unused:
            given = unused.pop(0)
        elif not given or given in _usual_names(letter).values():
            given = _usual_names(letter)[player]
        names.append(given)
    headers = dict(match.setup.headers) | {_HEADER: ",".join(players)}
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


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]
