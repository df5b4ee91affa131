"""What the coach says is true of the screen, and of the person who looks at it."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

import bonepile
from bonepile.coach import review
from bonepile.coach.shapes import ERRORS
from bonepile.coach.story import story_of
from tests.browser.test_coach import COMPILING
from tests.coach.positions import SAMPLES
from tests.support import played_by


def greedy_match(game, names=(), **options):
    match = bonepile.new_match(game, seed=1, names=names, **options)
    return played_by(match, [bonepile.bot("greedy", 1)] * 4)


def open_file(player, record, screen="review"):
    program = """(body) => fetch("api/records", {method: "POST", body}).then((got) => got.json())"""
    table = player.visit("/games").page.evaluate(program, record)["id"]
    page = player.visit(f"/t/{table}/{screen}").page
    if screen == "review":
        expect(page.locator(".tally")).to_be_visible(timeout=COMPILING)
    return page


def figures(page, selector):
    return [
        int(text.replace("\N{MINUS SIGN}", "-"))
        for text in page.locator(selector).all_text_contents()
    ]


def test_story_sum_and_chart_share_one_rival_and_the_person_is_you(new_player):
    match = greedy_match("diominoes", ["Club A", "", "Expert C"], players=3, hands=2, tiles=4)
    player = new_player()
    page = open_file(player, bonepile.dumps(match))
    best, rival = max((match.scores[0], "Alma"), (match.scores[2], "Cleo"))
    lead = match.scores[1] - best
    expect(page.locator(".story p")).to_contain_text(
        re.compile(f"^You (beat|lost to) {rival} by {abs(lead)} points")
    )
    expect(page.locator(".sheet tfoot")).not_to_be_visible()
    player.press(page.get_by_text("The figures behind this"))
    expect(page.locator(".sheet tfoot")).to_be_visible()
    for title in page.locator(".sheet thead th").first, page.locator(".sheet .chart-title"):
        expect(title).to_have_text(f"You against {rival}")
    luck, play, rest, total = figures(page, ".sheet .data:has(tfoot) td")
    assert luck + play + rest == total == lead
    player.press("See the moves")
    page.locator(".panel .plot svg").dispatch_event("click", {"clientX": 999})
    expect(page.locator("h1")).to_have_text("Hand 2 of 2")
    assert figures(page, ".panel .legend b") == [lead, luck, play]
    player.press("Summary of the review")

    page.locator(".sheet select").select_option(label="Cleo")
    page.reload()
    expect(page.locator(".story p")).to_contain_text(re.compile("^Cleo "))
    player.press("See the moves")
    comments = []
    for _ in range(12):
        comments.append(player.text(".comment"))
        player.press("Next move")
    assert any("luck of the throw" in each and "chose" in each for each in comments)
    of_bots = [each for each in comments if re.search("(Alma|Cleo) chose", each)]
    assert of_bots and not re.search("[Yy]our|Player B", "".join(of_bots))


def test_the_lowest_total_leads_in_the_story_and_the_chart(new_player):
    match = greedy_match("train", ["", "Club B"], players=2, set=6, tiles=3, hands=1)
    lead = match.scores[1] - match.scores[0]
    player = new_player()
    page = open_file(player, bonepile.dumps(match))
    result = f"You {'beat' if lead > 0 else 'lost to'} Beto by {abs(lead)} points"
    expect(page.locator(".story p")).to_contain_text(result)
    player.press("See the moves")
    page.get_by_role("slider").fill(str(len(match.finished[0].events) - 1))
    player.press("Next move")
    expect(page.locator(".panel .legend .lead b")).to_have_text(
        f"{lead:+}".replace("-", "\N{MINUS SIGN}")
    )


def test_the_legend_gives_the_lead_of_the_scores_at_the_cursor(new_player):
    match = greedy_match("diominoes", players=2, hands=1, tiles=4)
    player = new_player()
    page = open_file(player, bonepile.dumps(match))
    player.press("See the moves")
    leads = [before.scores[0] - before.scores[1] for before, _ in match.history()]
    assert any(leads)
    for step, lead in enumerate(leads):
        page.get_by_role("slider").fill(str(step))
        shown = f"{lead:+}".replace("-", "\N{MINUS SIGN}") if lead else "0"
        expect(page.locator(".panel .legend .lead b")).to_have_text(shown)


@pytest.mark.parametrize("options", [{"players": 3}, {"players": 4, "teams": True}])
def test_the_browser_tells_each_story_as_python_does(new_player, options):
    program = """async ([story, sides, names]) => {
      await (await import("/static/lib/words.js")).loadWords("coach");
      const { Comparison } = await import("/static/coach/comparison.js");
      const { seat, rival } = story.details;
      const review = { seats: { [seat]: { story, rival } } };
      return new Comparison(review, seat, { names, sides, you: null }).sentences.join(" ");
    }"""
    page, match = new_player().visit().page, greedy_match("draw", hands=1, **options)
    sides = match.options.sides
    for seat in range(options["players"]):
        for loss, luck in product([-90, -4, 0, 1, 30], repeat=2):
            lost = [100 + loss * (each == seat) for each in range(4)]
            story = story_of(match, lost, [luck * (each == seat) for each in range(4)], seat)
            assert page.evaluate(program, [story, sides, match.names]) == story["text"]


def test_every_try_is_compared_with_the_move_played(new_player):
    program = """async (puzzle) => {
      await (await import("/static/lib/words.js")).loadWords("coach");
      const { judgeTry } = await import("/static/coach/tries.js");
      return puzzle.moves.map(({ move }) => judgeTry(puzzle, move, String));
    }"""
    page, headlines = new_player().visit().page, set()
    match = bonepile.loads((SAMPLES / "retry-praises-worse-1.bones").read_bytes())
    for puzzle in (each for each in review(match)["decisions"] if each["puzzle"]):
        for tried, said in zip(puzzle["moves"], page.evaluate(program, puzzle), strict=True):
            gain = puzzle["loss"] - tried["loss"]
            assert said["solved"] == (tried["verdict"] not in ERRORS)
            if abs(gain) >= 0.05:
                gap, way = re.search(
                    r"is (\S+) points (\w+) on average than", said["text"]
                ).groups()
                assert {"better": 1, "worse": -1}[way] * float(gap) == pytest.approx(gain, abs=0.06)
            headlines.add(said["headline"])
    assert {"Better, but not the best.", "No, that is worse."} <= headlines


def test_either_of_two_like_ends_is_the_best_move(new_player):
    def set_one_puzzle(route):
        """Whatever the search finds, the best is on the left. A tap plays on the right."""
        found = route.fetch().json()
        found["decisions"] = [d for d in found["decisions"] if (d["hand"], d["step"]) == (3, 1)]
        for each in found["decisions"]:
            each.update(best="play 6-1 left", puzzle=True)
            for move in each["moves"]:
                move.update({"loss": 0, "verdict": "best"} if "6-1" in move["move"] else {})
        route.fulfill(json=found)

    player = new_player()
    page = open_file(player, (SAMPLES / "retry-ends-alike.bones").read_text())
    page.locator(".sheet select").select_option(label="Player B")
    page.route("**/review", set_one_puzzle)
    player.press("Retry these errors")
    expect(page.locator(".advice")).to_contain_text("Player B went wrong here")
    player.press(page.locator(".rack [data-tile='6-1']"))
    expect(page.locator(".prompt")).to_have_text("Yes! That is the best move.")
    expect(page.locator(".comment")).to_contain_text("points better on average than")


def test_a_hand_that_failed_to_come_is_not_skipped(new_player):
    player = new_player()
    page = open_file(player, bonepile.dumps(greedy_match("draw", hands=3)), "replay")
    expect(page.locator("h1")).to_have_text("Hand 1 of 3")
    page.route("**/hands/2?*", lambda route: route.abort(), times=1)
    player.press("Next hand")
    expect(page.locator(".toast")).to_be_visible()
    player.press("Next hand")
    expect(page.locator("h1")).to_have_text("Hand 2 of 3")


def test_the_aid_keeps_to_the_moves_that_have_been_shown(new_player):
    player = new_player(speed="slow").start("draw", "human", "greedy", hands=100)
    page, unseen = player.page, player.page.locator(".unseen-tiles .tile")
    is_early = "state.events.length < 8 && Math.min(...state.counts) > 1"
    before = player.hurry(f"{is_early} && state.legal.length == 2")  # one play, or a draw
    hidden = before["counts"][1] + before["table"]["boneyard"]
    player.stop_the_clock()
    player.press(page.locator(".rack [data-mark=playable]"))
    while (state := player.state())["version"] < before["version"] + 2 or state["to_move"] == 1:
        page.wait_for_timeout(20)
    now_hidden = state["counts"][1] + state["table"]["boneyard"]

    player.press("Counting aid")
    expect(unseen).to_have_count(hidden, timeout=COMPILING)
    page.clock.resume()
    expect(unseen).to_have_count(now_hidden)


def test_there_is_no_aid_for_the_next_hand_while_the_last_is_on_screen(new_player):
    player = new_player(speed="slow").start("draw", "human", "greedy", hands=100, tiles=2)
    page = player.page
    player.hurry("state.hand.length == 1 && /^play[^,]*,draw$/.test(state.legal)")
    ask_as_the_last_tile_lands = """(news) => new MutationObserver(() =>
      setTimeout(() => document.querySelector("[aria-label='Counting aid']").click()),
    ).observe(news, { childList: true })"""
    page.locator(".news").evaluate(ask_as_the_last_tile_lands)
    player.press(page.locator(".rack [data-mark=playable]"))
    expect(page.locator(".toast")).to_have_text("Ask the coach when it is your turn.")


def test_the_aid_at_a_scrap_has_the_odds_of_each(new_player):
    player = new_player().start("diominoes", "human", "greedy", hands=100)
    state = player.hurry("state.table.phase == 'scrap'")
    player.press("Counting aid")
    titles = [f"If you {move}" for move in state["legal"]]
    expect(player.page.locator(".sheet h3")).to_have_text(titles, timeout=COMPILING)
