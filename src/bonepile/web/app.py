"""The application: its routers behind the guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI
from sqlalchemy import Engine
from starlette.types import ASGIApp

from bonepile import __version__
from bonepile.tables.service import open_tables
from bonepile.web import (
    analysis_routes,
    class_routes,
    coach_routes,
    first_hand_routes,
    member_routes,
    outlook_routes,
    pages,
    play_routes,
    player_routes,
    progress_routes,
    puzzle_routes,
    record_routes,
    seat_routes,
    site_routes,
    table_routes,
    tournament_routes,
)
from bonepile.web.direct import DirectRoutes
from bonepile.web.guard import Guard
from bonepile.web.members import Members, MembersOnly
from bonepile.web.replies import explain_errors
from bonepile.web.settings import Settings
from bonepile.web.site import Site

ROUTERS = [
    play_routes.router,  # first, because routes are tried in order
    table_routes.router,
    seat_routes.router,
    record_routes.router,
    coach_routes.router,
    analysis_routes.router,
    first_hand_routes.router,
    outlook_routes.router,
    player_routes.router,
    progress_routes.router,
    puzzle_routes.router,
    tournament_routes.router,
    class_routes.router,
    member_routes.router,
    site_routes.router,
    pages.router,
]


def create_app(engine: Engine, settings: Settings) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Site | Members]]:
        tables = open_tables(engine, settings.timing, settings.limits.bot_turns, settings.bots)
        async with tables as (cache, turns):
            members = Members(cache.store, settings.limits.wrong_codes)
            await members.refresh()
            cache.in_background(members.keep_current(settings.timing.rounds))
            with closing(Site(settings, cache, turns)) as site:
                yield {"site": site, "members": members}

    app = FastAPI(
        title="Bonepile",
        summary="Dominoes tables. Live updates come over the socket /api/tables/{table_id}/live.",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # those pages load scripts from another host
        redoc_url=None,
        redirect_slashes=False,
    )
    for router in ROUTERS:  # `include_router` would build every route's schemas a second time
        app.router.routes.extend(router.routes)
    explain_errors(app)
    return Guard(MembersOnly(DirectRoutes(app)), settings)
