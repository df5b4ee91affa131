"""Who sits where in a terminal match, and what they are called."""

from dataclasses import replace

from bonepile.bots.ladder import LEVELS, level_named
from bonepile.cli.output import CommandError
from bonepile.rules.match import Match, Setup
from bonepile.rules.words import SEAT_LETTERS, quoted

PERSON = "human"
USUAL_OPPONENT = "club"
_HEADER = "x-seats"


def seats_listed(text: str) -> list[str]:
    players = [PERSON if seat.lower() == PERSON else level_named(seat) for seat in _split(text)]
    if len(players) < 2:
        raise CommandError(f"--seats lists every player, as in {PERSON},expert")
    return players


def players_of(match: Match, seats: str | None) -> list[str]:
    """Those that were asked for, or else those of the saved match, or else the usual ones."""
    count = match.options.players
    if seats is None and (seats := dict(match.setup.headers).get(_HEADER)) is None:
        return [PERSON, *[USUAL_OPPONENT] * (count - 1)]
    if len(players := seats_listed(seats)) != count:
        raise CommandError(f"--seats lists {len(players)} players, but the match is for {count}")
    return players


def seated(match: Match, players: list[str], people: str | None) -> Match:
    """The match with everyone named, and a note of who sits where for when it is resumed."""
    unused = _split(people or "")
    if len(unused) > players.count(PERSON):
        raise CommandError("--names lists more names than there are people: see --seats")
    if twice := [name for name in unused if unused.count(name) > 1]:
        raise CommandError(f"two people are called {quoted(twice[0])}: give each their own name")
    names = []
    for player, given, letter in zip(players, match.setup.given_names, SEAT_LETTERS, strict=False):
        if player == PERSON and unused:
            given = unused.pop(0)
        elif given in ("", *(_usual_name(anyone, letter) for anyone in (PERSON, *LEVELS))):
            given = _usual_name(player, letter)
        names.append(given)
    headers = dict(match.setup.headers) | {_HEADER: ",".join(players)}
    return replace(match, setup=Setup.of(match.options, names, tuple(headers.items())))


def _usual_name(player: str, letter: str) -> str:
    return f"{'Player' if player == PERSON else player.title()} {letter}"


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]
