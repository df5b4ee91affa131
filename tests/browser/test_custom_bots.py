"""A bot that the server's host has added."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bonepile.lab.entrants import Entrant
from tests.browser.player import PHONE
from tests.lab.commands import PLAYERS, ROOT, program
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


def test_a_wide_name_leaves_room_for_the_count_and_score(new_player, tmp_path):
    name, phone = "W" * 16, PHONE | {"viewport": {"width": 390, "height": 844}}
    with ForkedServer(tmp_path, bots={name: Entrant(program("ok"), str(ROOT))}) as server:
        player = new_player(phone, url=server.url)
        page = player.start("train", "human", name, "club", "club").page
        score = page.locator(".owner", has_text=name).locator(".score").bounding_box()
        assert score["x"] + score["width"] <= 390

        page = new_player(phone, url=server.url).start("draw", "human", name, "club", name).page
        plate = page.locator(".seats .plate").first
        letter, score = (plate.locator(part).bounding_box() for part in (".name", ".score"))
        assert score["x"] - letter["x"] - letter["width"] >= 10


def test_a_stalled_one_is_not_said_to_be_getting_ready(new_player, tmp_path):
    with ForkedServer(tmp_path, bots={"Rex": Entrant(f"{PLAYERS}:Stuck", str(ROOT))}) as server:
        player = new_player(url=server.url).start("draw", "human", "Rex", lead="rotate", first=1)
        expect(player.page.locator(".advice")).to_have_text("Rex is still thinking.")
