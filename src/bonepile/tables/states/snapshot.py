"""What each seat is told. A hand in play reaches this module only as that seat's view."""

from operator import attrgetter
from time import time
from typing import NamedTuple

from pydantic_core import from_json, to_json

from bonepile.records.proof import commitment
from bonepile.rules.games import scoring_of
from bonepile.rules.match import Match
from bonepile.rules.view import View
from bonepile.rules.view_states import view_state
from bonepile.tables.model.table import Seat, Table
from bonepile.tables.states.history import History, joined, told
from bonepile.tables.states.open_hands import open_hand, scores_state
from bonepile.tables.states.shapes import (
    HostingState,
    MatchState,
    MomentState,
    Scores,
    SeatState,
    SettingState,
    State,
    TurnState,
)


class Presence(NamedTuple):
    """Who has a socket open, or has lately asked without one."""

    people: frozenset[str] = frozenset()
    watchers: int = 0

    def plus(self, other: "Presence") -> "Presence":
        return Presence(self.people | other.people, self.watchers + other.watchers)


NOBODY = Presence()
_SETTING = attrgetter(
    "terms", "status", "seats", "host", "listed", "rematch", "hosting", "last_hand"
)
"""All of a table that `_setting_state` depends on."""


class Snapshot:
    """A table and who is present. Each seat's view is worked out once, and only if asked for."""

    __slots__ = ("_histories", "_setting", "_views", "presence", "table")

    def __init__(self, table: Table, presence: Presence = NOBODY) -> None:
        self.table = table
        self.presence = presence
        self._setting: bytes | None = None
        self._views: dict[int | None, bytes] = {}
        self._histories: dict[int | None, History] = {}

    def followed_by(self, table: Table, presence: Presence) -> "Snapshot":
        """A later one of the same table, which keeps what is still true."""
        later = Snapshot(table, presence)
        later._histories = self._histories
        if presence == self.presence and _SETTING(table) == _SETTING(self.table):
            later._setting = self._setting
        return later

    def state(self, seat: int | None) -> State:
        state: State = from_json(self.json(seat))
        return state

    def json(self, seat: int | None) -> bytes:
        table, deadline = self.table, self.table.clock_runs_out
        if self._setting is None:
            self._setting = to_json(_setting_state(table, self.presence))
        if seat not in self._views:
            self._views[seat] = self._match_json(seat)
        moment: MomentState = {
            "seat": seat,
            "seconds_left": deadline and _seconds_until(deadline),
            "version": table.version,
            "over": table.status == "over" or bool(table.match and table.match.over),
            "conceded": table.is_conceded,
            "hosting": hosting_state(table),
        }
        return joined(joined(self._setting, to_json(moment)), self._views[seat])

    def _match_json(self, seat: int | None) -> bytes:
        table = self.table
        if seat is None and table.is_sealed:
            return to_json(
                {**_undealt(table), "winners": table.winners, "hand_number": table.hands_dealt}
            )
        if (match := table.match_for(seat)) is None:
            return to_json(_undealt(table))
        view = match.view(seat)
        self._histories[seat], history = told(view, self._histories.get(seat))
        return joined(to_json(_in_play(table, match, view)), history)


def _setting_state(table: Table, presence: Presence) -> SettingState:
    terms = table.terms
    return {
        "id": table.id,
        "code": terms.code,
        "game": terms.game,
        "status": table.status,
        "online": terms.online,
        "clock": table.turn_seconds,
        "coach": table.has_coach,
        "auto_start": terms.auto_start,
        "commitment": _commitment(table),
        "rematch": table.rematch,
        "seats": seat_states(table, presence),
        "watchers": presence.watchers,
    }


def hosting_state(table: Table) -> HostingState | None:
    if (hosting := table.hosting) is None:
        return None
    imposed = hosting.imposed._asdict()
    return {
        "tournament": hosting.tournament,
        "kind": hosting.kind,
        "name": hosting.name,
        "round": hosting.round,
        "table": hosting.number,
        "duplicate": hosting.duplicate,
        "sealed": hosting.sealed,
        "bell_in": hosting.bell and _seconds_until(hosting.bell),
        "stop_in": hosting.stop and _seconds_until(hosting.stop),
        "last_hand": table.last_hand,
        "ending": table.ending,
        "imposed": {name: value for name, value in imposed.items() if value is not None},
    }


def seat_states(table: Table, presence: Presence = NOBODY) -> list[SeatState]:
    def state(seat: Seat) -> SeatState:
        return {
            "kind": "bot" if seat.level else "human",
            "level": seat.level,
            "name": seat.name,
            "taken": seat.taken or table.status == "imported",
            "connected": seat.sitter.id in presence.people if seat.sitter else bool(seat.level),
            "stand_in": seat.stand_in,
            "kept": seat.reserved,
            "left": seat.left,
            "host": table.is_hosts(seat),
            "devices": len(seat.sitter.devices & table.listed) if seat.sitter else 0,
            "face": seat.face,
            "resigned": seat.resigned,
            "rated": seat.is_rated,
            "custom": seat.is_custom,
            "fault": seat.fault,
        }

    return list(map(state, table.seats))


def table_scores(table: Table) -> Scores:
    if table.match:
        scores = scores_state(table.match.scoring, table.match.scores)
        if table.resigned_seats:
            scores["ranking"] = table.ranking
        return scores
    return scores_state(scoring_of(table.terms.settled()), [0] * len(table.seats))


def _commitment(table: Table) -> str | None:
    if table.status == "imported" and table.match:
        return dict(table.match.setup.headers).get("commit")
    return commitment(table.terms.secret)


def _seconds_until(moment: float) -> float:
    return round(max(0.0, moment - time()), 1)


def _in_play(table: Table, match: Match, view: View) -> TurnState:
    last = match.finished.last
    between_hands = match.hand is None or not view.events
    return {
        **view_state(view, may_move=table.status == "playing"),
        **table_scores(table),
        "winners": table.winners,
        "to_move": table.to_move,
        "ended": open_hand(last, match, match.banked) if last and between_hands else None,
    }


def _undealt(table: Table) -> MatchState:
    return {
        "options": table.terms.options,
        **table_scores(table),
        "winners": [],
        "to_move": None,
        "legal": [],
        "hand_number": 0,
        "hands_to_play": table.terms.settled().hands_to_play,
        "hand": [],
        "counts": [0] * len(table.seats),
        "events": [],
        "table": None,
        "ended": None,
    }
