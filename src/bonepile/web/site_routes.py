"""What a client needs before there is a table."""

from typing import Any

import segno
from fastapi import Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bonepile.bots.ladder import LADDER, LEVELS
from bonepile.rules.games import GAMES
from bonepile.rules.options import Value
from bonepile.tables.seating.creation import settled_options
from bonepile.web.context import Caller, RequestContext
from bonepile.web.replies import reply
from bonepile.web.routing import api_router

router = api_router("", "site")


class OptionEntry(TypedDict):
    """`default` is null where it follows from the other options."""

    name: str
    help: str
    values: list[Value]
    default: Value | None


class GameEntry(TypedDict):
    name: str
    options: list[OptionEntry]


class Catalog(TypedDict):
    """`levels` has the weakest first, and `ladder` those of them that people are offered.

    `bots` names this server's custom bots. `shared` is false if only this computer can connect.
    """

    games: list[GameEntry]
    levels: list[str]
    ladder: list[str]
    bots: list[str]
    shared: bool


class Rules(BaseModel):
    game: str
    options: dict[str, Any] = {}


class Settled(TypedDict):
    options: dict[str, Value]


class Place(BaseModel):
    fragment: str = Field(max_length=300, pattern=r"^[!-~]*$", examples=["/t/ID"])


class Link(TypedDict):
    """`qr` has a text of 0 and 1 for each row of the code, with no quiet zone."""

    url: str
    qr: list[str]


class Health(TypedDict):
    ok: bool


@router.get("/healthz", response_model=Health)
@router.head("/healthz", include_in_schema=False)
async def health(request: Request) -> Response:
    """503 while the database cannot be read, and from a failed write until one succeeds."""
    await RequestContext(request).cache.store.check()
    return reply({"ok": True})


@router.get("/api/catalog", response_model=Catalog)
async def get_catalog(caller: Caller) -> Response:
    """The games with their options, and the bots' levels."""
    games = [
        GameEntry(
            name=name,
            options=[
                OptionEntry(
                    name=o.name, help=str(o.help), values=[*o.spellings.values()], default=o.default
                )
                for o in game.options.declared().values()
            ],
        )
        for name, game in GAMES.items()
    ]
    bots, shared = list(caller.site.settings.bots), caller.site.settings.shared
    return reply(
        Catalog(games=games, levels=list(LEVELS), ladder=list(LADDER), bots=bots, shared=shared)
    )


@router.post("/api/options", response_model=Settled)
async def settle_options(rules: Rules, caller: Caller) -> Response:
    """The options with their defaults filled in, or the reason why they cannot be played."""
    return reply(Settled(options=settled_options(rules.game, rules.options)))


@router.post("/api/links", response_model=Link)
async def make_link(place: Place, caller: Caller) -> Response:
    """A link that others can reach, and its QR code."""
    request = caller.request
    own = request.headers.get("origin") or f"{request.url.scheme}://{request.url.netloc}"
    url = f"{caller.site.settings.public_url or own[:300]}/#{place.fragment}"
    code = await caller.run_metered(lambda: segno.make_qr(url, error="m"))
    return reply(Link(url=url, qr=["".join(map(str, row)) for row in code.matrix]))
