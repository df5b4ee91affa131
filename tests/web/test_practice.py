"""Puzzles, the streak, graded matches and drills."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest
from sqlalchemy import insert, update

from bonepile import puzzles
from bonepile.coach.kinds import KINDS
from bonepile.rules.games import GAMES
from bonepile.tables.practice import attempts, grades
from bonepile.tables.storage.database import open_database
from bonepile.tables.storage.practice_schema import drills, puzzle_attempts
from bonepile.tables.storage.schema import players
from tests.web.client import Browser, answer, play_out, refusal
from tests.web.server import wait_until

pytestmark = pytest.mark.slow
DAY = 24 * 3600


@pytest.fixture
def change(servers):
    """Runs a statement on the servers' database, in place of waiting for days."""
    engine = open_database(servers[0].database)

    def run(statement):
        with engine.begin() as connection:
            connection.execute(statement)

    yield run
    engine.dispose()


def ask(browser, path, body=None, method=None):
    return answer(browser.ask(method or ("POST" if body else "GET"), f"/api/{path}", body))


def graded_match(browser, hinted=False):
    """A hand of Diominoes in which the player makes whichever move is listed first."""
    table = browser.create("human", "club", game="diominoes", options={"hands": 1})
    seat = browser.sit(table)
    if hinted:
        seat.turn()
        seat.get("/hint")
    play_out(seat)
    wait_until(lambda: not ask(browser, "me/grading", method="POST")["waiting"], 240)
    return seat


def test_a_daily_puzzle_keeps_its_answer_until_it_is_over(ada, ben):
    today = ask(ada, "puzzles")
    assert today == ask(ben, "puzzles")
    assert [each["game"] for each in today["puzzles"]] == list(GAMES)
    assert ask(ada, "me")["devices"] == 0
    number = today["puzzles"][1]["number"]
    puzzle, path = puzzles.puzzle("diominoes", number), f"puzzles/diominoes/{number}"
    day = f"?day={today['day']}"

    def attempt(browser, move):
        return ask(browser, f"{path}/tries{day}", {"move": move})

    assert refusal(ada.ask("GET", f"/api/{path}/outlook")) == (409, "not_over")
    assert refusal(ada.ask("POST", f"/api/{path}/tries", {"move": "fly"})) == (422, "refused")
    for _ in "again", "and again":
        missed = attempt(ada, puzzle.tempting)
        assert (missed["tries"], missed["solution"]) == ([puzzle.tempting], None)
    solved = attempt(ada, puzzle.answers[0])
    assert (solved["outcome"], len(solved["tries"]), solved["streak"]) == ("solved", 2, 1)
    assert solved["solution"]["reasons"][0]["details"]["against"] == puzzle.tempting
    assert attempt(ada, None) == ask(ada, path + day) == solved
    lines = ask(ada, f"{path}/outlook{day}")["moves"]
    assert [line["move"] for line in lines] == [puzzle.tempting, puzzle.answers[0]]

    attempt(ben, None)
    late = attempt(ben, puzzle.answers[0])
    assert (late["outcome"], late["streak"]) == ("shown", 0)
    other = puzzles.puzzle("diominoes", late["another"]).answers[0]
    extra = ask(ben, f"puzzles/diominoes/{late['another']}/tries{day}", {"move": other})
    assert (extra["outcome"], extra["day"], extra["streak"]) == ("solved", None, 0)
    assert extra["another"] not in (number, late["another"])
    for missing in "draw/0", "draw/99999999999999999999":
        assert refusal(ada.ask("GET", f"/api/puzzles/{missing}")) == (404, "not_found")


def todays_puzzle(browser):
    """The puzzle of Diominoes, and a function that tries a move at it."""
    today = ask(browser, "puzzles")
    number = today["puzzles"][1]["number"]
    path = f"puzzles/diominoes/{number}/tries?day={today['day']}"
    return puzzles.puzzle("diominoes", number), lambda who, move: ask(who, path, {"move": move})


def test_a_solved_puzzle_outlasts_a_merge_but_not_erasing(ada, ben):
    puzzle, attempt = todays_puzzle(ada)
    attempt(ada, puzzle.tempting)
    attempt(ben, puzzle.answers[0])
    ask(ben, "me/link/accept", ask(ada, "me/link", method="POST"))
    assert ask(ada, "puzzles")["streak"] == 1
    (kept,) = ask(ada, "me/export")["tables"]["puzzle_attempts"]
    assert (kept["tries"], kept["outcome"]) == (puzzle.answers[0], "solved")
    assert ben.ask("DELETE", "/api/me").status_code == 204
    assert ask(ada, "puzzles")["streak"] == 0


