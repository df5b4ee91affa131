"""Getting one's place, or the host's, onto another device. A name alone never does it."""

import secrets
from dataclasses import replace
from time import time

from bonepile.tables.errors import TableError
from bonepile.tables.hosted.entry import named
from bonepile.tables.hosted.limits import MOST_CLAIMS
from bonepile.tables.hosted.model import Claim, Member, Place, Tournament
from bonepile.tables.model.identity import Device, Person, digest

_CLAIM_NUMBERS = range(1000, 10_000)


def admit(
    tournament: Tournament, device: Device, handed_over: str | None, name: str | None
) -> Tournament:
    """Give the device a key to all that is its own, and to what the token that it was handed is."""
    if tournament.is_host(handed_over) or device.acts_for(tournament.host):
        host = tournament.host.admitting(device)
        tournament = tournament if host is tournament.host else replace(tournament, host=host)
    if handed_over is not None and not tournament.is_host(handed_over):
        place = handed_place(tournament, device, handed_over)
        if tournament.member(place).has_phone:
            tournament = admitted_to(tournament, place, device)
        else:
            tournament = _taken_over(tournament, place, Person.new(device), name, handed_over)
    for place, member in tournament.members():
        if device.acts_for(member.person):
            tournament = admitted_to(tournament, place, device)
    return tournament


def handed_place(tournament: Tournament, device: Device, token: str) -> Place:
    """A spare token works once, but the device that used it may ask again."""
    for place, member in tournament.members():
        if member.request == _used(token) and device.acts_for(member.person):
            return place
    return tournament.require_entrant(token)


def admitted_to(tournament: Tournament, place: Place, device: Device) -> Tournament:
    member = tournament.member(place)
    return tournament.with_member(place, member._replace(person=member.person.admitting(device)))


def claim_by(tournament: Tournament, device: Device) -> Claim | None:
    return next((c for c in tournament.waiting_claims() if device.id in c.person.devices), None)


def ask_for(tournament: Tournament, device: Device, place: Place, name: str | None) -> Tournament:
    """A device has one claim at a time."""
    if tournament.kind == "class":  # where only the teacher renames
        name = None
    if name:  # checked now, while it can still be changed
        name = named(tournament, place, name).member(place).name
    elif not tournament.member(place).name:
        raise TableError.of("bad_name-empty")
    own = claim_by(tournament, device)
    if own and (own.place, own.name) == (place, name or ""):
        return tournament
    others = [claim for claim in tournament.waiting_claims() if claim != own]
    if len(others) >= MOST_CLAIMS:
        raise TableError.of("tournament_full-claims", limit=MOST_CLAIMS)
    number = secrets.choice(list(set(_CLAIM_NUMBERS) - {c.number for c in tournament.claims}))
    claim = Claim(number, place, name or "", Person.new(device), time())
    return replace(tournament, claims=(*others, claim))


def may_decide(tournament: Tournament, token: str | None, claim: Claim) -> bool:
    if tournament.is_host(token):
        return True
    own = tournament.place_of(token)
    is_partners = own is not None and own.entrant == claim.place.entrant and own != claim.place
    return is_partners and not tournament.member(claim.place).has_phone


def grant(tournament: Tournament, token: str | None, number: int) -> Tournament:
    tournament.require_known(token)
    granted = _used(f"claim {number}")
    if (claim := _claim_numbered(tournament, number)) is None:
        if any(member.request == granted for _, member in tournament.members()):
            return tournament
        raise TableError.of("not_found-claim")
    if not may_decide(tournament, token, claim):
        raise TableError.of("forbidden")
    return _taken_over(tournament, claim.place, claim.person, claim.name, f"claim {number}")


def refuse(tournament: Tournament, token: str | None, number: int) -> Tournament:
    tournament.require_known(token)
    if (claim := _claim_numbered(tournament, number)) is None:
        return tournament
    if claim != tournament.claim_of(token) and not may_decide(tournament, token, claim):
        raise TableError.of("forbidden")
    return replace(tournament, claims=tuple(c for c in tournament.claims if c != claim))


def _claim_numbered(tournament: Tournament, number: int) -> Claim | None:
    return next((claim for claim in tournament.waiting_claims() if claim.number == number), None)


def _used(means: str) -> str:
    """Never the digest of a request's id, which would let its sender join as that person."""
    return f"used {digest(means)}"


def _taken_over(
    tournament: Tournament, place: Place, person: Person, name: str | None, means: str
) -> Tournament:
    """Every other claim to the place is refused by it."""
    member = Member(tournament.member(place).name, person, request=_used(means))
    claims = tuple(claim for claim in tournament.claims if claim.place != place)
    tournament = replace(tournament.with_member(place, member), claims=claims)
    return named(tournament, place, name) if name and tournament.kind != "class" else tournament
