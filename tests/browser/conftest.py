import os

import pytest
from playwright.sync_api import sync_playwright

from bonepile.tables.timing import Timing
from tests.browser import chromium
from tests.browser.player import Player
from tests.web.forked import ForkedServer


# Not for the whole session: while Playwright is up, other tests could not run an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if chromium.find(playwright) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
        yield chromium.launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("home"), timing=Timing(discreet=0)) as running:
        yield running


@pytest.fixture
def new_player(browser, server):
    """Makes players, each with a browser of their own. Any error in their pages fails the test."""
    players = []

    def make(*arguments, url=server.url, **settings):
        players.append(Player(browser, url, *arguments, **settings))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture(scope="module")
def call(browser, server):
    """Evaluates an expression with one of the client's modules."""
    page = browser.new_page()
    page.goto(server.url)

    def call(module, expression, *arguments):
        program = f"(given) => import('/static/{module}').then((module) => {expression})"
        return page.evaluate(program, list(arguments))

    return call
