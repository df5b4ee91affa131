"""No screen has a serious axe-core finding, or is wider than a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.friends import host_table


def check(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(Axe().axe_script)
    run = "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)"
    findings = player.page.evaluate(run)
    serious = [finding for finding in findings if finding["impact"] in ("serious", "critical")]
    assert [(f["id"], [node["html"] for node in f["nodes"]]) for f in serious] == []
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 360


def check_sheet(player, *presses):
    for name in presses:
        player.press(name)
    player.page.wait_for_selector("dialog[open]")
    check(player)
    player.press("Close")


def test_the_pages(new_player):
    player = new_player()
    for path, sign in ("/", ".card"), ("/new/draw", ".seat-list"), ("/join", ".code"):
        player.visit(path).page.wait_for_selector(sign)
        check(player)
    check_sheet(player.visit(), "Settings")
    check_sheet(player, "Play Partners")
    host_table(player, "partners", players=4)
    check(player)


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_a_match(new_player, game):
    player = new_player().start(game, "human", "club", "club", hands=1)
    player.play(steps=3).await_step()
    check(player)
    check_sheet(player, "Menu", "How to play")
    check_sheet(player, "Score sheet")
    player.hurry()
    player.await_step()
    check(player)
    check(player.play())
    player.press("Replay")
    player.page.wait_for_selector(".stepper")
    check(player)
    player.visit("/games").page.wait_for_selector(".matches")
    check(player)
