"""What a class has beyond a tournament: one tap to make it, a view of its tables, and its sums."""

from contextlib import suppress
from time import time

from fastapi import Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bonepile.tables.classes.answers import mistake_made
from bonepile.tables.classes.lesson import class_settings
from bonepile.tables.classes.overview import TableOverview, overview
from bonepile.tables.classes.report import ClassReport, report, report_csv
from bonepile.tables.classes.sums import answers_of, record_mistake
from bonepile.tables.errors import TableError
from bonepile.tables.hosted.model import Tournament
from bonepile.web.context import Caller, RequestContext, RequestId
from bonepile.web.replies import CsvResponse, reply
from bonepile.web.routing import api_router
from bonepile.web.tournaments.hosting_routes import MadeTournament, create
from bonepile.words import ENGLISH, languages

router = api_router("/api", "classes")
_PRIVATE = {"Cache-Control": "no-store"}


class NewClass(BaseModel):
    id: RequestId = None


class Mistake(BaseModel):
    hand: int = Field(ge=1, description="The state's `hand_number`.")
    step: int = Field(ge=0, description="How many `events` the state had.")
    move: str = Field(max_length=200, description='Such as "lay 6-4 2-1", or "pass".')


class Tables(TypedDict):
    tables: list[TableOverview]


@router.post("/classes", response_model=MadeTournament)
async def create_class(body: NewClass, caller: Caller) -> Response:
    """It is then run by the routes of a tournament. A repeated `id` makes no second class."""
    return await create(caller, class_settings(), body.id)


@router.get("/classes/{class_id}/tables", response_model=Tables)
async def get_class_tables(class_id: str, caller: Caller) -> Response:
    """For the teacher: the tables of the last round that have no result yet."""
    lesson = await _own_class(caller, class_id)
    tables = lesson.rounds[-1].tables if lesson.rounds else ()
    snapshots = []
    for table in tables:
        if table.table_id and not lesson.score_at(table):
            with suppress(TableError):  # deleted meanwhile
                await caller.site.load(table.table_id, caller.address)
                snapshots.append((await caller.cache.current(table.table_id)).snapshot)
    ids = [snapshot.table.id for snapshot in snapshots]
    answers = await caller.cache.store.read(answers_of, class_id, *ids) if ids else []
    shown = [overview(snapshot, answers, time()) for snapshot in snapshots]
    return reply(Tables(tables=shown), headers=_PRIVATE)


@router.get("/classes/{class_id}/report", response_model=ClassReport)
async def get_class_report(class_id: str, caller: Caller) -> Response:
    """For the teacher: each pupil's sums, and each total's."""
    return reply(await _report(caller, class_id), headers=_PRIVATE)


@router.get("/classes/{class_id}/report.csv", response_class=CsvResponse)
async def get_class_report_csv(class_id: str, caller: Caller, language: str = ENGLISH) -> Response:
    """For the teacher's spreadsheet, in which every name stays text."""
    language = language if language in languages() else ENGLISH
    headers = _PRIVATE | {"Content-Disposition": "attachment; filename=sums.csv"}
    text = report_csv(await _report(caller, class_id), language)
    return CsvResponse(text, headers=headers)


@router.post("/tables/{table_id}/mistakes", status_code=204)
async def report_mistake(table_id: str, body: Mistake, caller: Caller) -> Response:
    """For a pupil's board: an answer that it refused. Only the teacher learns of it."""
    table = await caller.table(table_id)
    seat = table.player(caller.token)
    mistake = await caller.run_metered(
        lambda: mistake_made(table, seat, body.hand, body.step, body.move)
    )
    await record_mistake(caller.cache.store, table, mistake)
    return Response(status_code=204)


async def _own_class(caller: RequestContext, class_id: str) -> Tournament:
    lesson = await caller.site.tournaments.current(class_id)
    if lesson.kind != "class":
        raise TableError.of("not_found-class")
    lesson.require_host(caller.token)
    return lesson


async def _report(caller: RequestContext, class_id: str) -> ClassReport:
    lesson = await _own_class(caller, class_id)
    names = {at.entrant: member.name for at, member in lesson.members()}
    async with caller.site.work.turn(caller.address) as runner:
        return await caller.cache.store.read(
            lambda connection: report(names, answers_of(connection, class_id)), runner=runner
        )
