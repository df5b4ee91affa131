"""Advice on a position from a real table. Its code holds all of it, and nothing is stored."""

from dataclasses import replace
from functools import partial
from typing import Any

from fastapi import Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bonepile.coach.hindsight import Hindsight, hindsight
from bonepile.coach.outlook.shapes import Outlook
from bonepile.records.stories.links import code_of, telling_of
from bonepile.records.stories.telling import Telling
from bonepile.records.stories.writing import story_record
from bonepile.rules.errors import Refusal
from bonepile.rules.event_states import event_states
from bonepile.rules.games import game_named
from bonepile.rules.moves import Move
from bonepile.rules.tiles import read_tile
from bonepile.rules.view import View
from bonepile.tables.states.positions import Position, position_state
from bonepile.tables.states.shapes import EventState
from bonepile.web.context import Caller
from bonepile.web.replies import reply
from bonepile.web.reviewing import ask_for_outlook
from bonepile.web.routing import api_router

router = api_router("/api/analysis", "coach")
_TEXT = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class Start(BaseModel):
    game: str
    options: dict[str, Any] = Field({}, description="As listed by /api/catalog.")
    hand: list[str] = Field(max_length=15, description="The tiles dealt to you, who are seat 0.")
    opener: int = Field(ge=0, le=7, description="The seat that moves first.")
    played: int = Field(0, description="The number of earlier hands.")
    scores: list[int] = Field([], max_length=8, description="Before this hand.")


class Moment(BaseModel):
    code: str
    step: int | None = Field(None, description="After so many moves; by default, all.")


class Continuation(Moment):
    move: str | None = Field(None, max_length=60, description="To follow those moves.")
    forget: bool = Field(False, description="Whether to drop the moves after `step`.")


class TwoMoves(Moment):
    move: str = Field(max_length=60)
    other: str = Field(max_length=60)


class Next(TypedDict):
    """What may be told next. `dice` and `draws` have the moves that need "= OUTCOME" after them."""

    moves: list[str]
    dice: dict[str, int]
    draws: list[str]
    unseen: list[str]


class Analysis(TypedDict):
    """`position` is as it stood after `step` moves, and `events` are all of them.

    `next` is null at an earlier step. `undo` is the step before the last move that was given,
    and `decisions` are the steps at which you had a choice.
    """

    code: str
    step: int
    position: Position
    events: list[EventState]
    next: Next | None
    undo: int | None
    decisions: list[int]
    record: str


@router.post("/start", response_model=Analysis)
async def start_analysis(start: Start, caller: Caller) -> Response:
    """The position before the first move."""

    def begin() -> Response:
        options = game_named(start.game).options.settle(start.options)
        dealt, scores = tuple(map(read_tile, start.hand)), tuple(start.scores)
        return _answer(Telling(options, start.played, scores, 0, dealt, start.opener))

    return await caller.run_metered(begin)


@router.post("/record", response_model=Analysis, openapi_extra=_TEXT)
async def analyse_record(caller: Caller) -> Response:
    """The last position of a .bones file, which may have "?" for hidden tiles."""
    data = await caller.request.body()
    caller.site.uploads.spend(caller.address)
    return await caller.run_metered(lambda: _answer(Telling.of_record(data)))


@router.post("", response_model=Analysis)
async def get_analysis(asked: Continuation, caller: Caller) -> Response:
    """The position of a code, or with a `move`, the position and code that follow."""

    def answer() -> Response:
        telling = telling_of(asked.code)
        if asked.move is None and not asked.forget:
            return _answer(telling, asked.step)
        telling = telling if asked.step is None else telling.until(asked.step)
        return _answer(telling if asked.move is None else telling.after(asked.move))

    return await caller.run_metered(answer)


@router.post("/advice", response_model=Hindsight)
async def get_analysis_advice(asked: Moment, caller: Caller) -> Response:
    """A hint, on the teller's turn. At an earlier step, `played` grades the move that was made."""
    caller.site.hints.spend(caller.address)
    view, played = await caller.run_metered(partial(_decision, asked))
    advise = partial(hindsight, played=played)
    return reply(await caller.site.hint_queue.ask(advise, view, caller.address))


@router.post("/outlook", response_model=Outlook)
async def get_analysis_outlook(asked: TwoMoves, caller: Caller) -> Response:
    """What is likely to follow each of two moves, on the teller's turn."""
    view, _ = await caller.run_metered(partial(_decision, asked))
    return reply(await ask_for_outlook(caller, view, asked.move, asked.other))


def _decision(asked: Moment) -> tuple[View, Move | None]:
    telling = telling_of(asked.code)
    step = len(telling.events) if asked.step is None else asked.step
    view = telling.view(step)
    if not view.legal_moves:
        raise Refusal.of("not_your_turn")
    return view, next((event.move for event in telling.events[step:]), None)


def _answer(telling: Telling, step: int | None = None) -> Response:
    last = len(telling.events)
    whole, step = telling.view(last), last if step is None else step
    analysis: Analysis = {
        "step": step,
        "position": position_state(whole if step == last else telling.view(step)),
        "events": event_states(whole, whole.events),
        "next": _next(telling) if step == last else None,
        "undo": telling.step_to_undo_to,
        "decisions": telling.decisions,
        "code": code_of(telling),
        "record": story_record(replace(telling.story, events=whole.events)),
    }
    return reply(analysis)


def _next(telling: Telling) -> Next:
    moves, hand = telling.next_moves(), telling.match.hand
    is_own = hand is not None and hand.to_move == telling.seat
    throws = {move: hand.odds(move) for move in moves if hand and not move.draws}
    return {
        "moves": list(map(str, moves)),
        "dice": {str(move): len(next(iter(odds)) or ()) for move, odds in throws.items() if odds},
        "draws": [str(move) for move in moves if move.draws and is_own],
        "unseen": list(map(str, telling.unseen)),
    }
