"""An evening's settings, its end, and the next one."""

from collections.abc import Mapping
from dataclasses import replace
from time import time
from typing import Any

from bonepile.tables.errors import TableError
from bonepile.tables.hosted.creation import agreed
from bonepile.tables.hosted.limits import MOST_EVENINGS
from bonepile.tables.hosted.model import (
    Entrant,
    Evening,
    Tournament,
)

_FIXED_BY_A_ROUND = "game", "options", "format", "online", "duplicate"


def configure(
    tournament: Tournament, token: str | None, changes: Mapping[str, Any], finished: bool | None
) -> Tournament:
    tournament.require_host(token)
    old = tournament.settings
    if "classroom" in changes:
        if old.classroom is None:
            raise TableError.of("bad_request-classroom")
        changes = {**changes, "classroom": {**old.classroom, **changes["classroom"]}}
    if changes.get("game", old.game) != old.game:
        changes = {"options": {}, **changes}
    new = agreed(replace(old, **changes))
    if any(getattr(new, key) != getattr(old, key) for key in _FIXED_BY_A_ROUND):
        if tournament.kind == "class":
            raise TableError.of("bad_request-class-game")
        if tournament.rounds:
            raise TableError.of("round_begun-settings")
    if any(len(e.members) not in (0, new.unplayed.entrant_size) for e in tournament.entrants):
        raise TableError.of("round_begun-pairs")
    after = tournament if new == old else replace(tournament, settings=new)
    return after if finished is None else _finished(after, finished)


def _finished(tournament: Tournament, finished: bool) -> Tournament:
    if finished:
        tournament.require_results()
        return tournament if tournament.finished else replace(tournament, finished=True)
    if (planned := tournament.settings.planned_rounds) and len(tournament.rounds) >= planned:
        settings = replace(tournament.settings, planned_rounds=len(tournament.rounds) + 1)
        tournament = replace(tournament, settings=settings)
    reopened = replace(tournament, finished=False)
    if reopened.status != "finished":  # a complete round robin stays as it ended
        reopened = replace(reopened, gone_at_end=None)
    return tournament if reopened == tournament else reopened


def next_evening(
    tournament: Tournament, token: str | None, number: int, present: bool
) -> Tournament:
    tournament.require_host(token)
    if 1 <= number <= tournament.evening:
        return tournament
    if number != tournament.evening + 1:
        raise TableError.of("round_order-evening", next=tournament.evening + 1)
    if number > MOST_EVENINGS:
        raise TableError.of("tournament_full-evenings", limit=MOST_EVENINGS)
    if not tournament.rounds:
        raise TableError.of("round_order-unplayed")
    tournament.require_results()

    def next_time(entrant: Entrant) -> Entrant:
        is_away = not present and entrant.status == "playing"
        return entrant._replace(status="left") if is_away else entrant

    over = Evening(tournament.settings, tournament.began, len(tournament.rounds), tournament.gone)
    return replace(
        tournament,
        settings=replace(tournament.settings, open=True),
        began=time(),
        entrants=tuple(map(next_time, tournament.entrants)),
        veterans=tournament.veterans | tournament.paired,
        earlier=(*tournament.earlier, over),
        finished=False,
        gone_at_end=None,
        rounds=(),
        played={},
    )
