"""Making a tournament, and checking its settings."""

import secrets
from dataclasses import replace
from time import time

from bonepile.bots.ladder import level_named
from bonepile.records.proof import new_secret
from bonepile.rules.games import game_named
from bonepile.rules.options import Value
from bonepile.rules.words import printable
from bonepile.tables.errors import TableError
from bonepile.tables.hosted.limits import LONGEST_TITLE
from bonepile.tables.hosted.model import Settings, Tournament
from bonepile.tables.model.identity import Device, Person, new_code
from bonepile.tables.seating.creation import settled_options
from bonepile.tournaments import Format

CODE_MARK = "Y"
"""A tournament's code has this letter once and a table's never, so no code can lead to both."""


def agreed(asked: Settings) -> Settings:
    """The same settings, checked, and with the game's options settled."""
    name = asked.name.strip()
    if len(name) > LONGEST_TITLE or printable(name) != name:
        raise TableError.of("bad_name-tournament", most=LONGEST_TITLE)
    if asked.duplicate and not asked.online:
        raise TableError.of("bad_request-duplicate")
    game, format_ = game_named(asked.game).name, Format.named(asked.format)
    options = _options(game, asked.options, of_two_sides=format_ != Format.ROTATION)
    bot = level_named(asked.bot)
    settings = replace(asked, name=name, game=game, options=options, format=format_.value, bot=bot)
    settings.options_for(settings.unplayed.options.players)  # the format may refuse these options
    return settings


def _options(game: str, given: dict[str, Value], of_two_sides: bool) -> dict[str, Value]:
    if given.get("players") is None:
        allowed = list(game_named(game).options.declared()["players"].spellings.values())
        if given.get("teams") is True:
            given = {**given, "players": 4}
        elif of_two_sides and 2 in allowed:
            given = {**given, "players": 2}
    return settled_options(game, given)


def new_tournament(
    tournament_id: str, settings: Settings, device: Device, maker: str
) -> Tournament:
    letters = list(new_code())
    letters[secrets.randbelow(len(letters))] = CODE_MARK
    host, now = Person.new(device), time()
    return Tournament(
        tournament_id, "".join(letters), settings, host, new_secret(), now, maker, updated=now
    )
