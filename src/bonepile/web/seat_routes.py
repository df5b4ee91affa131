"""Taking, arranging, moving and leaving seats."""

from contextlib import suppress
from typing import NotRequired, Self

from fastapi import Response
from pydantic import BaseModel, Field, model_validator
from typing_extensions import TypedDict

from bonepile.rules.errors import Refusal
from bonepile.tables.errors import StorageError
from bonepile.tables.model.player import Player
from bonepile.tables.model.table import STAND_IN_LEVEL, Table
from bonepile.tables.players.standing import SeatResult, seat_result
from bonepile.tables.seating import absence, arranging, resigning, sitting
from bonepile.tables.states.shapes import State
from bonepile.web.context import COOKIE, Caller, RequestContext, RequestId
from bonepile.web.replies import reply
from bonepile.web.routing import api_router

router = api_router("/api/tables/{table_id}", "seats")


class Sitting(BaseModel):
    name: str | None = Field(
        default=None, description="At most 24 characters. By default, the player's."
    )
    seat: int | None = Field(default=None, description="The first free seat, unless given.")
    entropy: str | None = Field(default=None, description="1 to 64 hex digits, for every shuffle.")
    id: RequestId = None


class Renaming(BaseModel):
    name: str = Field(description="At most 24 characters.")


class Handover(BaseModel):
    token: str | None = Field(default=None, description="A seat's token, from another device.")


class Arrangement(BaseModel):
    kind: str | None = Field(None, description='"human", a level, or a custom bot.')
    swap: int | None = Field(None, description="The seat to change places with.")

    @model_validator(mode="after")
    def _has_one_change(self) -> Self:
        if (self.kind is None) == (self.swap is None):
            raise ValueError("give either kind or swap")
        return self


class StandIn(BaseModel):
    level: str = STAND_IN_LEVEL


class Start(BaseModel):
    fill: str | None = Field(default=None, description="The level of bot for each free seat.")


# What a request with no body asks for.
_ANYONE, _NO_HANDOVER, _USUAL_LEVEL, _AS_SEATED = Sitting(), Handover(), StandIn(), Start()


class SeatToken(TypedDict):
    seat: int
    token: str


class TakenSeat(SeatToken):
    """`mixed` comes only from a tournament's table, and says whether its deals take `entropy`."""

    mixed: NotRequired[bool]


class Access(TypedDict):
    host_token: str | None
    seats: list[SeatToken]


@router.post("/seats", response_model=TakenSeat)
async def take_seat(table_id: str, caller: Caller, body: Sitting = _ANYONE) -> Response:
    """Play starts when every seat is taken. A repeated `id` gets the same seat."""
    caller.recognise(body.id)
    await caller.revoke_signed_out(table_id)
    player = await _player_to_seat(caller, await caller.table(table_id), body.seat)
    device, number = caller.device, 0

    def sit(table: Table) -> Table:
        nonlocal number
        if (taken := sitting.seat_taken_by(table, body.id)) is not None:
            number = taken
            return sitting.admitted_to(table, number, device).listed_on(device.id)
        number = sitting.place_for(table, device, caller.token, body.seat)
        return sitting.sit(table, number, device, body.name, body.entropy, body.id, player)

    table = (await caller.cache.change(table_id, sit)).table
    seat = table.seats[number]
    assert seat.person is not None
    if player and not player.name and seat.name and not table.is_shared:
        with suppress(StorageError):  # they have their seat all the same
            await caller.change_profile(player, {"name": seat.name})
    taken = TakenSeat(seat=number, token=device.token_for(seat.person))
    if table.hosting:
        taken["mixed"] = bool(seat.entropy) and seat.entropy == (body.entropy or "").lower()
    return caller.reply_with_cookie(taken)


