"""A player's screen at a tournament's table, from sitting down to the next round."""

import pytest
from playwright.sync_api import expect

from tests.web.client import Browser, Place, answer, play_out

pytestmark = pytest.mark.browser
JOIN = """async (id) => {
  const { Tournament } = await import("/static/connection/tournament.js");
  const tournament = await Tournament.open(id);
  await tournament.join("Ada");
  return tournament.token;
}"""
AFTER_READING_THE_RESULT = "() => { const now = Date.now; Date.now = () => now() + 8000; }"


def test_a_timed_duplicate_round(new_player, server):
    ada = new_player().visit()
    page = ada.page
    with Browser(server) as crowd:
        wish = {"name": "Thursday", "game": "draw", "options": {"hands": 9}}
        made = answer(
            crowd.ask("POST", "/api/tournaments", wish | {"duplicate": True, "minutes": 20})
        )

        def ask(method, path, body=None, token=made["host_token"]):
            return answer(crowd.ask(method, f"/api/tournaments/{made['id']}{path}", body, token))

        def place_of(token):
            return Place(crowd, ask("GET", "/me", token=token)["table"]["id"], token)

        tokens = [page.evaluate(JOIN, made["id"])]
        tokens += [ask("POST", "/entrants", {"name": name}, None)["token"] for name in "BCD"]
        ask("POST", "/rounds", {"number": 1})
        own, *others = map(place_of, tokens)
        opponent, *elsewhere = sorted(others, key=lambda place: place.id != own.id)

        ada.visit(f"/tournament/{made['id']}")
        expect(page.locator(".round-page .waiting")).to_contain_text("Waiting for")
        expect(page.locator(".round-page .seat-list")).to_contain_text("not here yet")
        for place in others:
            place.post("/seats")
        expect(page.locator(".stage .round-line")).to_contain_text("left")
        ada.press("Menu")
        expect(page.locator("dialog .menu")).to_contain_text("Resign")
        expect(page.locator("dialog .menu")).not_to_contain_text("Leave")
        ada.press("Settings")
        expect(page.get_by_role("switch", name="Hints")).to_be_disabled()
        page.keyboard.press("Escape")

        ask("PUT", "/rounds/1/bell", {"seconds": 0})
        expect(page.locator(".round-line")).to_contain_text("Last hand")
        play_out(own, opponent)
        ada.press("See the result")
        expect(page.locator(".panel")).to_contain_text("hand 1 was the last")
        expect(page.locator(".fairness")).to_contain_text("not checked until the round is over")
        expect(ada.button("Replay")).to_have_count(0)

        play_out(*elsewhere)
        expect(page.locator(".fairness[data-fair=true]")).to_be_visible()
        expect(ada.button("Replay")).to_be_visible()
        page.evaluate(AFTER_READING_THE_RESULT)
        ask("POST", "/rounds", {"number": 2})
        expect(page.locator(".round-page .round-line")).to_contain_text("Round 2")
        assert ada.table_id == place_of(tokens[0]).id

        ask("DELETE", "/rounds/2")
        page.wait_for_url(f"**/#/tournament/{made['id']}")


def test_imposed_settings_last_only_while_their_table_is_open(call):
    program = """{
      const read = () => [module.settings.highlight, module.settings.sums];
      const [table, overtaken] = [{}, {}];
      module.imposeSettings({ highlight: false, sums: false }, "class", table);
      module.changeSettings({ sound: false });
      module.liftSettings(overtaken);
      const there = read();
      module.liftSettings(table);
      return [there, read(), JSON.parse(localStorage["bonepile.settings"])];
    }"""
    there, afterwards, stored = call("lib/settings.js", program)
    assert (there, afterwards) == ([False, False], [True, True])
    assert (stored["highlight"], stored["sound"], "sums" in stored) == (True, False, False)
