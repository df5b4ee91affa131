"""The browser's catalogues against Python's, and a language that is only a folder."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import bonepile
from bonepile.words import Listed, Message, languages
from bonepile.words.catalogues import areas
from bonepile.words.compiling import compiled
from tests.records.faults import IN_SPANISH
from tests.web.server import Server
from tests.words.patterns import sample_values

SAY_ALL = """async ([areas, messages]) => {
  const words = await import("/static/lib/words.js");
  await words.loadWords(...areas);
  return messages.map(words.say);
}"""
POLISH = {
    "language": "language-name = Polski\nlanguage-tag = pl\n",
    "common": """-bot = komputer
play-game = Zagraj w { $game }
plan-bots =
    { $count ->
        [0] bez { -bot }a
        [one] { -bot }: { $levels }
        [few] { $count } { -bot }y: { $levels }
       *[many] { $count } { -bot }ów: { $levels }
    }
""",
    "terminal-review": "graded-nothing = Nie ma czego analizować.\n",
}


def said_in_browser(player, messages):
    player.visit().page.wait_for_selector(".card")
    return player.page.evaluate(SAY_ALL, [sorted(areas()), [each.as_json() for each in messages]])


@pytest.mark.parametrize("language", languages())
def test_the_browser_says_every_message_as_python_does(new_player, language):
    messages = [
        Message(key, **values)
        for area in areas()
        for key, english in compiled("en", area).items()
        for values in sample_values(english, compiled(language, area).get(key, ""))
    ]
    lasts = ["Inés", "Hilda", "hielo", "Óscar", "Omar", "Homero", 8, "8-3", 11, "11-2", 110, -1]
    for joint in ("and", "or"):
        messages += [Listed([1, Message("you"), last][-2:], joint) for last in lasts]
        messages += [Listed([1, Message("you"), 1234][:count], joint) for count in range(4)]
    messages.append(Message("play-game", game=Listed([Message("hand", number=0.25), "{ $x }"])))
    found = said_in_browser(new_player(language=language), messages)
    assert found == [message.say(language) for message in messages]


def test_the_first_page_takes_the_browsers_language_and_only_its_own_words(new_player):
    player, asked = new_player({"locale": "es-MX"}), []
    player.page.on("request", lambda request: asked.append(request.url))
    expect(player.visit().button("Jugar Robo")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("lang", "es")
    (words,) = [url for url in asked if "/static/words/" in url]
    assert "/es-MX/" in words and "coach" not in words


def test_a_language_that_cannot_be_fetched_changes_nothing(new_player):
    player = new_player(
        cached=False,
    ).visit()
    player.button("Español").wait_for()
    player.context.set_offline(True)
    player.press("Español")
    expect(player.page.locator("#toasts")).to_contain_text("The server cannot be reached")
    player.context.set_offline(False)
    player.press("My games")
    expect(player.page.locator(".page p").first).to_contain_text("Nothing here yet")


def test_a_faulty_record_gets_its_line_and_true_cause_in_spanish(new_player):
    page = new_player(language="es").visit("/games").page
    for path, (line, cause) in IN_SPANISH.items():
        page.set_input_files("input[type=file]", path)
        expect(page.locator(".toast").last).to_contain_text(f"Línea {line}: {cause}")


def test_a_refusal_is_a_sentence_with_its_advice(new_player):
    page = new_player(language="es").visit("/t/" + "0" * 24).page
    expect(page.locator("body")).to_contain_text("Esa mesa no existe. Puede que se haya borrado.")


def test_a_new_language_is_one_folder(new_player, tmp_path, monkeypatch):
    package = tmp_path / "src" / "bonepile"
    shutil.copytree(Path(bonepile.__file__).parent, package)
    (package / "locales" / "pl").mkdir(exist_ok=True)
    for area, text in POLISH.items():
        (package / "locales" / "pl" / f"{area}.ftl").write_text(text, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")

    def python(*arguments):
        return subprocess.check_output([sys.executable, *arguments], encoding="utf-8")

    counts = (0, 1, 3, 5, 22)
    messages = [Message("plan-bots", count=count, levels="X") for count in counts]
    expected = ["bez komputera", "komputer: X", "3 komputery: X", "5 komputerów: X"]
    expected.append("22 komputery: X")
    program = "from bonepile.words import say\n"
    program += f"for count in {counts}: print(say('plan-bots', 'pl', count=count, levels='X'))"
    assert python("-c", program).splitlines() == expected

    record = tmp_path / "empty.bones"
    record.write_text("bonepile 1\ngame: draw\nplayers: 2\n")
    assert "Nie ma czego" in python("-m", "bonepile", "review", record, "--language", "pl")

    with Server(tmp_path) as server:
        player = new_player(url=server.url).visit()
        player.press("Polski")
        expect(player.button("Zagraj w Diominoes")).to_have_accessible_description(
            "3 komputery: 3 · Club"
        )
        expect(player.button("My games")).to_be_visible()  # in English, for want of Polish
        assert said_in_browser(player, messages) == expected
