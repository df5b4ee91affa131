"""A player's error rate, mistakes and drills."""

from bonepile.web.routing import api_router

router = api_router("/api", "player")
