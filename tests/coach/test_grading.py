from dataclasses import replace
from functools import cache
from itertools import islice, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bonepile
from bonepile.coach import counting_aid, hint, review
from bonepile.coach.games import COACHINGS
from bonepile.coach.grading import Grade, has_clear_answer, reason_for, verdict_for
from bonepile.coach.parts import decision
from bonepile.coach.shapes import ERRORS
from bonepile.coach.thresholds import Thresholds
from bonepile.coach.wording import as_shown
from bonepile.rules.games import GAMES
from bonepile.rules.partners.options import STYLES
from tests.coach.positions import SAMPLES, decisions
from tests.support import dealt, options, quick, reshuffled, seeds, some_position


def graded(match, move):
    view = match.view(match.to_move)
    return decision(view, next(each for each in view.legal_moves if str(each) == move))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@quick(10)
@given(st.data(), seeds)
def test_hidden_tiles_change_no_hint_aid_or_grade(game, data, seed):
    match = some_position(game, data.draw(options(game)), seed)
    seat = match.to_move
    answers = [
        (hint(view), counting_aid(view), decision(view, view.legal_moves[-1]))
        for view in (match.view(seat), reshuffled(match, seat, seed).view(seat))
    ]
    assert answers[0] == answers[1]
    advice, _, grade = answers[0]
    assert sorted(each["move"] for each in grade["moves"]) == sorted(match.summary()["legal"])
    assert advice["moves"][0]["loss"] == grade["moves"][0]["loss"] == 0


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_following_hints_is_never_marked_down(game):
    for match in islice(decisions(game, seed=3), 8):
        best = hint(match.view(match.to_move))["moves"][0]["move"]
        grade = graded(match, best)
        assert (grade["best"], grade["loss"], grade["verdict"]) == (best, 0, "best")


@pytest.mark.parametrize(
    ("loss", "error", "verdict"),
    [
        (0, 0, "best"),
        (0.5, 0.1, "good"),
        (0.5, 0.3, "close"),
        (9, 5, "close"),
        (1, 0.1, "inaccuracy"),
        (3, 0.1, "mistake"),
        (6, 0.1, "blunder"),
        (6, 2, "mistake"),
    ],
)
def test_a_verdict_allows_for_sampling_error(loss, error, verdict):
    assert verdict_for(loss, error, Thresholds(1, 3, 6)) == verdict


@pytest.mark.parametrize(
    ("game", "chosen"), [*((game, {}) for game in GAMES), ("partners", {"style": "jamaican"})]
)
def test_losses_that_are_shown_alike_get_one_verdict(game, chosen):
    losses = [each / 1000 for each in range(1, 12_000)]
    thresholds = COACHINGS[game].thresholds_for(bonepile.new_match(game, **chosen).options, 1)
    pairs = {
        (as_shown(loss, thresholds.decimals), verdict_for(loss, 0, thresholds)) for loss in losses
    }
    assert len(pairs) == len(dict(pairs))


def solved(hand, seat):
    """The seat's net points with best play on both sides, by trying everything."""

    @cache
    def value(layout, held, to_move):
        position = replace(hand, layout=layout, held=held, to_move=to_move)
        results = [worth(position.after(move, None)) for move in position.legal_moves()]
        return max(results) if to_move == seat else min(results)

    def worth(after):
        if after.ending:
            return after.points[seat] - after.points[1 - seat]
        return value(after.layout, after.held, after.to_move)

    return {str(move): worth(hand.after(move, None)) for move in hand.legal_moves()}


@pytest.mark.slow
def test_draw_endings_that_can_be_solved_are_graded_rightly():
    """With the whole set dealt to two, each knows the other's tiles."""
    checked = errors = 0
    for seed in range(25):
        for match in decisions("draw", seed, tiles=14, hands=5, most_moves=30):
            if sum(map(len, match.hand.held)) > 6:
                continue
            exact = solved(match.hand, match.to_move)
            grade = graded(match, min(exact, key=exact.get))
            truth = {move: max(exact.values()) - points for move, points in exact.items()}
            assert {each["move"]: each["loss"] for each in grade["moves"]} == pytest.approx(
                truth, abs=0.5
            )
            checked, errors = checked + 1, errors + (grade["verdict"] in ERRORS)
    assert checked > 15 and errors > 5


@pytest.mark.slow
def test_a_diominoes_stop_that_can_be_solved_is_graded_rightly():
    """A holds 6-6 and 6-5, which one die cannot make: that throw just loses the 4 at risk."""
    moves = "A throw 1 = 6; A lay 5-6 0-0; B pass; A scrap 0-0"
    match = dealt("diominoes", "6-6 6-5 0-0", "4-4 4-3 5-5", moves=moves, hands=3)
    grade = graded(match, "throw 1")
    assert (grade["best"], grade["verdict"]) == ("stop", "blunder")
    assert grade["loss"] == pytest.approx(4, abs=0.75)
    assert grade["reason"]["text"] == (
        "Throwing one die would lose the 4 points 100% of the time, "
        "too often to risk them for 4 more."
    )
    assert grade["reason"]["details"]["against"] == "throw 1"


