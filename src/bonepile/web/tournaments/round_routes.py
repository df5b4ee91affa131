"""Pairing and undoing rounds, their bell, and their tables' results."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Self

from fastapi import Response
from pydantic import BaseModel, Field, model_validator

from bonepile.tables.errors import TableError
from bonepile.tables.hosted import progress, results, rounds
from bonepile.tables.hosted.model import Tournament
from bonepile.tables.hosted.round_tables import gained_spots
from bonepile.tables.hosted.shapes import TournamentState
from bonepile.tables.hosted.storage import Change
from bonepile.tables.seating.hosted import with_stand_in
from bonepile.web.context import Caller, RequestContext
from bonepile.web.quota import require_storage
from bonepile.web.routing import api_router
from bonepile.web.tournaments.answers import PREFIX, apply, state_reply
from bonepile.web.tournaments.numbers import Number, Whole

router = api_router(f"{PREFIX}/rounds", "tournaments")
_LARGEST_SCORE = 100_000
Points = Annotated[Whole, Field(ge=0, le=_LARGEST_SCORE)]
Scores = Annotated[list[Points], Field(max_length=8, description="One for each seat.")]


class NextRound(BaseModel):
    number: Whole


class Bell(BaseModel):
    seconds: Annotated[Number, Field(ge=-3600, le=24 * 3600)] | None = Field(
        description="From now: 0 rings it, and null takes it away."
    )


class HostsResult(BaseModel):
    scores: Scores | None = None
    forfeit: list[Whole] | None = Field(None, min_length=1, description="Those who did not come.")

    @model_validator(mode="after")
    def _has_one_result(self) -> Self:
        if (self.scores is None) == (self.forfeit is None):
            raise ValueError("give either scores or forfeit")
        return self


class Report(BaseModel):
    scores: Scores
    replaces: Scores | None = None
    round_id: str | None = None


@router.post("", response_model=TournamentState)
async def pair_round(tournament_id: str, body: NextRound, caller: Caller) -> Response:
    """For the host. The round and its tables are made together. Repeating it changes nothing."""

    async def plan(now: Tournament) -> Change:
        if rounds.is_paired(now, caller.token, body.number):
            return Change(now)
        return Change(await caller.run_metered(partial(rounds.with_next_round, now)))

    return await _with_new_tables(caller, tournament_id, plan)


@router.post("/{number}/tables", response_model=TournamentState)
async def seat_latecomers(tournament_id: str, number: int, caller: Caller) -> Response:
    """For the host: more tables in the last round, for whoever has none."""

    async def plan(now: Tournament) -> Change:
        now.require_host(token := caller.token)
        return Change(
            await caller.run_metered(partial(rounds.with_late_tables, now, token, number))
        )

    return await _with_new_tables(caller, tournament_id, plan)


async def _with_new_tables(
    caller: RequestContext, tournament_id: str, plan: Callable[[Tournament], Awaitable[Change]]
) -> Response:
    async def charged(before: Tournament) -> Change:
        change = await plan(before)
        if count := len(gained_spots(before, change.tournament)):
            caller.site.round_tables.spend(caller.address, count)
            await require_storage(caller, maker=before.maker)
        return change

    return await state_reply(caller, await caller.site.tournaments.change(tournament_id, charged))


@router.delete("/{number}", response_model=TournamentState)
async def undo_round(
    tournament_id: str, number: int, caller: Caller, id: str | None = None
) -> Response:
    """For the host, while the last round has no result and no person has moved."""
    plan = partial(progress.undo, caller.cache, caller.token, number, id)
    return await state_reply(caller, await caller.site.tournaments.change(tournament_id, plan))


@router.put("/{number}/bell", response_model=TournamentState)
async def set_bell(tournament_id: str, number: int, body: Bell, caller: Caller) -> Response:
    """For the host. At the bell the hands in play are finished, and the leader wins."""
    return await apply(caller, tournament_id, rounds.set_bell, number, body.seconds)


@router.put("/{number}/tables/{table}", response_model=TournamentState)
async def enter_result(
    tournament_id: str, number: int, table: int, body: HostsResult, caller: Caller
) -> Response:
    """For the host. It stands over any other result, and closes a match in play."""
    if body.scores is not None:
        return await apply(caller, tournament_id, results.enter_scores, number, table, body.scores)
    return await apply(caller, tournament_id, results.forfeit, number, table, body.forfeit or [])


@router.delete("/{number}/tables/{table}", response_model=TournamentState)
async def clear_result(tournament_id: str, number: int, table: int, caller: Caller) -> Response:
    """For the host. In the last round, a table whose match was closed or lost gets a new one."""
    plan = partial(progress.clear, caller.cache, caller.token, number, table)
    return await _with_new_tables(caller, tournament_id, plan)


@router.post("/{number}/tables/{table}/report", response_model=TournamentState)
async def report_result(
    tournament_id: str, number: int, table: int, body: Report, caller: Caller
) -> Response:
    """With real tiles, for an entrant at that table. Safe to repeat."""
    said = body.scores, body.replaces, body.round_id
    return await apply(caller, tournament_id, results.report, number, table, *said)


@router.put("/{number}/tables/{table}/seats/{seat}/stand-in", response_model=TournamentState)
async def seat_a_bot(
    tournament_id: str, number: int, table: int, seat: int, caller: Caller
) -> Response:
    """For the host: a bot plays for that person until they come."""
    tournament = await caller.site.tournaments.current(tournament_id)
    tournament.require_host(caller.token)
    if (table_id := tournament.latest_round(number).table(table).table_id) is None:
        raise TableError.of("bad_request-real-tiles")
    await caller.site.load(table_id, caller.address)
    await caller.cache.change(
        table_id, lambda now: with_stand_in(now, seat, tournament.settings.bot)
    )
    return await state_reply(caller, tournament)
