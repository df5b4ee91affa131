"""Words and styles that come late or not at all, and what the player is told."""

from playwright.sync_api import expect


def test_settings_say_why_the_language_stays(new_player):
    player = new_player(cached=False).visit()
    player.press("Settings")
    menu = player.page.locator("dialog select").last
    menu.wait_for()
    player.context.set_offline(True)
    menu.select_option(label="Español")
    expect(player.page.locator("dialog .toast")).to_contain_text("try again in a moment")


def test_navigation_does_not_wait_for_a_language(new_player):
    player, held = new_player(language="es").visit(), []
    player.page.route("**/static/words/en/**", lambda route: held.append(route))
    player.press("English")
    player.visit("/join").page.wait_for_selector("input.code")
    expect(player.page.locator("html")).to_have_attribute("lang", "es")
    player.page.route("**/static/words/en/**", lambda route: route.continue_())
    held[0].continue_()
    expect(player.button("Join")).to_be_visible()


def test_the_first_page_comes_up_when_its_words_can_be_fetched(new_player):
    player = new_player()
    player.page.route("**/static/words/**", lambda route: route.abort(), times=2)
    expect(player.visit().button("My games")).to_be_visible()


def test_the_old_screen_fades_and_takes_no_taps_while_a_table_loads(new_player):
    player, held = new_player().visit(), []
    player.page.route("**/stage.css", lambda route: held.append(route))
    player.press(player.page.locator(".card .primary").first)
    expect(player.page.locator("#screen[inert]")).to_have_css("opacity", "0.4")
    held[0].continue_()
    expect(player.page.locator("#screen:not([inert]) .stage")).to_be_visible()


def test_numbers_follow_the_browsers_region(new_player):
    for locale, text in {"es-MX": "0.8", "es-ES": "0,8", "en-US": "0,8"}.items():
        page = new_player({"locale": locale}, language="es").visit().page
        page.wait_for_selector(".card")
        assert page.evaluate("import('/static/lib/words.js').then((m) => m.decimal(0.8))") == text


def test_a_wrong_code_is_explained_below_its_field(new_player):
    page = new_player().visit("/join/ZZZZZZ").page
    page.press("input.code", "Enter")
    field = page.locator("input.code").bounding_box()
    assert page.locator(".toast").bounding_box()["y"] >= field["y"] + field["height"]
