import re

import pytest

from bonepile.coach.wording import percent, reason_text, worded
from bonepile.words import say
from bonepile.words.catalogues import areas
from bonepile.words.compiling import browser_catalogue
from tests.words.patterns import sample_values

ENGLISH = browser_catalogue("en", sorted(areas()))["messages"]
REASONS = {key: pattern for key, pattern in ENGLISH.items() if key.startswith("reason-")}


@pytest.mark.parametrize(
    ("language", "you"), [("en", "your?s?"), ("es", r"t[uúei]s?|tuy\w+|\w+aste|podrías|termines")]
)
def test_a_reason_says_you_only_of_the_reader(language, you):
    for key, pattern in REASONS.items():
        for values in sample_values(pattern):
            text = say(key, language, **values)
            assert bool(re.search(rf"(?i)\b({you})\b", text)) == values.get("you", False), text


def test_no_reason_compares_with_a_move_that_it_leaves_unnamed():
    vague = re.compile("(?i)(the other|another) (play|throw|tile)|next best")
    assert [key for key, pattern in REASONS.items() if vague.search(str(pattern))] == []


def test_no_reason_gives_an_average_that_could_be_taken_for_the_moves_cost():
    assert not re.search(r"'var': 'gain'|(costs|loses) ', \{'var': 'risk'", str(REASONS))


def test_a_reason_is_said_again_from_its_code_and_details():
    details = {"seat": 1, "count": 2, "numbers": [2, 12]}
    assert worded("forces_pass", details, ["Ada", "{Ben}"])["text"] == (
        "It leaves 2 and 12 at the ends. Having passed on each before, {Ben} must pass again."
    )
    details = {"tile": "6-1", "other": "2-2", "dice": 2, "ways": 3.96, "instead": 0.26}
    reason = worded(
        "keeps_more_ways", details | {"preface": "reason.then_scrap", "scrap": "6-1"}, []
    )
    assert reason["text"].startswith("Then scrap 6-1. Without 6-1")
    assert reason["text"].endswith("number 4 on average. Without 2-2, 0.3.")
    assert reason_text(reason["code"], reason["details"], [], "es").endswith("Sin el 2-2, 0,3.")


def test_only_certainty_is_all_or_nothing():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
