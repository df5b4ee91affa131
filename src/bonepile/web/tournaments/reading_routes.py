"""What anyone with its link may read of a tournament, and the list of one's own."""

import re
from datetime import UTC, datetime
from functools import partial
from typing import Any
from urllib.parse import quote

from fastapi import Response
from typing_extensions import TypedDict

from bonepile.tables.errors import TableError
from bonepile.tables.hosted import storage
from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.progress import progress_of
from bonepile.tables.hosted.shapes import LadderState, Progress, TournamentState
from bonepile.tables.hosted.spreadsheet import standings_csv
from bonepile.web.context import Caller, RequestContext
from bonepile.web.replies import CsvResponse, reply
from bonepile.web.routing import api_router
from bonepile.web.tournaments.answers import state_reply
from bonepile.words import ENGLISH, languages

router = api_router("/api/tournaments", "tournaments")
_BYTES_A_REQUEST = 100_000
"""A long answer counts as one more request for each of these."""
_TABLES_A_REQUEST = 20


class Tournaments(TypedDict):
    tournaments: list[dict[str, Any]]


class Ladder(TypedDict):
    ladder: list[LadderState]


@router.get("", response_model=Tournaments)
async def list_tournaments(caller: Caller) -> Response:
    """The newest 200 that the cookie's player hosts or has joined."""
    await caller.known_player()
    found = await caller.cache.store.read(storage.listed_on, caller.device.ids)
    return reply(Tournaments(tournaments=found))


@router.get("/{tournament_id}", response_model=TournamentState)
async def get_tournament(
    tournament_id: str, caller: Caller, evening: int | None = None
) -> Response:
    """This evening, or an earlier one."""
    tournament = await caller.site.tournaments.current(tournament_id)
    response = await state_reply(caller, tournament, await _evening(caller, tournament, evening))
    caller.site.requests.adjust(caller.address, -(len(response.body) // _BYTES_A_REQUEST))
    return response


@router.get("/{tournament_id}/progress", response_model=Progress)
async def get_round_progress(tournament_id: str, caller: Caller) -> Response:
    """The running scores of the last round's tables."""
    tournament = await caller.site.tournaments.current(tournament_id)
    progress = await progress_of(caller.cache, tournament)
    caller.site.requests.adjust(caller.address, -(len(progress["tables"]) // _TABLES_A_REQUEST))
    return reply(progress)


@router.get("/{tournament_id}/standings.csv", response_class=CsvResponse)
async def get_standings_csv(
    tournament_id: str, caller: Caller, evening: int | None = None, language: str = ENGLISH
) -> Response:
    """For a spreadsheet, in which every name stays text."""
    shown = await _evening(caller, await caller.site.tournaments.current(tournament_id), evening)
    language = language if language in languages() else ENGLISH
    text = await caller.run_metered(partial(standings_csv, shown, language))
    words = [
        *re.findall(r"\w+", shown.settings.name),
        f"{datetime.fromtimestamp(shown.began, UTC):%Y-%m-%d}",
    ]
    saved_as = f"attachment; filename=standings.csv; filename*=UTF-8''{quote('-'.join(words))}.csv"
    return CsvResponse(text, headers={"Content-Disposition": saved_as})


@router.get("/{tournament_id}/ladder", response_model=Ladder)
async def get_ladder(tournament_id: str, caller: Caller) -> Response:
    """Ratings over all its evenings. A class has none."""
    tournament = await caller.site.tournaments.current(tournament_id)
    if tournament.kind == "class":
        return reply(Ladder(ladder=[]))
    async with caller.site.work.turn(caller.address) as runner:
        return reply(Ladder(ladder=await caller.site.ladders.of(tournament, runner)))


async def _evening(
    caller: RequestContext, tournament: Tournament, number: int | None
) -> Tournament:
    if number is None or number == tournament.evening:
        return tournament
    if not 1 <= number < tournament.evening:
        raise TableError.of("not_found-evening", last=tournament.evening)
    async with caller.site.work.turn(caller.address) as runner:
        return await caller.cache.store.read(
            storage.load_evening, tournament, number, runner=runner
        )
