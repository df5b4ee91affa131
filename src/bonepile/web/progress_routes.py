"""A player's error rate, mistakes and drills."""

from contextlib import suppress
from functools import partial

from fastapi import Response
from typing_extensions import TypedDict

from bonepile.coach.shapes import Decision
from bonepile.rules.games import game_named
from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.practice import drills, grades
from bonepile.tables.practice.attempts import Attempt
from bonepile.tables.practice.drills import DrillKey, ListedDrill
from bonepile.tables.practice.exercises import Exercise, drill_solution, exercise
from bonepile.tables.states.shapes import SeatState
from bonepile.tables.states.snapshot import seat_states
from bonepile.web.context import Caller, RequestContext
from bonepile.web.replies import reply
from bonepile.web.reviewing import review_so_far, view_before
from bonepile.web.routing import api_router
from bonepile.web.tries import Try

router = api_router("/api/me", "player")


class Grading(TypedDict):
    """`waiting` is how many matches the coach has yet to go through."""

    waiting: int


class Drills(TypedDict):
    """The first due is first."""

    drills: list[ListedDrill]


class Drill(Exercise):
    """`wait` is the seconds until it is due, or null once it is learned."""

    seats: list[SeatState]
    wait: int | None


@router.post("/grading", response_model=Grading)
async def grade_my_matches(caller: Caller) -> Response:
    """Reviews the player's latest matches, one at a time. Ask again until none is `waiting`."""
    player, store = await caller.known_player(), caller.cache.store
    if player is None:
        return reply(Grading(waiting=0))
    waiting = await store.read(grades.ungraded, player.id, caller.device)
    while waiting:
        table_id, seat = waiting[0]
        await caller.site.load(table_id, caller.address)
        if (await caller.table(table_id)).is_sealed:  # it is graded once its round is over
            del waiting[0]
            continue
        if (decisions := await _decisions_if_reviewed(caller, table_id)) is None:
            break
        keep = partial(grades.keep, player.id, await caller.table(table_id), seat, decisions)
        with suppress(Conflict):  # another request was first
            await store.write(player.id, keep)
        del waiting[0]
    return reply(Grading(waiting=len(waiting)))


@router.get("/progress/{game}", response_model=grades.Progress)
async def get_progress(game: str, caller: Caller) -> Response:
    """Of the matches that have been graded. Losses are in points of the game's usual rules."""
    game, player = game_named(game).name, await caller.known_player()
    return reply(await caller.cache.store.read(grades.progress, player and player.id, game))


@router.get("/drills", response_model=Drills)
async def get_drills(caller: Caller) -> Response:
    player = await caller.known_player()
    found = await caller.cache.store.read(drills.waiting, player.id) if player else []
    return reply(Drills(drills=found))


@router.get("/drills/{table_id}/{hand}/{step}", response_model=Drill)
async def get_drill(table_id: str, hand: int, step: int, caller: Caller) -> Response:
    return await _drill(caller, table_id, hand, step, None)


@router.post("/drills/{table_id}/{hand}/{step}/tries", response_model=Drill)
async def try_drill(table_id: str, hand: int, step: int, body: Try, caller: Caller) -> Response:
    """The first try at a drill that is due decides when it comes again. Safe to repeat."""
    return await _drill(caller, table_id, hand, step, body)


async def _decisions_if_reviewed(caller: RequestContext, table_id: str) -> list[Decision] | None:
    try:
        review = await review_so_far(caller, table_id, start=True)
    except TableError as refusal:
        if refusal.code not in ("no_finished_hand", "too_large"):
            raise
        return []
    return review["decisions"] if review["status"] == "done" else None


async def _drill(
    caller: RequestContext, table_id: str, hand: int, step: int, tried: Try | None
) -> Response:
    player, store, table = (
        await caller.known_player(),
        caller.cache.store,
        await caller.table(table_id),
    )
    if player is None or not (0 < hand <= table.version and 0 <= step < table.version):
        raise TableError.of("not_found-drill")
    key, attempt = DrillKey(player.id, table_id, hand, step), Attempt()
    solution = drill_solution(await store.read(drills.decision_of, key))
    view = await view_before(caller, table_id, hand, step)
    if tried:
        attempt = attempt.after(tried.checked(view), solution["answers"])
        await store.write(player.id, partial(drills.note_try, key, attempt.outcome == "solved"))
    waits = {
        DrillKey(player.id, each["table"], each["hand"], each["step"]): each["wait"]
        for each in await store.read(drills.waiting, player.id)
    }
    shown = exercise(view, attempt, solution)
    return reply(Drill(**shown, seats=seat_states(table), wait=waits.get(key)))
