"""Making a table, and settling who sits where."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from time import time

from bonepile.bots.ladder import level_named
from bonepile.records.proof import ENTROPY, new_secret
from bonepile.rules.errors import OptionError
from bonepile.rules.games import game_named
from bonepile.rules.match import Match
from bonepile.rules.options import Value
from bonepile.rules.words import printable
from bonepile.tables.errors import TableError
from bonepile.tables.keys import THIS_COMPUTER, Device, Key, Person, digest, new_code, new_id
from bonepile.tables.open_hands import require_short
from bonepile.tables.table import Seat, Table, Terms

HUMAN = "human"
LONGEST_NAME = 24


def settled_options(game: str, given: Mapping[str, object]) -> dict[str, Value]:
    """The options with their defaults, leaving `first` to the lot unless it was given."""
    options = game_named(game).options.settle(given).as_dict()
    if given.get("first") is None:
        del options["first"]
    return options


def agree_terms(
    game: str, given: Mapping[str, object], seats: int, online: bool, clock: int | None, coach: bool
) -> Terms:
    players = seats if given.get("players") is None else given["players"]
    options = settled_options(game, {**given, "players": players})
    if options["players"] != seats:
        reason = "{players} players need {players} seats, not {seats}"
        raise OptionError(reason, "bad_request", players=options["players"], seats=seats)
    return Terms(game_named(game).name, options, online, clock, coach)


def new_table(terms: Terms, kinds: Sequence[str], device: Device) -> Table:
    terms = replace(terms, code=new_code(), secret=new_secret())
    listed = frozenset([device.id] if terms.online else device.shelves)
    seats = tuple(map(_seat_for, kinds))
    return _started_if_full(Table(new_id(), terms, Person.new(device), seats, listed, time()))


def imported_table(match: Match, text: str, device: Device) -> Table:
    """A table to look at only. Its id follows from the device and the record."""
    for hand in match.all_hands():
        require_short(hand)
    return Table(
        id=digest(f"{device.cookie}\n{text}")[:24],
        terms=Terms(match.game, match.options.as_dict(), online=False),
        host=Person.new(device),
        seats=tuple(Seat(name=printable(name)[:LONGEST_NAME]) for name in match.setup.given_names),
        listed=frozenset(device.shelves),
        updated=time(),
        status="imported",
        match=match,
        version=sum(len(hand.events) for hand in match.all_hands()),
    )


def place_for(table: Table, device: Device, token: str | None, wanted: int | None) -> int:
    """The seat that a newcomer gets: the wanted one, else their reserved one, else the first."""
    if wanted is not None:
        table.seat_numbered(wanted)
    own = [n for n, seat in enumerate(table.seats) if _is_kept_for(seat, device, token)]
    free = [n for n, seat in enumerate(table.seats) if not seat.level and not seat.person]
    if table.status != "waiting" or not own + free:
        raise TableError("the table is full", "table_full")
    if wanted is not None and wanted not in own + free:
        raise TableError("that seat is taken", "seat_taken")
    return (own + free)[0] if wanted is None else wanted


def sit(table: Table, number: int, device: Device, name: str, entropy: str | None) -> Table:
    if entropy and not ENTROPY.fullmatch(entropy.lower()):
        raise TableError("entropy is 1 to 64 hex digits", "bad_request")
    kept_for = table.seats[number].person
    person = kept_for.admitting(device) if kept_for else Person.new(device)
    seat = Seat(name=_checked_name(name), person=person, entropy=(entropy or "").lower())
    return _started_if_full(table.with_seat(number, seat).listed_on(device.id))


def assign(table: Table, token: str | None, number: int, kind: str) -> Table:
    """Give a seat where nobody sits to a bot, or open it to anyone."""
    _require_arranging(table, token)
    if table.seat_numbered(number).sitter:
        raise TableError("that seat is taken", "seat_taken")
    return _started_if_full(table.with_seat(number, _seat_for(kind)))


def swap(table: Table, token: str | None, one: int, other: int) -> Table:
    _require_arranging(table, token)
    first, second = table.seat_numbered(one), table.seat_numbered(other)
    return table.with_seat(one, second).with_seat(other, first)


def admit(table: Table, device: Device, handed_over: str | None) -> Table:
    """Give the device a key to all that is its own, and to a seat whose token it was handed."""
    handed = None if handed_over is None else table.player(handed_over)
    owns_all = device.at_home and THIS_COMPUTER in table.listed
    for number, seat in enumerate(table.seats):
        if seat.person and (owns_all or number == handed or device.id in seat.person.devices):
            table = table.with_seat(number, seat._replace(person=seat.person.admitting(device)))
    if owns_all or device.id in table.host.devices:
        host = table.host.admitting(device)
        table = table if host is table.host else replace(table, host=host)
    return table if handed is None else table.listed_on(device.id)


def call_rematch(table: Table, token: str | None) -> Table:
    table.player(token)
    if table.is_live:
        raise TableError("a rematch comes after the match", "not_over")
    return table if table.rematch else replace(table, rematch=new_id())


def rematch_of(table: Table, token: str | None) -> Table:
    """The table that `table.rematch` names."""
    assert table.rematch
    caller, host = table.role_of(token).device, table.host
    # Whoever calls it must be able to give away the seats of those who do not come back.
    host = host if caller in host.devices else host.with_key(Key(caller, ""))
    seats = tuple(Seat(s.level, s.name, s.person, s.person is not None) for s in table.seats)
    listed = (table.listed & {THIS_COMPUTER}) | {caller}
    terms = replace(table.terms, secret=new_secret())
    return Table(table.rematch, terms, host, seats, listed, time())


def _seat_for(kind: str) -> Seat:
    return Seat() if kind == HUMAN else Seat(level=level_named(kind))


def _is_kept_for(seat: Seat, device: Device, token: str | None) -> bool:
    if not seat.reserved or seat.person is None:
        return False
    return device.id in seat.person.devices or bool(seat.person.device_with(digest(token or "")))


def _checked_name(name: str) -> str:
    name = name.strip()
    if len(name) > LONGEST_NAME or printable(name) != name:
        reason = "a name is one line of at most {most} characters"
        raise TableError(reason, "bad_name", most=LONGEST_NAME)
    return name


def _require_arranging(table: Table, token: str | None) -> None:
    table.require_host(token)
    if table.status != "waiting":
        raise TableError("the seats are settled once the match has started", "already_started")


def _started_if_full(table: Table) -> Table:
    if not all(seat.taken for seat in table.seats):
        return table
    return replace(table, status="playing", match=table.first_deal(), turn_began=time())
