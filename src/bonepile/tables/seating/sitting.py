"""Taking a seat, under a name, and reaching it from each of one's devices."""

from dataclasses import replace

from bonepile.records.proof import ENTROPY
from bonepile.tables.errors import TableError
from bonepile.tables.model.identity import THIS_COMPUTER, Device, Person, digest
from bonepile.tables.model.player import Player, checked_name
from bonepile.tables.model.table import Seat, Table
from bonepile.tables.seating.absence import with_a_host
from bonepile.tables.seating.arranging import started_if_full


def seat_taken_by(table: Table, request_id: str | None) -> int | None:
    asked = request_id and digest(request_id)
    return next((n for n, seat in enumerate(table.seats) if asked and seat.request == asked), None)


def place_for(table: Table, device: Device, token: str | None, wanted: int | None) -> int:
    """The seat that a newcomer gets: the wanted one, else their reserved one, else the first."""
    if wanted is not None:
        table.seat_numbered(wanted)
    if table.hosting:
        return _guests_place(table, device, token, wanted)
    own = [n for n, seat in enumerate(table.seats) if _is_kept_for(seat, device, token)]
    free = [n for n, seat in enumerate(table.seats) if not seat.level and not seat.person]
    if table.status != "waiting" or not own + free:
        raise TableError.of("table_full")
    if wanted is not None and wanted not in own + free:
        raise TableError.of("seat_taken")
    return (own + free)[0] if wanted is None else wanted


def sit(
    table: Table,
    number: int,
    device: Device,
    name: str | None,
    entropy: str | None,
    request_id: str | None = None,
    player: Player | None = None,
) -> Table:
    """With no name, a kept seat keeps the one that it has, and another takes the player's."""
    if entropy and not ENTROPY.fullmatch(entropy.lower()):
        raise TableError.of("bad_request-entropy")
    if table.hosting:
        return _guest_sits(table, number, device, entropy, request_id, player)
    kept = table.seats[number]
    # Of several people at one device, nothing says which is its player.
    usual_name, face = (player.name, player.face) if player and not table.is_shared else ("", None)
    seat = Seat(
        name=kept.name or usual_name if name is None else checked_name(name),
        person=kept.person.admitting(device) if kept.person else Person.new(device),
        entropy=(entropy or "").lower(),
        request=digest(request_id) if request_id else "",
        owner=device.id if player else "",
        face=face,
    )
    return started_if_full(with_a_host(table.with_seat(number, seat).listed_on(device.id)))


def _guests_place(table: Table, device: Device, token: str | None, wanted: int | None) -> int:
    """Their own seat, even if they have sat already or play has begun. A token says best whose."""
    people = [(n, s.person) for n, s in enumerate(table.seats) if s.person and wanted in (None, n)]
    own = [n for n, person in people if token and person.device_with(digest(token))]
    own = own or [n for n, person in people if device.acts_for(person)]
    if not own:
        raise TableError.of("table_full-kept")
    return min(own, key=lambda number: not table.seats[number].reserved)


def _guest_sits(
    table: Table,
    number: int,
    device: Device,
    entropy: str | None,
    request_id: str | None,
    player: Player | None,
) -> Table:
    """Under the name that the tournament has for them, and with no entropy in duplicate."""
    table = admitted_to(table, number, device).listed_on(device.id)
    assert table.hosting
    seat = table.seats[number]
    if table.status != "waiting" or not (seat.reserved or seat.stand_in):
        return table
    seat = seat._replace(
        reserved=False,
        stand_in=None,
        entropy="" if table.hosting.duplicate else (entropy or "").lower(),
        request=digest(request_id) if request_id else "",
    )
    if player and not table.is_anonymous:
        seat = seat._replace(owner=device.id, face=player.face or seat.face)
    return started_if_full(table.with_seat(number, seat))


def rename(table: Table, token: str | None, number: int, name: str) -> Table:
    table.require_unhosted()
    if table.player(token) != number:
        raise TableError.of("forbidden-rename")
    if not table.is_live:
        raise TableError.of("match_over")
    table = table.with_seat(number, table.seats[number]._replace(name=checked_name(name)))
    return table.with_match(table.match) if table.match else table


def admitted_to(table: Table, number: int, device: Device) -> Table:
    seat = table.seats[number]
    assert seat.person
    return table.with_seat(number, seat._replace(person=seat.person.admitting(device)))


def admit(table: Table, device: Device, handed_over: str | None) -> Table:
    """Give the device a key to all that is its own, and to a seat whose token it was handed."""
    handed = None if handed_over is None else table.player(handed_over)
    owns_all = THIS_COMPUTER in device.ids & table.listed
    for number, seat in enumerate(table.seats):
        if seat.person and (owns_all or number == handed or device.acts_for(seat.person)):
            table = admitted_to(table, number, device)
    has_hosts_seat = table.status == "waiting" and any(
        seat.sitter and device.id in seat.sitter.devices
        for seat in filter(table.is_hosts, table.seats)
    )
    if owns_all or has_hosts_seat or device.acts_for(table.host):
        host = table.host.admitting(device)
        table = table if host is table.host else replace(table, host=host)
    return (table if handed is None else table.listed_on(device.id)).listed_once_for(device)


def with_face_of(table: Table, device: Device, player: Player | None) -> Table:
    """A match in play shows the face that its player has now."""
    if player is None or not table.is_live or table.is_shared:
        return table
    for number, seat in enumerate(table.seats):
        if seat.owner in device.ids:
            table = table.with_seat(number, seat._replace(face=player.face))
    return table


def hinted(table: Table, token: str | None) -> Table:
    number = table.player(token)
    if table.status != "playing":
        return table
    return table.with_seat(number, table.seats[number]._replace(hinted=True))


def _is_kept_for(seat: Seat, device: Device, token: str | None) -> bool:
    if not seat.reserved or seat.person is None:
        return False
    return device.acts_for(seat.person) or bool(seat.person.device_with(digest(token or "")))
