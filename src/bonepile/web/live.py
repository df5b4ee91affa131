"""The socket: a frame for every change at a table. Moves go by HTTP."""

from functools import partial
from typing import Annotated, Literal

from fastapi import WebSocket
from pydantic import BaseModel, Field, TypeAdapter

from bonepile.tables.live.cached_table import CachedTable, Reaction, Subscriber
from bonepile.tables.live.presence import react, subscribed
from bonepile.web.site import Site
from bonepile.web.sockets import Channel, Ping, until_one_ends


class Hello(BaseModel):
    type: Literal["hello"]
    tokens: list[str] = Field([], max_length=9)


class React(BaseModel):
    type: Literal["react"]
    seat: int
    reaction: Literal["good-luck", "well-played", "thanks", "oops", "wow", "hurry", "slam"]


Frame = Hello | Ping | React
_FRAMES: TypeAdapter[Frame] = TypeAdapter(Annotated[Frame, Field(discriminator="type")])


async def follow_table(socket: WebSocket, table_id: str) -> None:
    site: Site = socket.state.site
    channel = Channel(socket, _FRAMES)
    serve = partial(_Connection(channel, site).serve, table_id)
    await channel.run(serve, site.sockets, site.settings.limits.sockets)


class _Connection:
    def __init__(self, channel: Channel[Frame], site: Site) -> None:
        self._channel = channel
        self._site = site

    async def serve(self, table_id: str) -> None:
        hello = await self._channel.greeting(Hello)
        cache, most_spectators = self._site.cache, self._site.settings.limits.spectators
        while True:  # another hello changes whose seats the socket follows
            await self._site.load(table_id, self._channel.address)
            cached = await cache.current(table_id)
            async with subscribed(cache, cached, hello.tokens, most_spectators) as subscriber:
                reading = self._read_frames(cached, subscriber)
                hello = await until_one_ends(reading, self._send_updates(subscriber, hello.tokens))

    async def _read_frames(self, cached: CachedTable, subscriber: Subscriber) -> Hello:
        while not isinstance(frame := await self._channel.receive(), Hello):
            if isinstance(frame, React):
                react(self._site.cache, cached, subscriber, Reaction(frame.seat, frame.reaction))
            else:
                await self._channel.send({"type": "pong"})
        return frame

    async def _send_updates(self, subscriber: Subscriber, tokens: list[str]) -> None:
        checked = None
        while True:
            update = await subscriber.next()
            if isinstance(update, Reaction):
                await self._channel.send({"type": "react", **update._asdict()})
            else:
                seats = [update.table.seat_of(person) for person in subscriber.people] or [None]
                if update.table.seats is not checked:  # a device may have been signed out
                    checked = update.table.seats
                    for token, seat in zip(tokens, seats, strict=False):
                        if seat is not None:
                            update.table.role_of(token)
                states = b",".join(map(update.json, seats)).decode()
                await self._channel.send_text(f'{{"type":"update","states":[{states}]}}')
