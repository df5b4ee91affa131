"""A tournament's socket: one's own view at once, and the whole at a pace that a room can bear."""

from time import monotonic
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field, TypeAdapter

from bonepile.tables.errors import TableError
from bonepile.tables.hosted.feeds import Feed
from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.shapes import OwnView
from bonepile.tables.hosted.states import own_view
from bonepile.web.site import Site
from bonepile.web.sockets import Channel, Ping, until_one_ends
from bonepile.web.tournaments.answers import PREFIX

router = APIRouter()
_BYTES_A_SECOND = {False: 10_000, True: 200_000}
"""Of the whole tournament, by whether the socket asks for the progress, as a host's does."""


class Hello(BaseModel):
    type: Literal["hello"]
    tokens: list[str] = Field([], max_length=9)
    progress: bool = False


_FRAMES: TypeAdapter[Hello | Ping] = TypeAdapter(
    Annotated[Hello | Ping, Field(discriminator="type")]
)


@router.websocket(f"{PREFIX}/live")
async def follow_tournament(socket: WebSocket, tournament_id: str) -> None:
    site: Site = socket.state.site
    channel = Channel(socket, _FRAMES)

    async def serve() -> None:
        hello = await channel.greeting(Hello)
        while True:  # another hello changes what the socket follows
            async with site.feeds.following(tournament_id, hello.progress) as feed:
                sender = _Sender(channel, site, hello)
                hello = await until_one_ends(_next_hello(channel), sender.send_updates(feed))
            site.requests.spend(channel.address)  # it will be sent the whole tournament again

    await channel.run(serve, site.tournament_sockets, site.settings.limits.tournament_sockets)


async def _next_hello(channel: Channel[Hello | Ping]) -> Hello:
    while not isinstance(frame := await channel.receive(), Hello):
        await channel.send({"type": "pong"})
    return frame


class _Sender:
    def __init__(self, channel: Channel[Hello | Ping], site: Site, hello: Hello) -> None:
        self._channel = channel
        self._site = site
        self._hello = hello
        self._sent: dict[str, object] = {}
        self._viewed: Tournament | None = None
        self._whole_due = 0.0

    async def send_updates(self, feed: Feed) -> None:
        while feed.failure is None:
            looked, tournament = feed.looked, feed.tournament
            if tournament is not self._viewed or tournament.claims:  # a claim may lapse
                await self._send_views(tournament)
            if monotonic() >= self._whole_due and self._is_new("whole", tournament.version):
                await self._send_whole(tournament)
            progress = feed.progress if self._hello.progress else None
            if progress and self._is_new("progress", {**progress, "now": None}):
                await self._channel.send({"type": "progress", "progress": progress})
            await looked.wait()
        raise feed.failure

    async def _send_views(self, tournament: Tournament) -> None:
        self._viewed, views = tournament, [_view(tournament, each) for each in self._hello.tokens]
        if self._is_new("me", [view and {**view, "version": None, "now": None} for view in views]):
            await self._channel.send({"type": "me", "views": views})

    async def _send_whole(self, tournament: Tournament) -> None:
        text = await self._site.renderer.state(self._channel.address, tournament, tournament)
        await self._channel.send_text(f'{{"type":"tournament","tournament":{text.decode()}}}')
        self._whole_due = monotonic() + len(text) / _BYTES_A_SECOND[self._hello.progress]

    def _is_new(self, what: str, value: object) -> bool:
        is_new, self._sent[what] = self._sent.get(what) != value, value
        return is_new


def _view(tournament: Tournament, token: str) -> OwnView | None:
    try:
        return own_view(tournament, token)
    except TableError:
        return None
