"""Each reason's claim is checked against the referee's hand, with every tile open."""

import pytest

from bonepile.bots.ends import search
from bonepile.coach import counting_aid
from bonepile.coach.draw import COACHING
from bonepile.coach.wording import worded
from tests.coach.claims import having
from tests.coach.draw_claims import DrawClaims
from tests.coach.positions import decisions, everything_said, reasons_in

pytestmark = pytest.mark.slow

TABLES = [
    {},
    {"drawing": "none"},
    {"closed": "end", "reserve": 0},
    {"players": 4, "teams": True},
    {"players": 4, "teams": True, "tiles": 7, "scoring": "all"},
    {"players": 3, "lead": "rotate", "drawing": "needed"},
    {"players": 4, "set": 9, "tiles": 3, "lead": "rotate"},
]


def prefaces(match):
    view = match.view(match.to_move)
    for move in view.legal_moves:
        if preface := COACHING.preface(view, move, None):
            yield move, move, preface[:2]


def test_every_reason_is_true_and_every_one_is_given(monkeypatch):
    monkeypatch.setattr(search, "_BELIEF_GUESSES", 50)  # rough chances test the wording as well
    monkeypatch.setattr("bonepile.coach.draw.chances._GUESSES", 12)
    monkeypatch.setattr("bonepile.bots.draw.duel.draws._GUESSES", 2)
    said = set()
    for seed in range(6 * len(TABLES)):
        for match in decisions("draw", seed, **TABLES[seed % len(TABLES)]):
            for best, other, (code, details) in [*everything_said(match, 3), *prefaces(match)]:
                said.add(code)
                shown = details | {"against": str(other)}
                text = worded(code, shown, match.names)["text"]
                claim = getattr(DrawClaims(match, best, other), code)
                assert claim(**details), f"{match.view(match.to_move)}\n{best}, not {other}: {text}"
    assert said == reasons_in("ends-coach") - {"must_draw", "must_pass"}  # of the other games


def test_the_aid_is_certain_only_of_what_is_so(monkeypatch):
    monkeypatch.setattr(search, "_BELIEF_GUESSES", 5)  # so few that they often agree by chance
    certain = set()
    for seed in range(3 * len(TABLES)):
        for match in decisions("draw", seed, **TABLES[seed % len(TABLES)]):
            for me in (match.to_move, (match.to_move + 1) % match.options.players):
                chances = counting_aid(match.view(me))["chances"]
                assert set(chances[me]) <= {0, 1}
                for seat, held in enumerate(match.hand.held):
                    for number, chance in enumerate(chances[seat]):
                        assert 0 < chance < 1 or chance == bool(having(held, number))
                        certain.add((seat == me, chance))
    assert {(False, 0), (False, 1)} <= certain
