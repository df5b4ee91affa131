"""What a teacher and pupils do, without the browser."""

from collections import Counter
from itertools import combinations

from bonepile.rules.diominoes.totals import totals_of
from bonepile.rules.tiles import read_tile
from tests.web.client import answer
from tests.web.clubs import Club
from tests.web.server import wait_until

FIGURES = "found", "missed", "wrong", "passed", "computer"


def new_class(browser, *names):
    lesson = Club(browser, **answer(browser.ask("POST", "/api/classes", {})))
    for name in names:
        lesson.join(name)
    return lesson


def teachers(lesson, path, token=None):
    token = lesson.host_token if token is None else token
    return lesson.browser.ask("GET", f"/api/classes/{lesson.id}/{path}", token=token)


def figures(lesson):
    pupils = answer(teachers(lesson, "report"))["pupils"]
    return {row["entrant"]: +Counter({name: row[name] for name in FIGURES}) for row in pupils}


def doings(lesson):
    tables = answer(teachers(lesson, "tables"))["tables"]
    return {seat["entrant"]: seat["doing"] for table in tables for seat in table["seats"]}


def end_round(lesson, number):
    lesson.do("PUT", f"/rounds/{number}/bell", {"seconds": -lesson.get()["overtime"]})
    wait_until(lambda: lesson.get()["rounds"][number - 1]["finished"])


def wrong_lays(state):
    total, hand = sum(state["table"]["dice"]), state["hand"]
    offers = combinations(hand, min(2, len(hand)))
    return [tiles for tiles in offers if total not in totals_of(tuple(map(read_tile, tiles)))]


def mistake(place, state, move):
    body = {"hand": state["hand_number"], "step": len(state["events"]), "move": move}
    return place.ask("POST", "/mistakes", body)
