"""Mexican Train's reasons and counting aid, checked with every tile open."""

import subprocess
import sys
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bonepile.coach import counting_aid
from bonepile.coach.choosing import one_sided_points
from bonepile.coach.coaching import WholeTurn
from bonepile.coach.train import COACHING
from bonepile.coach.wording import worded
from bonepile.rules.ends.moves import Play
from bonepile.rules.tiles import Tile, read_tile
from bonepile.rules.train.moves import STOP
from tests.coach.claims import checked_reasons, having
from tests.coach.positions import reasons_in, under_random_options
from tests.coach.train_claims import TrainClaims, dead_doubles
from tests.support import dealt, reshuffled

BORROWED = {"keeps_answer", "must_draw", "sheds_double", "sheds_in_time", "sheds_weight"}
SEEDS = [*range(0, 44, 2), 70, 122, 170, 228]
"""The last few reach the rarest reasons."""


def positions(seeds=SEEDS):
    rules = {"opening": ["long", "single"], "doubles": ["cover", "anywhere"], "blank": [0, 50]}
    return under_random_options(
        "train", seeds, 400, players=[2, 3, 4], set=[6, 6, 9], **rules, length=[{"hands": 1}]
    )


def said(match, best, other):
    """The preface and the first reason."""
    view, hand = match.view(match.to_move), match.hand
    best, other = (hand.checked(hand.read_move(move.lower().split())) for move in (best, other))
    points = COACHING.preface(view, best, other), next(one_sided_points(view, best, other))
    return " ".join(
        worded(code, details | {"against": str(other)}, match.names)["text"]
        for code, details, _ in filter(None, points)
    )


def checked_short_trains(matches):
    """The search may choose any train, and stop anywhere."""
    given, random = set(), Random(0)

    def some_turn(hand, move):
        hand, seat = hand.after(move, None), hand.to_move
        goes_on = move != STOP and hand.held[seat]
        return (
            (move, *some_turn(hand, random.choice(hand.legal_moves()))) if goes_on else (move, STOP)
        )

    for match in matches:
        view = match.view(match.to_move)
        if COACHING.chooses_whole_turn(view):
            turns = [WholeTurn(some_turn(match.hand, m)) for m in view.legal_moves if m != STOP]
            for best, other in permutations([*turns[:3], *{STOP} & {*view.legal_moves}], 2):
                points = (
                    COACHING.preface(view, best, other),
                    *one_sided_points(view, best, other),
                )
                for code, details, _ in filter(None, points):
                    given.add(code)
                    assert getattr(TrainClaims(match, best, other), code)(**details), (
                        f"{view}{code}"
                    )
    return given


@pytest.mark.slow
def test_every_reason_and_preface_is_true_and_every_one_is_given():
    matches = list(positions())
    given = checked_reasons(matches, TrainClaims, most_checks=60)
    for match in matches:
        view = match.view(match.to_move)
        for move in view.legal_moves[:3]:
            if preface := COACHING.preface(view, move, None):
                given.add(preface.code)
                claim = getattr(TrainClaims(match, move, move), preface.code)
                assert claim(**preface.details), f"{view}\n{move}: {preface}"
    given |= checked_short_trains(matches)
    assert given == reasons_in("train-coach") | BORROWED


def test_a_play_is_told_by_what_it_does_to_the_planned_train():
    hands = "9-5 5-4 4-3 9-1 8-7", "8-8 7-7 6-6 2-2 2-0"
    match = dealt("train", *hands, set=9, opening="single")
    assert said(match, "play 9-1 mexican", "play 9-5 mexican") == (
        "It uses a spare tile. "
        '"play 9-5 mexican" would break the plan and strand 5-4 and 4-3: 16 pips.'
    )


def test_a_long_first_turn_is_named_whole():
    match = dealt("train", "9-5 5-4 4-3 9-1 8-7", "8-8 7-7 6-6 2-2 2-0", set=9)
    assert said(match, "play 9-5", "play 9-1") == (
        'A good train: 9-5, 5-4, 4-3. That is 3 tiles; "play 9-1 A" leads to 1 at most.'
    )


