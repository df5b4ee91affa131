"""What all sockets have in common: their limits, their hello, and how they are closed."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Generic, Literal, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_json

from bonepile.rules.errors import Refusal
from bonepile.web.context import address_of
from bonepile.web.limits import Allowance, TooFast, counted
from bonepile.web.site import Site

Frame = TypeVar("Frame")
Greeting = TypeVar("Greeting")
CLOSE_CODES = {"bad_token": 4401, "not_found": 4404, "too_fast": 4429, "bad_request": 4400}
FRAME_ALLOWANCE = "frame_allowance"
"""In a socket's scope once it has said hello. From then on its protocol may answer pings."""
_TRY_AGAIN_LATER = 1013
_HELLO_SECONDS = 10


class Ping(BaseModel):
    type: Literal["ping"]


class Channel(Generic[Frame]):
    """A socket that takes these frames."""

    def __init__(self, socket: WebSocket, frames: TypeAdapter[Frame]) -> None:
        self.address = address_of(socket)
        self._socket = socket
        self._site: Site = socket.state.site
        self._frames = frames
        self._allowance = Allowance(self._site.settings.limits.frames)

    async def run(
        self, serve: Callable[[], Awaitable[None]], sockets: Counter[str], most: float
    ) -> None:
        """Counts it among its address's `sockets`. A refusal closes it with that refusal's code."""
        with counted(sockets, self.address) as open_sockets, suppress(WebSocketDisconnect):
            await self._socket.accept()
            try:
                if open_sockets > most:
                    raise TooFast(1)
                self._site.requests.spend(self.address)
                await serve()
            except Refusal as refusal:
                code = CLOSE_CODES.get(refusal.code, _TRY_AGAIN_LATER)
                with suppress(RuntimeError):  # the other side closed first
                    await self._socket.close(code, refusal.code)

    async def greeting(self, kind: type[Greeting]) -> Greeting:
        with suppress(TimeoutError):
            async with asyncio.timeout(_HELLO_SECONDS):
                if isinstance(first := await self.receive(), kind):
                    self._socket.scope[FRAME_ALLOWANCE] = self._allowance
                    return first
        raise Refusal.of("bad_request-hello")

    async def receive(self) -> Frame:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._allowance.spend()
        try:
            return self._frames.validate_json(message.get("text") or "")
        except ValidationError:
            raise Refusal.of("bad_request-frame") from None

    async def send(self, frame: object) -> None:
        await self.send_text(to_json(frame).decode())

    async def send_text(self, text: str) -> None:
        try:
            await self._socket.send_text(text)
        except RuntimeError:  # how uvicorn says that it has already closed the socket
            raise WebSocketDisconnect from None


async def until_one_ends(
    read: Coroutine[object, object, Greeting], send: Coroutine[object, object, None]
) -> Greeting:
    """What `read` returns. `send` runs beside it, and ends only by raising."""
    reading, sending = asyncio.create_task(read), asyncio.create_task(send)
    try:
        await asyncio.wait([reading, sending], return_when=asyncio.FIRST_COMPLETED)
        if sending.done():
            sending.result()
        return reading.result()
    finally:
        for task in (reading, sending):
            if not task.cancel() and not task.cancelled():
                task.exception()  # seen, so that asyncio does not log it
        # A task's exception refers to this frame. The circle would keep a closed socket in memory.
        del reading, sending, task
