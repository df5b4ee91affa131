"""The guided first hand of each game."""

from bonepile.web.routing import api_router

router = api_router("/api", "learning")