def test_a_train_that_the_search_cut_short_is_not_called_the_shorter():
    view = dealt("train", "9-5 5-4 9-1 1-0 0-6 8-7", "8-8 7-7 6-6 2-2 2-0 3-3", set=9).view(0)
    best, other = (
        WholeTurn((*(Play(read_tile(tile), "A") for tile in train.split()), STOP))
        for train in ("9-5 5-4", "9-1")
    )
    said = {code: details for code, details, _ in COACHING.points_for(view, best, other)}
    assert said["heavier_train"] == {"pips": 23, "instead": 17}
    assert said.keys().isdisjoint({"longer_train", "longer_plan"})


def test_only_a_last_tile_comes_to_the_same_on_any_train():
    moves = "A play 6-5 A; B play 6-4 mexican"
    match = dealt("train", "6-5 5-4", "6-4 1-1", moves=moves, set=6, opening="single")
    first, last = next(match.history())[0].view(0), match.view(0)
    for view, distinct in (first, 2), (last, 1):
        assert len(view.legal_moves) == 2
        assert len({COACHING.plainest(view, move) for move in view.legal_moves}) == distinct


def test_a_move_said_to_win_the_match_wins_it_whatever_is_hidden():
    claims = 0
    for match in positions(range(0, 24, 2)):
        view = match.view(match.to_move)
        for move in (move for move in view.legal_moves if COACHING.wins_match(view, move)):
            claims += 1
            other = reshuffled(match, view.seat, claims)
            assert TrainClaims(other, move, move).last_tiles(len(view.hand))
            if len(view.hand) == 1 and not view.layout.starting:
                assert other.play(move).winners == (view.seat,)
    assert claims


@pytest.mark.parametrize(
    ("hands", "scores", "wins"),
    [(1, (0, 20), True), (1, (20, 20), False), (1, (20, 0), False), (2, (0, 20), False)],
)
def test_going_out_wins_the_match_only_with_the_lowest_total_in_the_last_hand(hands, scores, wins):
    view = dealt("train", "6-5 5-4", "6-4 1-1", set=6, hands=hands).view(0)
    assert COACHING.wins_match(replace(view, scores=scores), view.legal_moves[0]) == wins


@pytest.mark.slow
def test_the_aid_is_true_for_every_seat_on_or_off_turn():
    seen = set()
    for match in positions(SEEDS[:12]):
        hand = match.hand
        for me, held in enumerate(hand.held):
            aid = counting_aid(match.view(me))
            train, spare = aid["plan"]["tiles"], aid["plan"]["spare"]
            joins = [hand.layout.arms[me].number, *(outer for _, outer in train)]
            assert [inner for inner, _ in train] == joins[:-1]
            assert sorted([*(Tile(*ends) for ends in train), *map(read_tile, spare)]) == sorted(
                held
            )
            hidden = {*hand.boneyard, *(tile for tiles in hand.held for tile in tiles)} - {*held}
            assert {*map(read_tile, aid["unseen"])} == hidden
            assert aid["dead"] == dead_doubles(hand)
            assert not any(
                having(t, *gaps) for t, gaps in zip(hand.held, aid["lacks"], strict=True)
            )
            seen |= {key for key in ("dead", "lacks") if any(aid[key])}
    assert seen == {"dead", "lacks"}


def test_a_seat_lacks_only_the_numbers_that_were_open_to_it():
    moves = "A play 6-5 A; B play 6-1 B; A draw = 4-4; A pass"
    match = dealt("train", "6-5 1-0", "6-1 3-3", moves=moves, set=6, opening="single")
    assert counting_aid(match.view(1))["lacks"] == [[5, 6], []]


@pytest.mark.slow
def test_the_aid_loads_no_kernel_off_a_long_first_turn():
    program = (
        "import sys, bonepile, bonepile.coach as coach;"
        "coach.counting_aid(bonepile.new_match('train', first=0).view(1));"
        "sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
