"""Joining a tournament, under a name, and leaving it."""

import unicodedata
from dataclasses import replace

from bonepile.tables.errors import TableError
from bonepile.tables.hosted.limits import MOST_IN_A_SEASON, MOST_PLAYING
from bonepile.tables.hosted.model import Attendance, Entrant, Member, Place, Tournament
from bonepile.tables.model.first_names import first_name
from bonepile.tables.model.identity import Device, Person, digest, new_id
from bonepile.tables.model.player import checked_name


def joined_by(tournament: Tournament, request_id: str | None) -> Place | None:
    asked = request_id and digest(request_id)
    return next((at for at, each in tournament.members() if asked and each.request == asked), None)


def join(
    tournament: Tournament,
    device: Device | None,
    name: str,
    partner: str | None = None,
    request_id: str | None = None,
    unique: bool = False,
) -> Tournament:
    """With no device, the host is adding somebody who has no phone yet."""
    if device and not tournament.settings.open:
        raise TableError.of("entry_closed")
    if len(tournament.entrants) >= MOST_IN_A_SEASON:
        raise TableError.of("tournament_full-season", limit=MOST_IN_A_SEASON)
    _require_room(tournament)
    size = tournament.settings.unplayed.entrant_size
    if partner and size == 1:
        raise TableError.of("bad_request-partner")
    first, *others = (without_phone(tournament) for _ in range(size))
    if device:
        first = Member("", Person.new(device))
    first = first._replace(request=digest(request_id) if request_id else "")
    number = len(tournament.entrants)
    tournament = replace(tournament, entrants=(*tournament.entrants, Entrant((first, *others))))
    tournament = named(tournament, Place(number), name, unique)
    return named(tournament, Place(number, 1), partner, unique) if partner else tournament


def without_phone(tournament: Tournament, name: str = "") -> Member:
    return Member(name, tournament.with_spare_key(Person(new_id())), has_phone=False)


def named(tournament: Tournament, place: Place, typed: str, unique: bool = True) -> Tournament:
    """A class tells equal names apart. A tournament refuses one that must be `unique`."""
    member = tournament.member(place)
    if member.name and typed == member.name:
        return tournament
    others = {at: other.name for at, other in tournament.members() if at != place}
    if tournament.kind == "class":
        name = first_name(typed, others.values())
    else:
        name = unicodedata.normalize("NFC", checked_name(" ".join(typed.split())))
        if not (plain := _as_read(name)):
            raise TableError.of("bad_name-empty")
        for at, other in others.items():
            if unique and _as_read(other) == plain:
                raise TableError.of("name_taken", name=other, entrant=at.entrant, member=at.member)
    return tournament.with_member(place, member._replace(name=name))


def _as_read(name: str) -> str:
    """Without the differences that nobody would see, or hear when it is called out."""
    if name.isascii():
        return name.lower()
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if unicodedata.category(char) != "Cf").strip()


def amend(
    tournament: Tournament,
    token: str | None,
    place: Place,
    name: str | None,
    status: Attendance | None,
) -> Tournament:
    """For the host, or for either member of that entrant."""
    entrant = tournament.entrant(place.entrant)
    if not tournament.is_host(token):
        if tournament.require_entrant(token).entrant != place.entrant:
            raise TableError.of("forbidden")
        if status not in (None, entrant.status) and "withdrawn" in (status, entrant.status):
            raise TableError.of("forbidden-withdrawn")
        if status == "playing" != entrant.status and not tournament.settings.open:
            raise TableError.of("entry_closed")
        if name is not None and tournament.kind == "class":
            raise TableError.of("forbidden")  # or a silly name would come back
    if status == "playing" != entrant.status:
        _require_room(tournament)
    if status:
        tournament = tournament.with_entrant(place.entrant, entrant._replace(status=status))
    return tournament if name is None else named(tournament, place, name)


def remove(tournament: Tournament, token: str | None, number: int) -> Tournament:
    """Their number is never given again, so the others keep theirs."""
    tournament.require_host(token)
    if 0 <= number < len(tournament.entrants) and tournament.entrants[number].status == "removed":
        return tournament
    entrant = tournament.entrant(number)
    if was_paired(tournament, number):
        raise TableError.of("has_played", name=entrant.name)
    return removed(tournament, number)


def was_paired(tournament: Tournament, number: int) -> bool:
    return number in tournament.veterans or any(number in r.entrants for r in tournament.rounds)


def removed(tournament: Tournament, number: int) -> Tournament:
    claims = tuple(claim for claim in tournament.claims if claim.place.entrant != number)
    return replace(tournament.with_entrant(number, Entrant((), "removed")), claims=claims)


def leave(tournament: Tournament, token: str | None) -> Tournament:
    """No device keeps the place. Somebody who never played leaves no trace."""
    place = tournament.require_entrant(token)
    return vacated(tournament, place, tournament.member(place).name)


def vacated(tournament: Tournament, place: Place, name: str) -> Tournament:
    """A pair stays in for as long as one of them has a phone."""
    tournament = tournament.with_member(place, without_phone(tournament, name))
    entrant = tournament.entrants[place.entrant]
    if any(member.has_phone for member in entrant.members):
        return tournament
    if not was_paired(tournament, place.entrant):
        return removed(tournament, place.entrant)
    status: Attendance = "left" if entrant.status == "playing" else entrant.status
    return tournament.with_entrant(place.entrant, entrant._replace(status=status))


def _require_room(tournament: Tournament) -> None:
    if sum(entrant.status == "playing" for entrant in tournament.entrants) >= MOST_PLAYING:
        raise TableError.of("tournament_full", limit=MOST_PLAYING)
