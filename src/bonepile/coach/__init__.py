"""The coach: hints with reasons, counting aids, and reviews that tell skill from luck."""

from bonepile.coach.advice import counting_aid, hint
from bonepile.coach.reports import review

__all__ = ["counting_aid", "hint", "review"]
