"""What was likely to follow a move."""

from bonepile.web.routing import api_router

router = api_router("/api", "coach")
