"""The socket: a frame for every change at a table. Moves go by HTTP."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from bonepile.rules.errors import Refusal
from bonepile.tables.live.cached_table import CachedTable, Reaction, Subscriber
from bonepile.tables.live.presence import react, subscribed
from bonepile.web.context import address_of
from bonepile.web.limits import Allowance, TooFast, counted
from bonepile.web.site import Site

router = APIRouter()
_HELLO_SECONDS = 10
CLOSE_CODES = {"bad_token": 4401, "not_found": 4404, "too_fast": 4429, "bad_request": 4400}
_TRY_AGAIN_LATER = 1013


class Hello(BaseModel):
    type: Literal["hello"]
    tokens: list[str] = Field([], max_length=9)


class Ping(BaseModel):
    type: Literal["ping"]


class React(BaseModel):
    type: Literal["react"]
    seat: int
    reaction: Literal["good-luck", "well-played", "thanks", "oops", "wow", "hurry", "slam"]


Frame = Hello | Ping | React
_FRAMES: TypeAdapter[Frame] = TypeAdapter(Annotated[Frame, Field(discriminator="type")])


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    site: Site = socket.state.site
    address = address_of(socket)
    with counted(site.sockets, address) as open_sockets, suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            if open_sockets > site.settings.limits.sockets:
                raise TooFast(1)
            site.requests.spend(address)
            await _Connection(socket, site).serve(table_id)
        except Refusal as refusal:
            with suppress(RuntimeError):  # the other side closed first
                await socket.close(CLOSE_CODES.get(refusal.code, _TRY_AGAIN_LATER), refusal.code)


class _Connection:
    def __init__(self, socket: WebSocket, site: Site) -> None:
        self._socket = socket
        self._site = site
        self._frames = Allowance(site.settings.limits.frames)

    async def serve(self, table_id: str) -> None:
        hello = None
        with suppress(TimeoutError):
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = await self._receive()
        if not isinstance(hello, Hello):
            raise Refusal.of("bad_request-hello")
        cache, most_spectators = self._site.cache, self._site.settings.limits.spectators
        while True:  # another hello changes whose seats the socket follows
            await self._site.load(table_id, address_of(self._socket))
            cached = await cache.current(table_id)
            async with subscribed(cache, cached, hello.tokens, most_spectators) as subscriber:
                hello = await self._exchange(cached, subscriber, hello.tokens)

    async def _exchange(
        self, cached: CachedTable, subscriber: Subscriber, tokens: list[str]
    ) -> Hello:
        reading = asyncio.create_task(self._read_frames(cached, subscriber))
        sending = asyncio.create_task(self._send_updates(subscriber, tokens))
        try:
            await asyncio.wait([reading, sending], return_when=asyncio.FIRST_COMPLETED)
            if sending.done():
                sending.result()
            return reading.result()
        finally:
            for task in (reading, sending):
                if not task.cancel() and not task.cancelled():
                    task.exception()  # seen, so that asyncio does not log it

    async def _read_frames(self, cached: CachedTable, subscriber: Subscriber) -> Hello:
        while not isinstance(frame := await self._receive(), Hello):
            if isinstance(frame, React):
                react(self._site.cache, cached, subscriber, Reaction(frame.seat, frame.reaction))
            else:
                await self._send({"type": "pong"})
        return frame

    async def _send_updates(self, subscriber: Subscriber, tokens: list[str]) -> None:
        checked = None
        while True:
            update = await subscriber.next()
            if isinstance(update, Reaction):
                await self._send({"type": "react", **update._asdict()})
            else:
                seats = [update.table.seat_of(person) for person in subscriber.people] or [None]
                if update.table.seats is not checked:  # a device may have been signed out
                    checked = update.table.seats
                    for token, seat in zip(tokens, seats, strict=False):
                        if seat is not None:
                            update.table.role_of(token)
                await self._send({"type": "update", "states": list(map(update.state, seats))})

    async def _receive(self) -> Frame:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._frames.spend()
        try:
            return _FRAMES.validate_json(message.get("text") or "")
        except ValidationError:
            raise Refusal.of("bad_request-frame") from None

    async def _send(self, frame: object) -> None:
        text = to_json(frame).decode()
        try:
            await self._socket.send_text(text)
        except RuntimeError:  # how uvicorn says that it has already closed the socket
            raise WebSocketDisconnect from None
