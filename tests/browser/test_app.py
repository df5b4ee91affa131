"""The installed app: with no server, and through upgrades."""

from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from bonepile.rules.games import GAMES
from bonepile.words import say
from tests.browser.chromium import HOME_NETWORK_NAME
from tests.web.server import free_port, wait_until
from tests.web.upgrades import Proxy, release

MARKS = """() => [...new Set([
  ...globalThis.marks,
  ...[...document.styleSheets].map((sheet) => [...sheet.cssRules].at(-1).selectorText.slice(6)),
])]"""
SAVED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((done) => worker.addEventListener("statechange", done));
}"""
RELOAD_AT_HANDOVER = """async () => {
  const { build } = document.documentElement.dataset;
  const { reloadIfOutdated } = await import(`/builds/${build}/static/lib/network.js`);
  const registration = await navigator.serviceWorker.ready;
  registration.onupdatefound = () =>
    registration.installing.addEventListener("statechange", reloadIfOutdated, { once: true });
  registration.update();
}"""
LOSE_A_FILE = "import('/static/lib/api.js').then(({ explain }) => explain(new Event('error')))"
NOTE_WAITS = """globalThis.setTimeout = (action, wait) => {
  sessionStorage.waits = `${sessionStorage.waits ?? ""}${wait} `;
  document.documentElement.dataset.waits = sessionStorage.waits;
  if (wait < 5000) action();
}"""


def marks(page, selector=".card"):
    """The releases that the page's modules and sheets came from."""
    page.wait_for_selector(selector)
    return page.evaluate(MARKS)


def installed(new_player, url):
    player = new_player(url=url, service_workers="allow").visit()
    wait_until(lambda: player.page.evaluate("!!navigator.serviceWorker.controller"))
    return player


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("releases"), f"http://{HOME_NETWORK_NAME}"
    old, new = (release(folder, mark, public_url=url) for mark in ("old", "new"))
    with old, new:
        httpx.head(new.url, timeout=60)  # reading its files must not count as a hang
        yield old, new


def test_no_tab_mixes_releases_and_a_failing_network_gives_the_saved_one(new_player, releases):
    old, new = releases
    with Proxy(old) as proxy:
        player = installed(new_player, proxy.url)
        first, second = player.page, player.context.new_page()
        proxy.servers, proxy.cuts_bundles = [new], True
        second.goto(proxy.url)
        assert marks(second) == ["new"]
        second.evaluate(UPDATE)
        assert sum("bundle.json" in path for path in proxy.asked) > 1
        assert len(second.evaluate(SAVED)) == 1

        proxy.flowing.clear()
        second.reload()
        assert marks(second, ".no-server") == ["old"]
        proxy.flowing.set()
        expect(second.locator(".no-server")).to_be_hidden()
        second.get_by_label("Join by code").tap()
        assert marks(second, "input.code") == ["new"]

        # Only now: a request that wakes the old worker as it leaves can keep it for five minutes.
        proxy.cuts_bundles = False
        wait_until(lambda: second.evaluate(UPDATE) or len(second.evaluate(SAVED)) == 2)
        proxy.servers = [SimpleNamespace(port=free_port())]  # one that is down
        player.press("Join by code")
        assert marks(first, "input.code") == ["old"]
        first.goto(proxy.url)
        assert marks(first, ".no-server") == ["new"]


def test_a_reload_ends_though_the_new_worker_takes_over_meanwhile(new_player, releases):
    old, new = releases
    with Proxy(old) as proxy:
        page = installed(new_player, proxy.url).page
        assert marks(page) == ["old"]
        proxy.servers = [new]
        page.evaluate(RELOAD_AT_HANDOVER)
        build = httpx.head(new.url).headers["Bonepile-Build"]
        assert marks(page, f"[data-build='{build}'] .card") == ["new"]


def test_on_plain_http_a_page_reloads_when_its_build_is_gone(new_player, releases):
    old, new = releases
    with Proxy(old) as proxy:
        player = new_player(url=proxy.url.replace("127.0.0.1", HOME_NETWORK_NAME))
        page = player.visit().page
        assert marks(page) == ["old"] and page.evaluate("!navigator.serviceWorker")
        proxy.servers = [old, new]
        player.press("Join by code")
        assert marks(page, "input.code") in (["old"], ["new"])
        proxy.servers = [new]
        page.fill("input.code", "ABC")
        assert "copy what you have typed" in page.evaluate(LOSE_A_FILE)
        expect(page.locator("input.code")).to_have_value("ABC")
        player.visit("/new/draw")
        assert marks(page, "select") == ["new"]


def test_after_one_visit_it_opens_with_no_server_and_recovers(new_player, releases):
    server = releases[0]
    player = installed(new_player, server.url)
    page, notice = player.page, player.page.locator(".no-server")
    report = player.context.new_cdp_session(page).send("Page.getAppManifest")
    assert report["errors"] == [] and "#/pad" in report["data"]
    server.kill()
    try:
        page.reload()
        expect(notice).to_contain_text("Playing needs the server")
        # Each game once: a language's words are saved all together.
        first, *others = GAMES
        for language, other, games in ("en", "Español", [first]), ("es", "English", others):
            for game in games:
                card = page.locator(f".card[data-game={game}]")
                player.press(card.get_by_text(say("how-to-play", language)))
                guide = page.get_by_role("dialog", name=say(f"{game}-name", language))
                expect(guide).to_contain_text(say("guide-keys-title", language))
                page.keyboard.press("Escape")
            player.press(other)
            expect(player.button(other)).to_be_hidden()
        player.press("Score pad")
        expect(player.button(say("pad-start", "en"))).to_be_visible()
        page.go_back()
        player.press("Play Draw")
        expect(page.locator(".toast")).to_contain_text("The server cannot be reached")
        player.press("My games")
        expect(page.locator("h1")).to_have_text("No connection")
    finally:
        server.start()
    expect(page.locator("h1")).to_have_text("My games")
    (saved,) = page.evaluate(SAVED)
    assert saved.endswith("/bundle.json")


def test_a_page_that_keeps_arriving_in_part_waits_longer_to_reload(new_player):
    player = new_player(cached=False)
    player.page.add_init_script(NOTE_WAITS)
    player.page.route("**/static/main.js", lambda route: route.abort())
    player.page.goto(player.url)
    expect(player.page.locator("html")).to_have_attribute("data-waits", "1000 10000 ")
    expect(player.page.locator("#not-loaded")).to_be_visible()
