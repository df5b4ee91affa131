"""The browser's Back button, with a sheet open."""

from playwright.sync_api import expect


def press_back(player):
    """`page.go_back` would wait for the address to change."""
    browser = player.context.new_cdp_session(player.page)
    history = browser.send("Page.getNavigationHistory")
    earlier = history["entries"][history["currentIndex"] - 1]
    browser.send("Page.navigateToHistoryEntry", {"entryId": earlier["id"]})


def test_back_closes_a_sheet_and_only_then_leaves_the_table(new_player):
    player = new_player().start("draw", "human", "greedy")
    page, table = player.page, player.page.url
    for presses in ["Score sheet"], ["Menu", "Resign"]:
        for name in presses:
            player.press(name)
        expect(page.locator("dialog[open]")).to_have_count(1)
        press_back(player)
        expect(page.locator("dialog")).to_have_count(0)
        assert page.url == table
    assert not player.state()["over"], "Back answers no to a question"

    press_back(player)
    expect(page.locator(".card[data-game=draw]")).to_be_visible()
