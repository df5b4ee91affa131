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
    program = 'import("./reasons.js").then(({en, es}) => console.log(JSON.stringify({en, es})))'
    return json.loads(subprocess.check_output([node, "-e", program], cwd=folder))


def test_the_browser_has_the_same_english(browser_words):
    tables = [COMMON_PHRASES, *(coaching(game).phrases for game in GAMES)]
    reasons = {f"reason.{code}": phrase for table in tables for code, phrase in table.items()}
    assert len(reasons) == sum(map(len, tables)), "two games use one code"
    theirs = {code: text for code, text in browser_words["en"].items() if not code.endswith(".you")}
    assert theirs == json.loads(json.dumps(reasons | story.PHRASES))


def test_spanish_gives_the_same_facts(browser_words):
    en, es = browser_words["en"], browser_words["es"]
    assert en.keys() == es.keys()
    for code in en:
        placeholders = [set(re.findall(r"\{\w+\}", str(words[code]))) for words in (en, es)]
        assert placeholders[0] == placeholders[1], code


def test_details_are_spelled_as_the_browser_spells_them():
    details = {"seat": 1, "count": 3, "totals": [2, 3, 12], "gain": 3.96, "risk": 0.26}
    reason = worded("x", ("", "{name}: {totals}, {gain}, {risk}"), details, ["Ada", "{Ben}"])
    assert reason["text"] == "{Ben}: 2, 3 and 12, 4, 0.3"


def test_only_certainty_is_all_or_nothing():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
