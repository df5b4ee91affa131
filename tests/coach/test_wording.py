import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import bonepile
from bonepile.coach import story
from bonepile.coach.games import coaching
from bonepile.coach.wording import COMMON_PHRASES, percent, worded
from bonepile.rules.games import GAMES

SCRIPTS = Path(bonepile.__file__).parent / "web" / "static" / "coach"


@pytest.fixture(scope="module")
def browser_words(tmp_path_factory):
    if (node := shutil.which("node")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node is not installed")
    folder = shutil.copytree(SCRIPTS, tmp_path_factory.mktemp("words") / "coach")
    (folder / "package.json").write_text('{"type": "module"}')
    program = """Promise.all(["words", "reasons", "stories"].map((name) => import(`./${name}.js`)))
      .then((all) => ["en", "es"].map((id) => [id, Object.assign({}, ...all.map((w) => w[id]))]))
      .then((languages) => console.log(JSON.stringify(Object.fromEntries(languages))))"""
    return json.loads(subprocess.check_output([node, "-e", program], cwd=folder))


def test_the_browser_has_the_same_english(browser_words):
    tables = [COMMON_PHRASES, *(coaching(game).phrases for game in GAMES)]
    reasons = {f"reason.{code}": phrase for table in tables for code, phrase in table.items()}
    assert len(reasons) == sum(map(len, tables)), "two games use one code"
    stories = {f"story.{key}": phrase for key, phrase in story.PHRASES.items()}
    theirs = {
        code: text
        for code, text in browser_words["en"].items()
        if code.startswith(("reason.", "story.")) and not code.endswith(".you")
    }
    assert theirs == json.loads(json.dumps(reasons | stories))


def test_spanish_gives_the_same_facts(browser_words):
    en, es = browser_words["en"], browser_words["es"]
    assert en.keys() == es.keys()
    for code in en:
        placeholders = [set(re.findall(r"\{\w+\}", str(words[code]))) for words in (en, es)]
        said_by_the_verb = {"{side}"} if code.endswith(".you") else set()
        assert placeholders[0] - said_by_the_verb == placeholders[1], code


@pytest.mark.parametrize(("language", "you"), [("en", "your?s?"), ("es", "t[uúei]|tus|tuy[oa]s?")])
def test_a_reason_says_you_only_of_the_reader(browser_words, language, you):
    reasons = {k: str(v) for k, v in browser_words[language].items() if k.startswith("reason.")}
    for code, text in reasons.items():
        assert bool(re.search(rf"(?i)\b({you})\b", text)) == code.endswith(".you"), code
        assert ("{name}" in text) == (f"{code}.you" in reasons), code


def test_no_reason_compares_with_a_move_that_it_leaves_unnamed(browser_words):
    vague = re.compile("(?i)(the other|another) (play|throw|tile)|next best")
    assert [code for code, text in browser_words["en"].items() if vague.search(str(text))] == []


def test_no_reason_gives_an_average_that_could_be_taken_for_the_moves_cost(browser_words):
    assert not re.search(r"\{gain\}|(costs|loses) \{risk\}", str(browser_words["en"]))


def test_details_are_spelled_as_the_browser_spells_them():
    details = {"seat": 1, "count": 3, "totals": [2, 3, 12], "gain": 3.96, "risk": 0.26}
    reason = worded("x", ("", "{name}: {totals}, {gain}, {risk}"), details, ["Ada", "{Ben}"])
    assert reason["text"] == "{Ben}: 2, 3 and 12, 4, 0.3"


def test_only_certainty_is_all_or_nothing():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
