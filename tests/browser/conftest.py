import os
from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from bonepile.tables.timing import Timing
from bonepile.web.limits import Limits
from tests.browser import chromium
from tests.browser.contexts import ContextPool
from tests.browser.player import Player
from tests.browser.seeding import entropy_script, seed_of, seed_secrets
from tests.web.forked import ForkedServer


# Not for the whole session: while Playwright is up, other tests could not run an event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if chromium.find(playwright) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def contexts(browser):
    return ContextPool(browser)


@pytest.fixture(scope="package")
def seed_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("seed") / "seed"
    file.touch()
    return file


@pytest.fixture(scope="package")
def server(tmp_path_factory, seed_file):
    """One for all the tests, which come from one address and so would share its limits."""
    home, seeding = tmp_path_factory.mktemp("home"), partial(seed_secrets, seed_file)
    settings = {"timing": Timing(discreet=0), "limits": Limits.lifted()}
    with ForkedServer(home, prepare=seeding, **settings) as running:
        yield running


@pytest.fixture
def new_player(request, browser, contexts, server, seed_file):
    """Makes players, each with a browser of their own. Any error in their pages fails the test.

    Their browser may have the client's files from an earlier test, unless `cached` is false.
    """
    players, pooled = [], []
    seed = seed_of(request.node)
    seed_file.write_text(seed)

    def make(*arguments, url=server.url, cached=True, **settings):
        is_pooled = cached and url == server.url and "service_workers" not in settings
        player = Player(contexts if is_pooled else browser, url, *arguments, **settings)
        player.page.add_init_script(entropy_script(f"{seed} {len(players)}"))
        players.append(player)
        pooled.append(is_pooled)
        return player

    yield make
    faults = [fault for player in players for fault in player.faults]
    for player, is_pooled in zip(players, pooled, strict=True):
        contexts.take_back(player, server.url) if is_pooled else player.context.close()
    assert faults == []


@pytest.fixture(scope="module")
def call(browser, server):
    """Evaluates an expression with one of the client's modules."""
    page = browser.new_page()
    page.goto(server.url)

    def call(module, expression, *arguments):
        program = f"(given) => import('/static/{module}').then((module) => {expression})"
        return page.evaluate(program, list(arguments))

    yield call
    page.context.close()
