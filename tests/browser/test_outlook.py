"""The lines that the coach shows, and the review's chart, on a phone."""

import re

from playwright.sync_api import expect

import bonepile
from bonepile.coach import review
from bonepile.coach.outlook import compare
from bonepile.coach.outlook.wording import sentence
from bonepile.coach.shapes import ERRORS
from bonepile.words import Message
from tests.browser.test_access import check
from tests.browser.test_coach import COMPILING
from tests.browser.test_looking_back import open_file
from tests.support import played_by


def test_an_error_is_reached_from_the_chart_and_shown_with_all_eight_trains(new_player):
    start = bonepile.new_match("train", players=8, set=9, hands=1, seed=3)
    match = played_by(start, [bonepile.bot("random", 1), *[bonepile.bot("greedy", 1)] * 7])
    errors = [d for d in review(match)["decisions"] if d["seat"] == 0 and d["verdict"] in ERRORS]
    worst = max(errors, key=lambda decision: decision["loss"])
    before, _ = list(match.history())[worst["step"]]
    outlook = compare(before.view(0), worst["played"], worst["best"])

    player = new_player(language="es")
    page = open_file(player, bonepile.dumps(match))
    assert page.locator(".sheet .plot").bounding_box()["height"] >= 150
    expect(page.locator(".sheet .points-axis")).to_contain_text("0")
    mark = page.locator(".sheet .plot button").nth(errors.index(worst)).bounding_box()
    page.touchscreen.tap(mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2 + 8)
    expect(page.locator(".sheet")).to_have_count(0)
    comment = page.locator(".comment").text_content()

    page.route("**/outlook?*", lambda route: route.abort())
    player.press("Muéstrame")
    expect(page.locator(".outlook .working")).to_contain_text("servidor")
    page.unroute("**/outlook?*")
    player.press(page.locator(".outlook .working button"))
    tabs = page.locator(".prospects button")
    expect(tabs).to_have_count(2, timeout=COMPILING)
    for place, prospect in enumerate(outlook["moves"]):
        player.press(tabs.nth(place))
        told = sentence(prospect["claim"], False, match.names, Message("outlook-other-move"))
        said = page.locator(".prospects p").nth(place)
        expect(said).to_be_visible()
        figures = re.findall(r"\d+", told.say("es"))
        assert re.findall(r"\d+", said.text_content()) == figures
        for step in prospect["line"]["steps"][1:3]:
            page.keyboard.press("ArrowRight")
            expect(page.locator(".outlook .rack .tile")).to_have_count(len(step["hand"]))
    for train in page.locator(".outlook .train").all():
        expect(train).to_be_in_viewport(ratio=0.9)
    assert page.locator(".outlook .train").count() == 9
    check(player)

    player.press("Cerrar la continuación")
    expect(page.locator(".outlook")).to_have_count(0)
    expect(page.locator(".comment")).to_have_text(comment)
    player.press("Muéstrame")
    expect(tabs).to_have_count(2)
    page.go_back()
    expect(page.locator(".outlook")).to_have_count(0)
    player.press("Muéstrame")
    player.press("Reproducir")
    expect(player.button("Repetir")).to_be_visible()
    player.visit("/games")
    expect(page.locator(".outlook")).to_have_count(0)
