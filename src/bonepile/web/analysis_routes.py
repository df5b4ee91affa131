"""Advice on a position from a real table."""

from bonepile.web.routing import api_router

router = api_router("/api", "coach")
