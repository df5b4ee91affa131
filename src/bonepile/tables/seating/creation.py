"""Making a table, from terms or from a record."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from time import time

from bonepile.records.proof import new_secret
from bonepile.rules.errors import OptionError
from bonepile.rules.games import game_named
from bonepile.rules.match import Match
from bonepile.rules.options import Value
from bonepile.rules.words import printable
from bonepile.tables.model.identity import Device, Person, digest, new_code, new_id
from bonepile.tables.model.player import LONGEST_NAME
from bonepile.tables.model.table import Seat, Table, Terms
from bonepile.tables.seating.arranging import seat_for, started_if_full
from bonepile.tables.states.open_hands import require_short


def settled_options(game: str, given: Mapping[str, object]) -> dict[str, Value]:
    """The options with their defaults, leaving `first` to the lot unless it was given."""
    options = game_named(game).options.settle(given).as_dict()
    if given.get("first") is None:
        del options["first"]
    return options


def agree_terms(asked: Terms, seats: int) -> Terms:
    """The same terms, with their game and options checked and settled."""
    game, given = asked.game, asked.options
    players = seats if given.get("players") is None else given["players"]
    options = settled_options(game, {**given, "players": players})
    if options["players"] != seats:
        raise OptionError.of("bad_request-seats", players=options["players"], seats=seats)
    return replace(asked, game=game_named(game).name, options=options)


def id_for(device: Device, request: str) -> str:
    """A table's id that is the same whenever this device repeats this request."""
    return digest(f"{device.cookie}\n{request}")[:24]


def new_table(
    terms: Terms,
    kinds: Sequence[str],
    device: Device,
    table_id: str | None = None,
    maker: str = "",
    custom_bots: Collection[str] = (),
) -> Table:
    terms = replace(terms, code=new_code(), secret=new_secret(), made=time())
    listed = frozenset([device.id] if terms.online else device.game_lists)
    seats = tuple(seat_for(kind, custom_bots) for kind in kinds)
    host = Person.new(device)
    return started_if_full(
        Table(table_id or new_id(), terms, host, seats, listed, time(), maker=maker)
    )


def imported_table(match: Match, text: str, device: Device, maker: str = "") -> Table:
    """A table to look at only. Its id follows from the device and the record."""
    for hand in match.all_hands():
        require_short(hand)
    return Table(
        id=id_for(device, text),
        terms=Terms(match.game, match.options.as_dict(), online=False),
        host=Person.new(device),
        seats=tuple(Seat(name=printable(name)[:LONGEST_NAME]) for name in match.setup.given_names),
        listed=frozenset(device.game_lists),
        updated=time(),
        status="imported",
        match=match,
        version=sum(len(hand.events) for hand in match.all_hands()),
        maker=maker,
    )
