"""Joining and leaving a tournament, and getting one's place onto a device."""

from typing import Literal

from fastapi import Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bonepile.tables.hosted import access, entry
from bonepile.tables.hosted.model import Place, Tournament
from bonepile.tables.hosted.shapes import OwnView, PlaceToken, TournamentState
from bonepile.tables.hosted.states import own_view, partner_token
from bonepile.web.context import Caller, RequestId
from bonepile.web.replies import reply
from bonepile.web.routing import api_router
from bonepile.web.tournaments.answers import PREFIX, apply
from bonepile.web.tournaments.numbers import Whole

router = api_router(PREFIX, "tournaments")


class Joining(BaseModel):
    name: str = Field(description="At most 24 characters.")
    partner: str | None = Field(None, description="The second name of a fixed pair.")
    unique: bool = Field(False, description="True to be refused if a name is taken.")
    id: RequestId = None


class Amendment(BaseModel):
    name: str | None = None
    member: Whole = Field(0, description="Which of a pair the name is for.")
    status: Literal["playing", "left", "withdrawn"] | None = None


class PlaceHandover(BaseModel):
    token: str | None = Field(default=None, description="From another device, or a spare one.")
    name: str | None = Field(default=None, description="For a place that had no phone.")
    id: RequestId = None


class Claiming(BaseModel):
    entrant: Whole
    member: Whole = 0
    name: str | None = None
    id: RequestId = None


class Joined(TypedDict):
    entrant: int
    token: str
    partner_token: str | None


class TournamentAccess(TypedDict):
    host_token: str | None
    entrants: list[PlaceToken]


class Claimed(TypedDict):
    token: str
    number: int


_NO_HANDOVER = PlaceHandover()


@router.post("/entrants", response_model=Joined)
async def join(tournament_id: str, body: Joining, caller: Caller) -> Response:
    """With the host's token, adds somebody who has no phone. A repeated `id` adds nobody."""
    caller.recognise(body.id)
    await caller.known_player()
    place, by_host = Place(0), False

    def joined(now: Tournament) -> Tournament:
        nonlocal place, by_host
        by_host = now.is_host(caller.token)
        if (found := entry.joined_by(now, body.id)) is None:
            place, device = Place(len(now.entrants)), None if by_host else caller.device
            return entry.join(now, device, body.name, body.partner, body.id, body.unique)
        place = found
        return now if by_host else access.admitted_to(now, place, caller.device)

    tournament = await caller.site.tournaments.apply(tournament_id, joined)
    person = tournament.member(place).person
    token = tournament.spare_token(person) if by_host else caller.device.token_for(person)
    second = partner_token(tournament, place)
    return caller.reply_with_cookie(
        Joined(entrant=place.entrant, token=token, partner_token=second)
    )


@router.patch("/entrants/{entrant}", response_model=TournamentState)
async def amend_entrant(
    tournament_id: str, entrant: int, body: Amendment, caller: Caller
) -> Response:
    """For the host or that entrant. A match in play goes on."""
    place = Place(entrant, body.member)
    return await apply(caller, tournament_id, entry.amend, place, body.name, body.status)


@router.delete("/entrants/{entrant}", response_model=TournamentState)
async def remove_entrant(tournament_id: str, entrant: int, caller: Caller) -> Response:
    """For the host, if the entrant was never paired."""
    return await apply(caller, tournament_id, entry.remove, entrant)


@router.get("/me", response_model=OwnView)
async def get_own_view(tournament_id: str, caller: Caller) -> Response:
    """Where the token's bearer sits now. An entrant's token is also their seat's."""
    return reply(own_view(await caller.site.tournaments.current(tournament_id), caller.token))


@router.delete("/me", status_code=204)
async def leave_tournament(tournament_id: str, caller: Caller) -> Response:
    """Takes it off the entrant's list too. Their results stay."""
    await caller.site.tournaments.apply(tournament_id, lambda now: entry.leave(now, caller.token))
    return Response(status_code=204)


@router.post("/access", response_model=TournamentAccess)
async def get_tournament_access(
    tournament_id: str, caller: Caller, body: PlaceHandover = _NO_HANDOVER
) -> Response:
    """This cookie's tokens, after it is given the place of any token that is handed over."""
    caller.recognise(body.id)
    await caller.known_player()
    device, handed = caller.device, body.token
    tournament = await caller.site.tournaments.apply(
        tournament_id, lambda now: access.admit(now, device, handed, body.name)
    )
    is_places = handed is not None and not tournament.is_host(handed)
    first = access.handed_place(tournament, device, handed or "") if is_places else None
    own = [
        PlaceToken(entrant=at.entrant, member=at.member, token=device.token_for(member.person))
        for at, member in sorted(tournament.members(), key=lambda found: found[0] != first)
        if device.id in member.person.devices
    ]
    host = tournament.host
    host_token = device.token_for(host) if device.id in host.devices else None
    return caller.reply_with_cookie(TournamentAccess(host_token=host_token, entrants=own))


@router.post("/claims", response_model=Claimed)
async def claim_place(tournament_id: str, body: Claiming, caller: Caller) -> Response:
    """The token becomes that person's once the host grants the claim with this number."""
    caller.recognise(body.id)
    await caller.known_player()
    device, place = caller.device, Place(body.entrant, body.member)
    tournament = await caller.site.tournaments.apply(
        tournament_id, lambda now: access.ask_for(now, device, place, body.name)
    )
    claim = access.claim_by(tournament, device)
    assert claim
    return caller.reply_with_cookie(
        Claimed(token=device.token_for(claim.person), number=claim.number)
    )


@router.put("/claims/{number}", response_model=TournamentState)
async def grant_claim(tournament_id: str, number: int, caller: Caller) -> Response:
    """For the host, or the partner of a member with no phone. The place's old tokens end."""
    return await apply(caller, tournament_id, access.grant, number)


@router.delete("/claims/{number}", response_model=TournamentState)
async def refuse_claim(tournament_id: str, number: int, caller: Caller) -> Response:
    """For whoever may grant it, and for whoever asked."""
    return await apply(caller, tournament_id, access.refuse, number)
