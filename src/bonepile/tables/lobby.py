"""Making a table, and settling who sits where."""

from collections.abc import Mapping, Sequence, Set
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
from bonepile.tables.keys import THIS_COMPUTER, Device, Person, digest, new_code, new_id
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
    game: str,
    given: Mapping[str, object],
    seats: int,
    online: bool,
    clock: int | None,
    coach: bool,
    auto_start: bool = True,
) -> Terms:
    players = seats if given.get("players") is None else given["players"]
    options = settled_options(game, {**given, "players": players})
    if options["players"] != seats:
        reason = "{players} players need {players} seats, not {seats}"
        raise OptionError(reason, "bad_request", players=options["players"], seats=seats)
    return Terms(game_named(game).name, options, online, clock, coach, auto_start=auto_start)


def id_for(device: Device, request: str) -> str:
    """A table's id that is the same whenever this device repeats this request."""
    return digest(f"{device.cookie}\n{request}")[:24]


def new_table(
    terms: Terms, kinds: Sequence[str], device: Device, table_id: str | None = None, maker: str = ""
) -> Table:
    terms = replace(terms, code=new_code(), secret=new_secret(), made=time())
    listed = frozenset([device.id] if terms.online else device.shelves)
    seats = tuple(map(_seat_for, kinds))
    host = Person.new(device)
    return _started_if_full(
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
        listed=frozenset(device.shelves),
        updated=time(),
        status="imported",
        match=match,
        version=sum(len(hand.events) for hand in match.all_hands()),
        maker=maker,
    )


def seat_taken_by(table: Table, request_id: str | None) -> int | None:
    asked = request_id and digest(request_id)
    return next((n for n, seat in enumerate(table.seats) if asked and seat.request == asked), None)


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


def sit(
    table: Table,
    number: int,
    device: Device,
    name: str | None,
    entropy: str | None,
    request_id: str | None = None,
) -> Table:
    """With no name, a kept seat keeps the one that it has."""
    if entropy and not ENTROPY.fullmatch(entropy.lower()):
        raise TableError("entropy is 1 to 64 hex digits", "bad_request")
    kept = table.seats[number]
    seat = Seat(
        name=kept.name if name is None else _checked_name(name),
        person=kept.person.admitting(device) if kept.person else Person.new(device),
        entropy=(entropy or "").lower(),
        request=digest(request_id) if request_id else "",
    )
    return _started_if_full(with_a_host(table.with_seat(number, seat).listed_on(device.id)))


def rename(table: Table, token: str | None, number: int, name: str) -> Table:
    if table.player(token) != number:
        raise TableError("only its player can rename a seat", "forbidden")
    if not table.is_live:
        raise TableError("the match is over", "match_over")
    table = table.with_seat(number, table.seats[number]._replace(name=_checked_name(name)))
    return table.with_match(table.match) if table.match else table


def with_a_host(table: Table) -> Table:
    """Once the host has left the lobby, somebody who sits there must be able to arrange it."""
    sitter = next((seat.sitter for seat in table.seats if seat.sitter), None)
    if not table.needs_host or sitter is None:
        return table
    if not any(map(table.is_hosts, table.seats)):
        table = replace(table, host=table.host.including(sitter.devices))
    return replace(table, needs_host=False)


def vacated(table: Table, number: int) -> Table:
    """Someone who only passed through the lobby keeps no trace of it."""
    person, table = table.seats[number].person, table.with_seat(number, Seat())
    passing = person.devices if person else set()
    for other in filter(None, (table.host, *(seat.person for seat in table.seats))):
        passing -= other.devices
    return replace(table, listed=table.listed - passing or table.listed)


def free(table: Table, token: str | None, number: int) -> Table:
    """Open a seat to anyone, whoever has it."""
    _require_arranging(table, token)
    return table if table.seat_numbered(number) == Seat() else vacated(table, number)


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


def start(table: Table, token: str | None, fill: str | None, connected: Set[str]) -> Table:
    """For any player too, so that nobody waits for a host who has gone.

    `fill` is the level for the free seats. A guest may give it only while the host is away.
    """
    is_host = table.role_of(token).is_host
    if not is_host:
        table.player(token)
    if table.status != "waiting":
        return table
    if all(seat.taken for seat in table.seats):
        return _started(table)
    if fill is None:
        raise TableError("a seat is still free", "seat_free")
    hosts = {seat.sitter.id for seat in table.seats if seat.sitter and table.is_hosts(seat)}
    if not is_host and (not hosts or not hosts.isdisjoint(connected)):
        raise TableError("only the host can fill seats, unless the host is away", "forbidden")
    bot = Seat(level=level_named(fill))
    return _started(replace(table, seats=tuple(s if s.taken else bot for s in table.seats)))


def admitted_to(table: Table, number: int, device: Device) -> Table:
    seat = table.seats[number]
    assert seat.person
    return table.with_seat(number, seat._replace(person=seat.person.admitting(device)))


def admit(table: Table, device: Device, handed_over: str | None) -> Table:
    """Give the device a key to all that is its own, and to a seat whose token it was handed."""
    handed = None if handed_over is None else table.player(handed_over)
    owns_all = device.at_home and THIS_COMPUTER in table.listed
    for number, seat in enumerate(table.seats):
        if seat.person and (owns_all or number == handed or device.id in seat.person.devices):
            table = admitted_to(table, number, device)
    has_hosts_seat = table.status == "waiting" and any(
        seat.sitter and device.id in seat.sitter.devices
        for seat in filter(table.is_hosts, table.seats)
    )
    if owns_all or has_hosts_seat or device.id in table.host.devices:
        host = table.host.admitting(device)
        table = table if host is table.host else replace(table, host=host)
    return table if handed is None else table.listed_on(device.id)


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
    is_full = all(seat.taken for seat in table.seats)
    return _started(table) if is_full and table.terms.auto_start else table


def _started(table: Table) -> Table:
    return replace(table, status="playing", match=table.first_deal(), turn_began=time())
