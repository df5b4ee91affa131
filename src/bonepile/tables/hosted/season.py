"""The ladder of all a tournament's evenings. A fixed pair is rated as one."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from bonepile import tournaments as pairing
from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.shapes import LadderState
from bonepile.tables.hosted.storage import load_evening
from bonepile.tables.storage.store import Runner, Store

Ratings = Mapping[int, pairing.SeasonRating]
_MOST_KEPT = 100


class _Season(NamedTuple):
    evening: int
    before: Ratings
    """As they stood when that evening began. Earlier evenings cannot change."""
    version: int
    ladder: list[LadderState]


class Ladders:
    """Each evening is rated once, and the latest again whenever it changes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept = OrderedDict[str, _Season]()

    async def of(self, tournament: Tournament, runner: Runner) -> list[LadderState]:
        key = tournament.host.id  # unlike its own id, not that of a deleted one too
        season = self._kept.get(key)
        if season is None or season.version != tournament.version:
            season = self._kept[key] = await self._store.read(
                _season, tournament, season, runner=runner
            )
            self._kept.move_to_end(key)
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        return season.ladder


def _season(connection: Connection, tournament: Tournament, known: _Season | None) -> _Season:
    first, ratings = known[:2] if known and known.evening <= tournament.evening else (1, {})
    for number in range(first, tournament.evening):
        ratings = _rated(ratings, load_evening(connection, tournament, number))
    return _Season(tournament.evening, ratings, tournament.version, _ladder(tournament, ratings))


def _ladder(tournament: Tournament, before: Ratings) -> list[LadderState]:
    return [
        {
            "place": row.place,
            "entrant": row.entrant,
            "name": tournament.entrants[row.entrant].name,
            "rating": row.rating,
            "provisional": row.provisional,
            "matches": row.matches,
            "wins": row.wins,
            "evenings": row.evenings,
        }
        for row in pairing.ladder(_rated(before, tournament))
    ]


def _rated(ratings: Ratings, evening: Tournament) -> Ratings:
    return pairing.rate_evening(ratings, evening.for_pairing)
