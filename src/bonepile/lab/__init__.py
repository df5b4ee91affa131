"""Measuring players and rules: the arena, simulations and their reports."""

USUAL_TIME_LIMIT = 30.0
"""Seconds that a user's bot may take over one decision."""