async def _player_to_seat(
    caller: RequestContext, table: Table, wanted: int | None
) -> Player | None:
    """An address that may make no more players can still play, unrated."""
    if table.is_anonymous:
        return None
    known = await caller.known_player()
    if caller.device.is_local and COOKIE not in caller.request.cookies:
        return None  # a program, which must not play for the rating of the computer's owner
    if table.status != "waiting":
        return known
    if table.hosting:  # so that a stranger is refused before becoming a player
        sitting.place_for(table, caller.device, caller.token, wanted)
    try:
        return await caller.player()
    except StorageError:
        raise
    except Refusal:
        return None


@router.post("/access", response_model=Access)
async def get_access(table_id: str, caller: Caller, handover: Handover = _NO_HANDOVER) -> Response:
    """The tokens of the device that the cookie names."""
    if handover.token:
        await caller.revoke_signed_out(table_id)
    player = await caller.known_player()
    device = caller.device

    def admit(table: Table) -> Table:
        return sitting.with_face_of(sitting.admit(table, device, handover.token), device, player)

    table = (await caller.cache.change(table_id, admit)).table
    seats = [
        SeatToken(seat=number, token=device.token_for(seat.sitter))
        for number, seat in enumerate(table.seats)
        if seat.sitter and device.id in seat.sitter.devices
    ]
    host_token = device.token_for(table.host) if device.id in table.host.devices else None
    return caller.reply_with_cookie(Access(host_token=host_token, seats=seats))


@router.put("/seats/{number}", response_model=State)
async def arrange_seat(table_id: str, number: int, body: Arrangement, caller: Caller) -> Response:
    """Before the match, the host gives a seat to a bot, opens it, or swaps it with another."""
    if body.swap is not None:
        return await caller.apply(table_id, arranging.swap, number, body.swap)
    bots = caller.site.settings.bots
    return await caller.apply(table_id, arranging.assign, number, str(body.kind), bots)


@router.delete("/seats/{number}", response_model=State)
async def free_seat(table_id: str, number: int, caller: Caller) -> Response:
    """Before the match, the host opens a seat to anyone, even one where somebody sits."""
    return await caller.apply(table_id, arranging.free, number)


@router.put("/seats/{number}/name", response_model=State)
async def rename_seat(table_id: str, number: int, body: Renaming, caller: Caller) -> Response:
    """For the seat's own player, until the match ends."""
    return await caller.apply(table_id, sitting.rename, number, body.name)


@router.post("/start", response_model=State)
async def start(table_id: str, caller: Caller, body: Start = _AS_SEATED) -> Response:
    """Starts a full table that has no `auto_start`, or fills the free seats and starts."""
    is_present = (await caller.cache.current(table_id)).is_present
    return await caller.apply(table_id, arranging.start, body.fill, is_present)


@router.put("/seats/{number}/stand-in", response_model=State)
async def seat_stand_in(
    table_id: str, number: int, caller: Caller, body: StandIn = _USUAL_LEVEL
) -> Response:
    """A bot plays for someone who is not `connected`, until they are back."""
    is_present = (await caller.cache.current(table_id)).is_present
    return await caller.apply(table_id, absence.add_stand_in, number, body.level, is_present)


@router.delete("/seats/{number}/stand-in", response_model=State)
async def take_seat_back(table_id: str, number: int, caller: Caller) -> Response:
    """For someone who left, and has changed their mind."""
    return await caller.apply(table_id, absence.take_seat_back, number)


@router.post("/leave", response_model=State)
async def leave(table_id: str, caller: Caller) -> Response:
    """Frees the seat, or in play seats a stand-in. The last to leave abandons the match."""
    return await caller.apply(table_id, absence.leave)


@router.post("/resign", response_model=State)
async def resign(table_id: str, caller: Caller) -> Response:
    """Ends the match or, if other people still have it to play for, seats a stand-in for good."""
    return await caller.apply(table_id, resigning.resign)


@router.get("/rating", response_model=SeatResult)
async def get_seat_result(table_id: str, caller: Caller) -> Response:
    """What the match did to the rating of the token's seat, or why it does not count."""
    table = await caller.table(table_id)
    return reply(await caller.cache.store.read(seat_result, table, table.player(caller.token)))
