"""Style sheets that come with their screens."""

import re

from playwright.sync_api import expect

from bonepile.web.pages import STATIC


def test_every_sheet_is_asked_for():
    files = [path.read_text("utf-8") for path in (STATIC / "index.html", *STATIC.rglob("*.js"))]
    askers = " ".join(text for text in files if re.search("loadStyles|<link", text))
    names = [sheet.stem for sheet in (STATIC / "styles").iterdir()]
    assert [name for name in names if not re.search(rf'"{name}"|/{name}\.css', askers)] == []


def test_a_screen_waits_for_its_sheets_and_can_be_asked_for_again(new_player):
    player, held = new_player().visit(), []
    page = player.page
    page.route("**/match-list.css", lambda route: held.append(route), times=1)
    with page.expect_request("**/match-list.css"), page.expect_response("**/screens/games.js"):
        player.press("My games")
    page.evaluate("import('/static/screens/games.js').then(() => fetch('api/games')).then(() => 0)")
    expect(page.locator(".home")).to_be_visible()
    held[0].abort()
    expect(page.locator(".page p")).to_contain_text("The server cannot be reached")
    player.press("First page")
    player.press("My games")
    expect(page.get_by_role("heading", name="My games")).to_be_visible()
