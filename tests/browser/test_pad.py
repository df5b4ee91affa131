"""The score pad, as people at a real table use it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pad_keeper import PadKeeper

SAMPLE = json.loads((Path(__file__).parent / "samples" / "pad-version-1.json").read_text("utf-8"))


def test_with_no_network_a_hand_is_corrected_and_totals_winner_and_lead_follow(new_player):
    player = new_player().visit("/pad")
    pad, page = PadKeeper(player), player.page
    page.wait_for_selector(".pad-people")
    player.context.set_offline(True)
    pad.start("Draw", Opening="Last winner")
    for out, pips in ("Ana", 30), ("Ana", 52), ("Ben", 9), ("Ana", 20):
        pad.hand(out, pips)
    pad.shows([102, 9], "Ana wins")

    def correct(number, pips):
        pad.press(f"Correct hand {number}")
        player.press(page.locator(".pad-amount"))
        pad.keys(pips)
        pad.go_on()

    correct(2, 25)
    pad.shows([75, 9], "Ana opens")
    correct(1, 80)
    pad.shows([105, 0], "Ana wins")
    expect(page.get_by_text("Not counted: the match was over")).to_have_count(2)
    pad.press("Undo", "Correct hand 4", "Remove hand 4", "Remove")
    pad.shows([55, 9], "Ben opens")

    # The wrong winner is tapped at first, and Back leaves the hand unsaved.
    pad.press("Correct hand 2", "Add a forgotten hand before this", "Ana")
    pad.keys(7)
    pad.press("Ben")
    page.go_back()
    expect(page.locator(".pad-unsaved")).to_contain_text("before hand 2 is not saved")
    pad.shows([55, 9])
    pad.press("Open it")
    pad.go_on()
    pad.shows([55, 16], "Ben opens")
    expect(page.locator(".pad-table tbody small")).to_contain_text(["+30", "+7", "+25", "+9"])
    expect(page.locator(".pad-unsaved")).to_have_count(0)
    pad.press("Undo")
    pad.shows([55, 9])

    pad.go_on()
    pad.press("Blocked", "Tiles")
    pad.tiles("6-4", "1-0")
    pad.go_on()
    page.locator('[data-pick="6-4"]').tap(force=True)
    expect(page.locator(".toast")).to_have_text("6-4 is already entered for Ana.")
    pad.press("Total")
    pad.keys("99+70")
    pad.go_on()
    expect(page.locator(".pad-dock .problem")).to_contain_text("Ben: 169 is too many")

    player.context.set_offline(False)
    page.reload()
    expect(page.get_by_label("Pips left to Ana")).to_have_value("11")
    page.get_by_label("Pips left to Ben").fill("15")
    page.keyboard.press("Enter")
    pad.shows([59, 9], "Ana opens")
    expect(page.locator(".pad-sums")).to_contain_text("15 (Ben) \u2212 11 (Ana) = 4")

    pad.press("Menu", "New match")
    pad.start("Diominoes", 2)
    pad.press("Throw 2 dice")
    thrown = page.locator(".pad-dice b").inner_text()
    page.reload()
    expect(page.locator(".pad-dice b")).to_have_text(thrown)
    pad.press("Ana", "Ben", "Score the throw")
    expect(page.locator(".pad-risk")).to_have_text("4 at risk")
    pad.press("Nobody made it")
    expect(page.locator(".pad-sums")).to_contain_text("Ana lost 4.")
    pad.press("Undo", "Stop and keep 4")
    pad.shows([4, 2])

    # With two tiles each the first throw ended the hand, and with three it did not.
    for tiles, status in ("2", "Ben starts"), ("3", "Hand 1 of 4"):
        pad.press("Menu", "Names and rules")
        page.get_by_label("Tiles each").select_option(label=tiles)
        pad.press("Save")
        pad.shows([4, 2], status)
    pad.press("Ana", "Ben", "Score the throw")
    pad.shows([6, 6], "Ben starts")
    pad.press("Change")
    player.press("Ben threw.")
    pad.press("Remove this entry", "Save, and play on in this hand")
    pad.shows([4, 2], "Hand 1 of 4")
    pad.press("Undo")
    pad.shows([6, 6], "Ben starts")
    pad.press("Menu", "All pads")
    player.press("Ana 59 · Ben 9")
    pad.shows([59, 9])


def test_a_stored_pad_opens_in_two_tabs_and_full_storage_is_said(new_player):
    player = new_player()
    later = SAMPLE | {"version": 2, "id": "later"}
    for stored in SAMPLE, later:
        player.remember(f"pad.{stored['id']}", stored)
    pad, page = PadKeeper(player.visit("/pad")), player.page
    pad.shows([20, 30])
    expect(page.locator(".pad-totals")).to_contain_text("<b>Ben</b>")
    expect(player.button("Finish entering hand 3")).to_be_visible()

    other = player.context.new_page()
    other.goto(page.url)
    other.get_by_label("10 for Ana").tap()
    pad.shows([30, 30])
    other.close()
    # A page hears nothing of its own writes, and so is like a tab that was frozen.
    key = f"bonepile.pad.{SAMPLE['id']}"
    page.evaluate("([key, text]) => { localStorage[key] = text }", [key, json.dumps(SAMPLE)])
    pad.press("5 for Ana")
    expect(page.locator(".toast")).to_contain_text("Another tab changed this pad")
    pad.shows([20, 30])

    pad.press("15 for Ana", "15 for Ana")
    pad.shows([50, 30], "Ana wins")
    pad.press("Change")
    player.press("Ana: 5.")
    pad.press("Remove this entry", "Done")
    pad.shows([45, 30], "Hand 3, playing to 50")

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    pad.press("5 for <b>Ben</b>")
    pad.shows([45, 35])
    expect(page.locator(".pad-body > .problem")).to_contain_text("storage is full or blocked")
    pad.press("Menu", "All pads")
    expect(page.locator(".pad-list li")).to_contain_text(["Ana 45", "from a later version"])
    assert json.loads(page.evaluate("localStorage['bonepile.pad.later']")) == later


def test_a_table_reports_at_the_bell_once_the_network_is_back(new_player):
    player = new_player()
    player.remember(f"pad.{SAMPLE['id']}", SAMPLE)
    pad, page = PadKeeper(player), player.page

    def ask(method, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        address = f"{player.url}/api/tournaments{path}"
        answer = page.request.fetch(address, method=method, data=body, headers=headers)
        assert answer.ok, answer.text()
        return answer.json()

    made = ask("POST", "", {"name": "Thursday", "game": "draw", "online": False})
    night, host = f"/{made['id']}", made["host_token"]
    tokens = [ask("POST", f"{night}/entrants", {"name": name})["token"] for name in ("Ada", "Bo")]
    ask("POST", f"{night}/rounds", {"number": 1}, host)
    player.context.clear_cookies()
    player.remember("tournaments", [[made["id"], {"host": None, "entrant": tokens[0]}]])

    def result():
        table = ask("GET", night)["rounds"][0]["tables"][0]
        return table["scores"] and dict(zip(table["names"], table["scores"], strict=True))

    player.visit(f"/pad/report{night}/1/1")
    pad.hand("Ada", 23)
    ask("PUT", f"{night}/rounds/1/bell", {"seconds": 0}, host)
    news = page.locator(".pad-report")
    expect(news).to_contain_text("Time is up")
    page.route("**/report", lambda route: route.abort())
    pad.press("Report the score as it stands", "Report")
    expect(news).to_contain_text("Not sent yet")
    assert result() is None
    page.unroute("**/report")
    page.reload()
    expect(news).to_contain_text("The tournament has")
    assert result() == {"Ada": 23, "Bo": 0}

    pad.hand("Bo", 40)
    pad.press("Report the score as it stands", "Report")
    page.wait_for_url(f"**/tournament{night}")
    assert result() == {"Ada": 23, "Bo": 40}
    player.visit("/pad")
    pad.shows([20, 30])
