"""Making a tournament, changing its settings, its next evening, and deleting it."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.hosted import creation, evenings
from bonepile.tables.hosted.limits import MOST_ROUNDS
from bonepile.tables.hosted.model import Settings, Tournament
from bonepile.tables.hosted.shapes import TournamentState
from bonepile.tables.model.identity import new_id
from bonepile.tables.seating.creation import id_for
from bonepile.web.context import Caller, RequestContext, RequestId
from bonepile.web.quota import require_tournament_storage
from bonepile.web.routing import api_router
from bonepile.web.tournaments.answers import apply
from bonepile.web.tournaments.numbers import Whole

router = api_router("/api/tournaments", "tournaments")
_CODE_ATTEMPTS = 8


class _Choices(BaseModel):
    options: dict[str, Any] = Field({}, description="As listed by /api/catalog.")
    format: str = Field("swiss", description="swiss, round-robin or rotation.")
    online: bool = Field(True, description="False for real tiles.")
    duplicate: bool = Field(False, description="Whether a round's tables get the same deals.")
    byes: Literal["win", "bot"] = "win"
    bot: str = Field("club", description="The level that fills a spare seat.")
    planned_rounds: Annotated[Whole, Field(ge=1, le=MOST_ROUNDS)] | None = None
    minutes: Annotated[Whole, Field(ge=1, le=240)] | None = Field(None, description="Of a round.")
    overtime: Annotated[Whole, Field(ge=0, le=3600)] | None = Field(
        None, description="Seconds after the bell until matches are stopped in mid-hand."
    )
    clock: Annotated[Whole, Field(ge=10, le=600)] | None = Field(
        None, description="Seconds a turn."
    )
    open: bool = Field(True, description="False to close entry to all but the host.")


class NewTournament(_Choices):
    name: str = ""
    game: str
    id: RequestId = None


class Changes(_Choices):
    """Only what is given changes."""

    name: str = ""
    game: str = ""
    classroom: dict[Literal["highlight", "hints", "reactions", "sums"], bool] = {}
    finished: bool | None = None


class NextEvening(BaseModel):
    number: Whole
    present: bool = Field(True, description="False if everyone must say that they are here.")


class MadeTournament(TypedDict):
    id: str
    code: str
    host_token: str


@router.post("", response_model=MadeTournament)
async def create_tournament(body: NewTournament, caller: Caller) -> Response:
    """A repeated `id` makes no second tournament."""
    return await create(caller, Settings(**body.model_dump(exclude={"id"})), body.id)


async def create(caller: RequestContext, settings: Settings, request_id: str | None) -> Response:
    caller.recognise(request_id)
    await caller.known_player()
    made = await _made_once(caller, creation.agreed(settings), request_id)
    token = caller.device.token_for(made.host)
    return caller.reply_with_cookie(MadeTournament(id=made.id, code=made.code, host_token=token))


async def _made_once(
    caller: RequestContext, settings: Settings, request_id: str | None
) -> Tournament:
    site, device = caller.site, caller.device
    tournament_id = id_for(device, f"tournament {request_id}") if request_id else new_id()
    for _ in range(_CODE_ATTEMPTS):
        with suppress(TableError):
            return await site.tournaments.current(tournament_id)
        site.new_tournaments.spend(caller.address)
        await require_tournament_storage(caller)
        tournament = creation.new_tournament(tournament_id, settings, device, caller.maker)
        with suppress(Conflict):
            await site.tournaments.add(tournament)
            return tournament
    raise TableError.of("busy-codes")


@router.patch("/{tournament_id}", response_model=TournamentState)
async def change_tournament(tournament_id: str, body: Changes, caller: Caller) -> Response:
    """For the host. The game and the format can change until the evening's first round."""
    changes = body.model_dump(exclude_unset=True, exclude={"finished"})
    return await apply(caller, tournament_id, evenings.configure, changes, body.finished)


@router.post("/{tournament_id}/evenings", response_model=TournamentState)
async def start_evening(tournament_id: str, body: NextEvening, caller: Caller) -> Response:
    """For the host: the same code and people, with no rounds. Repeating it changes nothing."""
    return await apply(caller, tournament_id, evenings.next_evening, body.number, body.present)


@router.delete("/{tournament_id}", status_code=204)
async def delete_tournament(tournament_id: str, caller: Caller) -> Response:
    """For the host. Its tables are closed, and a class's are deleted."""

    def deleted(tournament: Tournament) -> Tournament:
        tournament.require_host(caller.token)
        return replace(tournament, deleted=True)

    await caller.site.tournaments.apply(tournament_id, deleted)
    return Response(status_code=204)
