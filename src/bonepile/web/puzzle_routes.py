"""The daily puzzles."""

from bonepile.web.routing import api_router

router = api_router("/api", "puzzles")
