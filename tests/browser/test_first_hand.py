"""The guided hands, played on the page."""

import httpx
from playwright.sync_api import expect

from tests.browser.learner import Learner
from tests.browser.player import SIDEWAYS

# What the note covers, and what is out of sight, of all that must be read or tapped.
OBSCURED = """async () => {
  for (const _ of "123") await new Promise(requestAnimationFrame); // in which the page fits things
  const note = document.querySelector(".guide-note");
  const box = note.getBoundingClientRect();
  const parts = document.querySelectorAll(".pointed-at, .skip, .seat, .near button, .pair");
  return [note, ...parts].filter((part) => {
    const { left, right, top, bottom, width } = part.getBoundingClientRect();
    if (!width) return part.matches(".pointed-at, .skip, .guide-note");
    const isCovered = left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    const isOff = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    return isOff || (isCovered && part !== note);
  }).map((part) => part.className);
}"""


def play_out(learner, until=None):
    """With the last of any moves that are as good as each other."""
    while True:
        assert learner.page.evaluate(OBSCURED) == [], learner.note_name
        pointers = learner.note["points_at"] if learner.note else []
        assert learner.page.locator(".pointed-at").count() >= len(pointers), learner.note_name
        if learner.is_finished or (until and learner.note_name == until):
            return
        learner.go_on(-1)


def remembered(player, game):
    return player.page.evaluate(f"localStorage['bonepile.first-hand.{game}']")


def test_diominoes_with_wrong_turnings_and_then_a_real_match(new_player):
    player = new_player(is_new=True).visit()
    page, note = player.page, player.page.locator(".guide-note")
    page.wait_for_selector(".card")
    page.evaluate("import('/static/games/guide.js').then((it) => it.openGuide('diominoes'))")
    player.press("Play a guided hand")
    expect(note).to_contain_text("This short hand and its dice are arranged.")
    learner = Learner(player, "diominoes")
    play_out(learner, "dice")
    learner.make("throw 2")
    expect(note).to_have_text(
        "That is allowed, but this hand is arranged for another move: Throw 1 die."
    )
    play_out(learner, "answer")
    expect(page.locator(".rack :is([data-mark=playable], [data-mark=suggested])")).to_have_count(0)
    learner.tap("6-6", "6-2")
    expect(page.locator(".toast")).to_contain_text("not 3")
    expect(note).to_contain_text("the blank and the 3 make 3")
    expect(page.locator(".rack [data-mark=suggested]")).to_have_count(2)
    learner.go_on()

    page.reload()
    expect(note).to_contain_text("Now scrap the tile")
    player.press("Back to the last note")
    expect(note).to_contain_text("Can you find your pair?")
    learner.wait()
    player.context.set_offline(True)
    learner.go_on()
    learner.make("scrap 5-3")
    expect(note).to_contain_text("but try this instead. Scrap the 6-0")
    expect(page.locator(".own-pair [aria-pressed=true]")).to_have_count(0)
    assert remembered(player, "diominoes") is None
    play_out(learner)
    expect(page.locator(".panel .gain").first).to_have_text("+16")
    assert remembered(player, "diominoes") == '"done"'

    player.context.set_offline(False)
    player.press("Play a real match")
    page.wait_for_selector(".stage:not(.guided) .seat")
    assert [seat["level"] for seat in player.state()["seats"]] == [None, *["greedy"] * 3]
    player.press("Menu")
    player.press("How to play")
    expect(page.locator("dialog .lesson").first).to_be_visible()
    expect(page.get_by_text("Play a guided hand")).to_have_count(0)
    player.press("Close")
    page.go_back()
    expect(note).to_contain_text("That is Diominoes!")


def test_a_short_first_train_is_taken_back_whole(new_player):
    player = new_player(SIDEWAYS, highlight=False, faces="numerals")
    learner = Learner(player, "train")
    play_out(learner, "build")
    learner.tap("12-5", "8-5")
    player.press("Play 2 tiles")
    expect(player.page.locator(".guide-note")).to_contain_text("instead. For the longest train")
    expect(player.page.locator(".rack button")).to_have_count(6)
    play_out(learner, "marker")


def test_draw_by_keyboard_is_heard(new_player):
    player = new_player(hands="keyboard")
    learner = Learner(player, "draw")
    play_out(learner, "stuck")
    expect(player.page.locator("[data-action=next]")).to_be_focused()
    assert player.page.locator("#speech p").all_inner_texts()[-1].startswith("Now Beto needs a 5.")
    learner.go_on()
    player.page.keyboard.press("h")
    expect(player.page.locator("#speech p").last).to_contain_text("which fits the 5")
    play_out(learner, "draw")


def test_either_arm_of_the_spinner_will_do(new_player):
    learner = Learner(new_player(SIDEWAYS, language="es"), "fives")
    play_out(learner, "other")
    expect(learner.page.locator(".ends-count [data-arm=down] b")).to_have_text("6")


def test_skipping_asks_the_games_question_and_starts_a_match(new_player):
    player = new_player(language="es", is_new=True)
    play_out(Learner(player, "partners"), "squeeze")
    player.press("Saltar")
    player.press("Cuba")
    player.page.wait_for_selector(".stage:not(.guided) .seat")
    assert player.state()["options"]["style"] == "cuban"
    assert remembered(player, "partners") == '"skipped"'
    player.visit("/learn/chess")
    expect(player.page.locator(".page p")).to_have_text("Ese juego no tiene mano guiada.")


def test_a_hand_is_sent_compressed(server):
    served = httpx.get(f"{server.url}/api/first-hands/diominoes", trust_env=False)
    assert served.headers["content-encoding"] == "gzip"
    assert served.json()["steps"][0]["position"]["legal"] == ["throw 1", "throw 2"]
