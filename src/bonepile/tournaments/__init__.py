"""Who meets whom, and who leads. Knows neither tables nor a database."""

from bonepile.tournaments.ladder import LadderRow, SeasonRating, ladder, rate_evening
from bonepile.tournaments.model import (
    MOST_ENTRANTS,
    Format,
    Meeting,
    Result,
    Round,
    Tournament,
    TournamentError,
)
from bonepile.tournaments.pairing import pair_round
from bonepile.tournaments.round_robin import rounds_left
from bonepile.tournaments.standings import Standing, ranked_by, standings

__all__ = [
    "MOST_ENTRANTS",
    "Format",
    "LadderRow",
    "Meeting",
    "Result",
    "Round",
    "SeasonRating",
    "Standing",
    "Tournament",
    "TournamentError",
    "ladder",
    "pair_round",
    "ranked_by",
    "rate_evening",
    "rounds_left",
    "standings",
]
