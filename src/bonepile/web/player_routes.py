"""The lasting player and their ratings."""

from bonepile.web.routing import api_router

router = api_router("/api", "player")
