"""The routes of a tournament."""

from fastapi import APIRouter

from bonepile.web.tournaments import (
    entrant_routes,
    hosting_routes,
    live,
    reading_routes,
    round_routes,
)

router = APIRouter()
for part in (reading_routes, entrant_routes, round_routes, hosting_routes, live):
    router.routes.extend(part.router.routes)
