"""Each reason's claim is checked against the referee's hand, with every tile open."""

from itertools import islice
from statistics import fmean

import pytest

from bonepile.bots.ends import search
from bonepile.bots.games import SEARCHES
from bonepile.coach import counting_aid
from bonepile.coach.draw import COACHING
from bonepile.coach.grading import Grade, reason_for
from bonepile.coach.wording import worded
from bonepile.rules.ends.moves import DRAW
from tests.coach.claims import having
from tests.coach.draw_claims import DrawClaims
from tests.coach.positions import decisions, everything_said, reasons_in
from tests.support import dealt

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
    monkeypatch.setattr("bonepile.bots.draw.double_six.draws._GUESSES", 2)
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


def test_the_tiles_to_draw_for_are_better_draws_than_the_rest():
    """By the full search, which has no part in naming them."""
    leads = []
    for seed in range(1, 13, 2):
        match = next(islice(decisions("draw", seed), 2, None))
        view = match.view(match.to_move)
        plans = COACHING.points_for(view, DRAW, view.legal_moves[0])
        wanted = next((each.details["wanted"] for each in plans), [])
        points = {True: [], False: []}
        for tile in sorted(match.hand.boneyard):
            after = match.after(DRAW, tile).view(view.seat)
            points[str(tile) in wanted].append(SEARCHES["draw"].evaluate(after, 0, 0.1)[0].points)
        if points[True]:
            leads.append(fmean(points[True]) - fmean(points[False]))
    assert len(leads) >= 3 and fmean(leads) > 1


def test_a_run_of_draws_reads_as_a_plan():
    hands = "6-6 6-4 5-4 4-2 4-1 5-0 2-0", "5-5 5-2 5-1 3-3 3-2 3-1 1-0"
    moves = "A play 6-6; B draw = 6-5; B play 6-5 right; A draw = 0-0"

    def said(match, best, other):
        view = match.view(0)
        legal = {str(move): move for move in view.legal_moves}
        graded = [Grade(legal[best], 0, 0, "best"), Grade(legal[other], 1, 0, "good")]
        return reason_for(view, graded)["text"]

    going_on = said(dealt("draw", *hands, moves=moves), "draw", "play 5-4 right")
    assert going_on.startswith("The 0-0 just drawn is not enough. Look for ")
    found = dealt("draw", *hands, moves=f"{moves}; A draw = 4-3")
    assert said(found, "play 5-4 right", "draw").startswith(
        "Enough drawing: the 4-3 backs up this play. It leaves "
    )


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
