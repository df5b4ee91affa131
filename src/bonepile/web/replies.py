"""JSON answers, and the one shape that every error has."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from bonepile.records import RecordError
from bonepile.rules.errors import Refusal
from bonepile.rules.words import quoted

_STATUSES = {
    "bad_token": 401,
    "coach_off": 403,
    "forbidden": 403,
    "over_quota": 403,
    "not_found": 404,
    "too_slow": 408,
    "already_started": 409,
    "match_over": 409,
    "no_finished_hand": 409,
    "not_over": 409,
    "not_started": 409,
    "seat_free": 409,
    "seat_present": 409,
    "seat_taken": 409,
    "stale_version": 409,
    "table_full": 409,
    "entry_closed": 409,
    "evening_over": 409,
    "has_played": 409,
    "host_result": 409,
    "name_taken": 409,
    "reported": 409,
    "round_begun": 409,
    "round_order": 409,
    "round_robin_complete": 409,
    "round_unfinished": 409,
    "too_few_entrants": 409,
    "too_many_entrants": 409,
    "tournament_full": 409,
    "too_large": 413,
    "too_fast": 429,
    "busy": 503,
    "storage": 503,
}
"""Any other refusal is a 422."""


class Problem(TypedDict):
    """`message` is English. `words` is the same as a message of the catalogues, in no language."""

    code: str
    message: str
    details: dict[str, str]
    words: dict[str, Any]


class Failure(TypedDict):
    error: Problem


class CsvResponse(Response):
    media_type = "text/csv"


def reply(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Skips FastAPI's checking of what we built ourselves, which would double a move's cost."""
    return Response(to_json(value), status, headers, "application/json")


def json_reply(text: bytes) -> Response:
    return Response(text, media_type="application/json")


def refusal_reply(refusal: Refusal, status: int | None = None) -> Response:
    status = status or _STATUSES.get(refusal.code, 422)
    headers = {}
    if status in (429, 503):
        headers["Retry-After"] = refusal.details.get("seconds", "1")
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    code, words = refusal.code, refusal.message.as_json()
    problem = Problem(code=code, message=str(refusal), details=refusal.details, words=words)
    # A caller's own text may be quoted, and may hold half of a surrogate pair.
    body = json.dumps(Failure(error=problem), ensure_ascii=False).encode(errors="replace")
    return Response(body, status, headers, "application/json")


def internal_error_reply() -> Response:
    return refusal_reply(Refusal.of("internal"), 500)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        return refusal_reply(refusal)

    @app.exception_handler(RecordError)
    async def bad_record(_: Request, error: RecordError) -> Response:
        return refusal_reply(Refusal(error.message))

    @app.exception_handler(RequestValidationError)
    async def bad_request(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        if fault["type"] == "json_invalid":
            return refusal_reply(Refusal.of("bad_request"))
        if fault["loc"] == ("body",) and fault["type"] != "value_error":
            return refusal_reply(Refusal.of("bad_request-object"))
        field = quoted(".".join(map(str, fault["loc"][1:] or fault["loc"])))
        return refusal_reply(Refusal.of("bad_request-field", field=field, fault=fault["msg"]))

    @app.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # FastAPI's word for bytes that it cannot even decode
            return refusal_reply(Refusal.of("bad_request"))
        name = "not_found-route" if error.status_code == 404 else "bad_request-method"
        response = refusal_reply(Refusal.of(name), error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def broken(_: Request, error: Exception) -> Response:
        return internal_error_reply()
