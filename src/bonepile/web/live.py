"""The socket: a frame for every change at a table. Moves go by HTTP."""

import asyncio
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from bonepile.rules.errors import Refusal
from bonepile.tables.company import react, watching
from bonepile.tables.room import Reaction, Room, Watcher
from bonepile.web.limits import Allowance, TooFast, counted
from bonepile.web.site import Site
from bonepile.web.visit import address_of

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
    reaction: Literal["good-luck", "well-played", "thanks", "oops", "wow", "hurry"]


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
            site.errands.spend(address)
            await _Line(socket, site).serve(table_id)
        except Refusal as refusal:
            with suppress(RuntimeError):  # the other side closed first
                await socket.close(CLOSE_CODES.get(refusal.code, _TRY_AGAIN_LATER), refusal.code)


class _Line:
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
            raise Refusal("the first frame is a hello", "bad_request")
        hall, most_spectators = self._site.hall, self._site.settings.limits.spectators
        while True:  # another hello changes whose seats the socket follows
            await self._site.load(table_id, address_of(self._socket))
            room = await hall.current(table_id)
            async with watching(hall, room, hello.tokens, most_spectators) as watcher:
                hello = await self._converse(room, watcher)

    async def _converse(self, room: Room, watcher: Watcher) -> Hello:
        hearing = asyncio.create_task(self._hear(room, watcher))
        telling = asyncio.create_task(self._tell(watcher))
        try:
            await asyncio.wait([hearing, telling], return_when=asyncio.FIRST_COMPLETED)
            if telling.done():
                telling.result()
            return hearing.result()
        finally:
            for task in (hearing, telling):
                if not task.cancel() and not task.cancelled():
                    task.exception()  # seen, so that asyncio does not log it

    async def _hear(self, room: Room, watcher: Watcher) -> Hello:
        while not isinstance(frame := await self._receive(), Hello):
            if isinstance(frame, React):
                react(self._site.hall, room, watcher, Reaction(frame.seat, frame.reaction))
            else:
                await self._send({"type": "pong"})
        return frame

    async def _tell(self, watcher: Watcher) -> None:
        while True:
            news = await watcher.next()
            if isinstance(news, Reaction):
                await self._send({"type": "react", **news._asdict()})
            else:
                seats = [news.table.seat_of(person) for person in watcher.people] or [None]
                await self._send({"type": "update", "states": list(map(news.state, seats))})

    async def _receive(self) -> Frame:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._frames.spend()
        try:
            return _FRAMES.validate_json(message.get("text") or "")
        except ValidationError:
            raise Refusal("that is not a frame of this socket", "bad_request") from None

    async def _send(self, frame: object) -> None:
        text = to_json(frame).decode()
        try:
            await self._socket.send_text(text)
        except RuntimeError:  # how uvicorn says that it has already closed the socket
            raise WebSocketDisconnect from None
