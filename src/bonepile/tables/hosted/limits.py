"""How large one tournament may grow."""

from bonepile.tournaments import MOST_ENTRANTS

MOST_PLAYING = MOST_ENTRANTS
MOST_IN_A_SEASON = 1000
"""Everyone who has ever joined, whether or not they still play."""
MOST_ROUNDS = 64
"""Of one evening."""
MOST_ROUND_ROBIN_ROUNDS = 300
"""A full field takes 255, and latecomers add to them."""
MOST_EVENINGS = 100
MOST_CLAIMS = 300
"""Waiting at once."""
LONGEST_TITLE = 60
