"""Taking, arranging, moving and leaving seats."""

from typing import Self

from fastapi import Response
from pydantic import BaseModel, Field, model_validator
from typing_extensions import TypedDict

from bonepile.tables import absence, lobby
from bonepile.tables.shapes import State
from bonepile.tables.table import Table
from bonepile.web.routing import api_router
from bonepile.web.visit import Caller, RequestId

router = api_router("/api/tables/{table_id}", "seats")


class Sitting(BaseModel):
    name: str | None = Field(default=None, description="At most 24 characters.")
    seat: int | None = Field(default=None, description="The first free seat, unless given.")
    entropy: str | None = Field(default=None, description="1 to 64 hex digits, for every shuffle.")
    id: RequestId = None


class Renaming(BaseModel):
    name: str = Field(description="At most 24 characters.")


class Handover(BaseModel):
    token: str | None = Field(default=None, description="A seat's token, from another device.")


class Arrangement(BaseModel):
    kind: str | None = Field(None, description='"human", or a bot\'s level.')
    swap: int | None = Field(None, description="The seat to change places with.")

    @model_validator(mode="after")
    def _has_one_wish(self) -> Self:
        if (self.kind is None) == (self.swap is None):
            raise ValueError("give either kind or swap")
        return self


class StandIn(BaseModel):
    level: str = absence.DEPUTY


class Start(BaseModel):
    fill: str | None = Field(default=None, description="The level of bot for each free seat.")


# What a request with no body asks for.
_ANYONE, _NO_HANDOVER, _THE_DEPUTY, _AS_SEATED = Sitting(), Handover(), StandIn(), Start()


class SeatToken(TypedDict):
    seat: int
    token: str


class Access(TypedDict):
    host_token: str | None
    seats: list[SeatToken]


@router.post("/seats", response_model=SeatToken)
async def take_seat(table_id: str, visit: Caller, sitting: Sitting = _ANYONE) -> Response:
    """Play starts when every seat is taken. A repeated `id` gets the same seat."""
    visit.recognise(sitting.id)
    device, number = visit.device, 0

    def sit(table: Table) -> Table:
        nonlocal number
        if (taken := lobby.seat_taken_by(table, sitting.id)) is not None:
            number = taken
            return lobby.admitted_to(table, number, device).listed_on(device.id)
        number = lobby.place_for(table, device, visit.token, sitting.seat)
        return lobby.sit(table, number, device, sitting.name, sitting.entropy, sitting.id)

    person = (await visit.hall.change(table_id, sit)).table.seats[number].person
    assert person is not None
    return visit.reply_with_cookie(SeatToken(seat=number, token=device.token_for(person)))


@router.post("/access", response_model=Access)
async def get_access(table_id: str, visit: Caller, handover: Handover = _NO_HANDOVER) -> Response:
    """The tokens of the device that the cookie names."""
    device, handed = visit.device, handover.token
    table = (await visit.hall.change(table_id, lambda t: lobby.admit(t, device, handed))).table
    seats = [
        SeatToken(seat=number, token=device.token_for(seat.sitter))
        for number, seat in enumerate(table.seats)
        if seat.sitter and device.id in seat.sitter.devices
    ]
    host_token = device.token_for(table.host) if device.id in table.host.devices else None
    return visit.reply_with_cookie(Access(host_token=host_token, seats=seats))


@router.put("/seats/{number}", response_model=State)
async def arrange_seat(table_id: str, number: int, wish: Arrangement, visit: Caller) -> Response:
    """Before the match, the host gives a seat to a bot, opens it, or swaps it with another."""

    def arrange(table: Table) -> Table:
        if wish.swap is not None:
            return lobby.swap(table, visit.token, number, wish.swap)
        return lobby.assign(table, visit.token, number, str(wish.kind))

    return await visit.obey(table_id, arrange)


@router.delete("/seats/{number}", response_model=State)
async def free_seat(table_id: str, number: int, visit: Caller) -> Response:
    """Before the match, the host opens a seat to anyone, even one where somebody sits."""
    return await visit.obey(table_id, lambda table: lobby.free(table, visit.token, number))


@router.put("/seats/{number}/name", response_model=State)
async def rename_seat(table_id: str, number: int, wish: Renaming, visit: Caller) -> Response:
    """For the seat's own player, until the match ends."""
    return await visit.obey(table_id, lambda t: lobby.rename(t, visit.token, number, wish.name))


@router.post("/start", response_model=State)
async def start(table_id: str, visit: Caller, wish: Start = _AS_SEATED) -> Response:
    """Starts a full table that has no `auto_start`, or fills the free seats and starts."""
    room = await visit.hall.current(table_id)

    def begin(table: Table) -> Table:
        return lobby.start(table, visit.token, wish.fill, room.moment.presence.people)

    return await visit.obey(table_id, begin)


@router.put("/seats/{number}/stand-in", response_model=State)
async def seat_stand_in(
    table_id: str, number: int, visit: Caller, wish: StandIn = _THE_DEPUTY
) -> Response:
    """A bot plays for someone who is not `connected`, until they are back."""
    room = await visit.hall.current(table_id)

    def seat(table: Table) -> Table:
        connected = room.moment.presence.people
        return absence.seat_stand_in(table, visit.token, number, wish.level, connected)

    return await visit.obey(table_id, seat)


@router.delete("/seats/{number}/stand-in", response_model=State)
async def take_seat_back(table_id: str, number: int, visit: Caller) -> Response:
    """For someone who left, and has changed their mind."""
    return await visit.obey(table_id, lambda t: absence.take_seat_back(t, visit.token, number))


@router.post("/leave", response_model=State)
async def leave(table_id: str, visit: Caller) -> Response:
    """Frees the seat, or in play seats a stand-in. The last to leave abandons the match."""
    return await visit.obey(table_id, lambda table: absence.leave(table, visit.token))