def test_a_move_that_only_noise_excuses_is_not_called_close_to_the_best():
    view = dealt("diominoes", "6-4 4-2 1-1", "5-5 5-1 3-1").view(0)
    codes = set()
    for best, other in permutations(view.legal_moves):
        noisy = [Grade(best, 0, 0, "best"), Grade(other, 11, 6, "close")]
        codes.add(reason_for(view, noisy)["code"])
    assert "reason.searched" in codes and "reason.too_close" not in codes


@pytest.mark.parametrize(
    ("loss", "verdict", "is_clear"),
    [(11.2, "close", False), (1.45, "good", False), (0.3, "close", True), (2, "inaccuracy", True)],
)
def test_an_answer_is_clear_if_every_move_is_wrong_or_far_better(loss, verdict, is_clear):
    view = dealt("draw", "6-6 1-0", "6-4 2-2", moves="A play 6-6").view(1)
    best, other, move = view.legal_moves
    played = Grade(move, 2.8, 0.5, "inaccuracy")
    graded = [Grade(best, 0, 0, "best"), Grade(other, loss, 6, verdict), played]
    assert has_clear_answer(view, graded, played) == is_clear


@pytest.mark.slow
@pytest.mark.parametrize("sample", ["retry-praises-worse-1", "retry-praises-worse-2"])
def test_no_puzzle_accepts_a_move_that_is_not_far_better_than_the_one_played(sample):
    match = bonepile.loads((SAMPLES / f"{sample}.bones").read_bytes())
    errors = [each for each in review(match)["decisions"] if each["verdict"] in ERRORS]
    assert any(each["puzzle"] for each in errors)
    for puzzle in (each for each in errors if each["puzzle"]):
        accepted = [each["loss"] for each in puzzle["moves"] if each["verdict"] not in ERRORS]
        assert max(accepted) < min(1.5, puzzle["loss"] / 2)


@pytest.mark.slow
def test_winning_the_match_is_best_whatever_the_points():
    moves = "A throw 1 = 6; A lay 6-6 0-0; B pass; A scrap 6-6"
    hands = "6-6 4-1 3-2 2-1 1-0 0-0", "6-5 6-4 5-5 5-4 4-4 3-3"
    far, near = (dealt("diominoes", *hands, moves=moves, target=target) for target in (100, 4))
    assert graded(far, "stop")["verdict"] in ERRORS
    grade = graded(near, "stop")
    assert (grade["verdict"], grade["reason"]["code"]) == ("best", "reason.wins_match")
    assert [each["verdict"] for each in grade["moves"]].count("best") == 1
    assert [each["move"] for each in hint(near.view(0))["moves"]] == ["stop"]


def after_the_first_turns(match, seat):
    """The seat goes on with a train that is said to win, and the others lay all that they can."""
    while not match.over and match.view(seat).layout.starting:
        view = match.view(match.to_move)
        winning = (move for move in view.legal_moves if COACHINGS["train"].wins_match(view, move))
        match = match.play(
            next(winning) if view.seat == seat else bonepile.bot("club").choose(view)
        )
    return match


@pytest.mark.parametrize(
    ("game", "length"),
    [(game, {"hands": 2}) for game in COACHINGS.overrides]
    + [(game, {"hands": None, "target": 20}) for game in COACHINGS.overrides if game != "train"],
)
def test_a_move_said_to_win_the_match_does(game, length):
    claims = 0
    for seed in range(30):
        table = {"players": 2 + seed % 3, "tiles": 3}
        if game == "partners":
            table = {"style": list(STYLES)[seed % 5], "set": 6, "most_moves": 60}
        if game == "train":
            table["set"] = 6  # where a whole hand is often one train
        for match in decisions(game, seed, **table | length):
            view = match.view(match.to_move)
            for move in (
                move for move in view.legal_moves if COACHINGS[game].wins_match(view, move)
            ):
                after, claims = match.play(move), claims + 1
                while not after.over and after.hand.legal_moves()[0].verb == "scrap":
                    after = after.play(after.hand.legal_moves()[0])
                if game == "train":
                    after = after_the_first_turns(after, view.seat)
                assert after.winners == match.options.side_of(view.seat)
    assert claims


def test_a_hint_lists_one_side_where_the_ends_are_alike():
    match = dealt("draw", "6-6 1-0", "6-4 2-2", moves="A play 6-6", drawing="needed")
    assert [each["move"] for each in hint(match.view(1))["moves"]] == ["play 6-4 right"]
    assert graded(match, "play 6-4 left")["verdict"] == "best"
    with pytest.raises(bonepile.IllegalMove, match="not this seat's turn"):
        hint(match.view(0))