def test_an_answer_is_kept_when_a_wrong_try_comes_at_the_same_moment(ada):
    ask(ada, "me", {}, "PATCH")
    with ThreadPoolExecutor(2) as threads:
        for number in range(1, 4):
            puzzle, path = puzzles.puzzle("diominoes", number), f"puzzles/diominoes/{number}/tries"
            tries = [{"move": move} for move in (puzzle.tempting, puzzle.answers[0])]
            _, answered = threads.map(partial(ask, ada, path), tries)
            assert answered["outcome"] == "solved"
    kept = ask(ada, "me/export")["tables"]["puzzle_attempts"]
    assert [each["outcome"] for each in kept] == ["solved"] * 3


def test_a_streak_lasts_through_today_and_ends_at_a_gap(ada, change):
    ask(ada, "me", {"name": "Streaky"}, "PATCH")
    today = date.fromisoformat(ask(ada, "puzzles")["day"])
    player = players.select().with_only_columns(players.c.id).filter_by(name="Streaky")
    for back, outcome in (1, "solved"), (2, "solved"), (3, "shown"), (4, "solved"):
        row = {"game": "draw", "number": 1, "tries": "", "outcome": outcome}
        day = f"{today - timedelta(back)}"
        change(insert(puzzle_attempts).values(player_id=player.scalar_subquery(), day=day, **row))
    streaks = [ask(ada, f"puzzles?day={today + timedelta(ahead)}")["streak"] for ahead in (0, 1)]
    assert streaks == [2, 0]


def test_only_a_date_that_it_is_somewhere_counts():
    today = datetime.now(UTC).date()
    assert attempts.players_day(today + timedelta(1)) == today + timedelta(1)
    assert attempts.players_day(today - timedelta(3)) >= today


def test_more_puzzles_reach_tomorrows_last():
    today, done = date(2027, 3, 1), set()
    while number := attempts.another("draw", today, done):
        done.add(last := number)
    assert len(done) == puzzles.count("draw") - 1
    assert last == puzzles.daily_number("draw", today + timedelta(1))


def test_losses_are_compared_in_points_of_the_usual_rules():
    def lost(loss, **options):
        decision = {"hand": 1, "loss": loss, "verdict": "good"}
        return grades.grade_of(GAMES["partners"].options.settle(options), [decision]).lost

    assert lost(5) == lost(0.25, style="jamaican") == 5


def test_a_mistake_is_graded_and_comes_back_until_it_is_learned(ada, ben, change):
    seats = []
    while not (waiting := ask(ada, "me/drills")["drills"]):
        assert len(seats) < 30, "no hand gave a drill"
        seats.append(graded_match(ada))
    review = seats[-1].get("/review")
    progress = ask(ada, "me/progress/diominoes")
    assert progress["matches"][-1]["loss"] == pytest.approx(review["seats"][0]["loss"], abs=1e-3)
    costs = [each["lost"] for each in progress["mistakes"] if each["kind"] in KINDS]
    assert costs and costs == sorted(costs, reverse=True)

    first = waiting[0]
    assert DAY < first["wait"] <= 2 * DAY and ask(ada, "puzzles")["drills"] == 0
    path = f"me/drills/{first['table']}/{first['hand']}/{first['step']}"
    decision = next(each for each in review["decisions"] if each["step"] == first["step"])
    assert (decision["seat"], ask(ada, path)["solution"]) == (0, None)
    assert refusal(ben.ask("GET", f"/api/{path}")) == (404, "not_found")

    def days_after(*moves, is_due=True):
        if is_due:
            change(update(drills).values(due=1))
        wait = [ask(ada, f"{path}/tries", {"move": decision[move]}) for move in moves][-1]["wait"]
        return wait and round(wait / DAY)

    assert days_after("best", is_due=False) == 2
    assert days_after("best", "best") == 7
    assert days_after("played", "best") == 1
    assert [days_after("best") for _ in range(3)] == [7, 21, None]
    assert ask(ada, "puzzles")["drills"] == len(waiting) - 1

    assert seats[-1].ask("DELETE").status_code == 204
    assert ask(ada, "me/drills")["drills"] == []
    assert ask(ada, "me/progress/diominoes") == progress
    assert len(ask(ada, "me/export")["tables"]["graded_matches"]) == len(seats)


def test_a_match_with_a_hint_gives_no_error_rate_and_no_rating(host):
    with Browser(host()) as ada:
        graded_match(ada, hinted=True)
        progress, me = ask(ada, "me/progress/diominoes"), ask(ada, "me")
    assert (progress["matches"], progress["left_out"], me["ratings"]) == ([], 1, {})
