import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.player import Player
from tests.web.server import Server


# Not for the whole session: while Playwright is up, other tests could not run an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if chromium.find(playwright) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
        yield chromium.launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as running:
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
