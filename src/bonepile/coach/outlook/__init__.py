"""What is likely to follow each of two moves, and how often."""

from bonepile.coach.outlook.comparing import compare

__all__ = ["compare"]
