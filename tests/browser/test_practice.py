"""From a first visit to a solved puzzle, a rating, the progress page and a drill."""

from playwright.sync_api import expect

from bonepile import puzzles
from tests.browser.player import DESKTOP

MOST_HANDS = 20
MOST_TAPS = 10
ONE_HAND = """async () => {
  const post = async (path, body) =>
    (await fetch(`api/tables${path}`, { method: "POST", body: JSON.stringify(body) })).json();
  const wish = { game: "fives", options: { hands: 1 }, seats: ["human", "club"], online: false };
  const { id } = await post("", wish);
  await post(`/${id}/seats`, {});
  return id;
}"""


def scrap_puzzle():
    """Each of its moves is one tap."""
    for number in range(1, puzzles.count("diominoes") + 1):
        puzzle = puzzles.puzzle("diominoes", number)
        if puzzle.tempting.startswith("scrap"):
            return number, puzzle
    raise AssertionError("no puzzle is about a scrap")


def test_a_puzzle_outlasts_a_wrong_try_and_a_lost_network_and_its_result_tells_nothing(new_player):
    player, (number, puzzle) = new_player(), scrap_puzzle()
    page, tile = player.page, puzzle.answers[0].split()[1]

    def scrap(move):
        high, low = move.split()[1].split("-")
        either_way = f":is([aria-label='{high} {low}'], [aria-label='{low} {high}'])"
        player.press(page.locator(f".own-pair button:has({either_way})"))

    player.visit(f"/puzzle/diominoes/{number}")
    scrap(puzzle.tempting)
    expect(page.locator(".prompt")).to_have_text("Not that one.")
    assert tile not in player.text(".panel")
    player.press("Try again")
    player.context.set_offline(True)
    scrap(puzzle.answers[0])
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    player.context.set_offline(False)
    scrap(puzzle.answers[0])
    expect(page.locator(".prompt")).to_have_text("Solved in 2 tries")
    page.reload()
    expect(page.locator(".comment")).to_contain_text(f"Best: Scrap {tile}.")
    player.press("Share")
    shared = page.get_by_role("textbox").input_value()
    assert shared.startswith(f"Bonepile · Diominoes puzzle {number}\nSolved in 2 tries\n")
    assert shared.endswith(f"/#/puzzle/diominoes/{number}") and tile not in shared
    player.press("Close")
    player.press("Another")
    expect(page.locator(".advice")).to_contain_text("Find the best move")


def test_a_mistyped_puzzle_link_offers_no_second_try(new_player):
    player = new_player()
    for address in ("/puzzle/chess/1", "/puzzle/draw/first", "/puzzle/draw/99999"):
        player.visit(address)
        expect(player.page.locator(".page .button")).to_have_text("First page")


def test_the_first_page_leads_to_todays_puzzles_in_spanish(new_player):
    player = new_player(DESKTOP, "keyboard", language="es").visit()
    page = player.page
    expect(page.locator("nav .has-news")).to_have_accessible_name("Problemas")
    player.press("Problemas")
    expect(page.locator(".streak")).to_contain_text("para empezar una racha")
    player.press("Resolver: Cincos")
    expect(page.locator("h1")).to_contain_text("Problema de hoy")
    expect(page.locator(".exercise")).to_have_attribute("data-game", "fives")


def test_a_match_leads_to_a_rating_an_error_rate_and_a_drill(new_player):
    player = new_player(is_new=True).visit()
    page = player.page
    player.press("Play All Fives")
    player.press("start the match")
    page.wait_for_selector(".stage .seat", state="attached")
    player.visit()
    drills = page.get_by_role("link", name="Practise now")
    for _ in range(MOST_HANDS):  # the first legal move is a clear error in most hands
        player.visit(f"/t/{page.evaluate(ONE_HAND)}").hurry()
        player.visit("/progress/fives")
        expect(page.locator(".grading")).to_have_attribute("data-waiting", "0", timeout=240_000)
        if drills.count():
            break
    expect(drills).to_be_visible()
    expect(page.locator(".trend")).to_have_count(2)
    expect(page.locator(".kinds h3").first).to_be_visible()
    rating = player.text(".headline b")
    player.press(drills)
    for _ in range(MOST_TAPS):
        if page.locator(".panel .comment").count():
            break
        player.step(player.await_step())
        expect(page.locator(".prompt")).not_to_have_text("Checking…")
    if player.button("Show the answer").count():
        player.press("Show the answer")
    expect(page.locator(".panel .help")).to_contain_text("This comes back in 2 days.")
    player.press("Show me")
    expect(page.locator(".prospects button")).to_have_count(2, timeout=240_000)
    expect(player.visit().page.locator(".named small")).to_contain_text(rating)
