"""A bot that the server's host has added."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bonepile.lab.entrants import Entrant
from tests.lab.commands import ROOT, program
from tests.web.forked import ForkedServer

pytestmark = pytest.mark.browser


def test_it_is_offered_labelled_and_replaced_in_the_open(new_player, tmp_path):
    with ForkedServer(tmp_path, bots={"Rex": Entrant(program("exits"), str(ROOT))}) as server:
        player = new_player(url=server.url).visit("/new/draw")
        page = player.page
        page.get_by_role("combobox", name="Seat B").select_option(label="Rex · custom bot")
        expect(page.locator(".seat-list")).to_contain_text("Not rated")
        player.press("Start")
        seat = page.get_by_role("group", name="Rex")
        expect(seat).to_contain_text("Custom bot")
        player.play(steps=2)
        expect(seat).to_contain_text("Club bot stands in")
        page.reload()
        expect(page.locator(".toast")).to_contain_text("Rex stopped working. The Club bot plays")

        card = player.visit().page.locator(".card[data-game=draw]")
        expect(card).to_contain_text("Custom bot: Rex")
        server.settings = replace(server.settings, bots={})
        server.restart()
        page.reload()
        expect(card).to_contain_text("Computer: level 3")
