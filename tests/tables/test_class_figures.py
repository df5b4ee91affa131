"""A class's names and figures, without a server."""

import pytest

from bonepile.rules.errors import Refusal
from bonepile.tables.classes.report import report, report_csv
from bonepile.tables.classes.sums import KeptAnswer
from bonepile.tables.model.first_names import first_name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Ana García", "Ana 3"),
        ("  ben", "Ben"),
        ("Jean-Luc Picard", "Jean-Luc"),
        ("zoe.smith@school.example", "Zoe"),
        ("Jose\u0301", "José"),
        ("=SUM(1)", "SUM"),
        ("प्रिया शर्मा", "प्रिया"),
    ],
)
def test_only_a_first_name_is_kept(typed, kept):
    assert first_name(typed, ["ANA", "Ana 2"]) == kept


@pytest.mark.parametrize("typed", ["", "123", "!!", "a" * 21])
def test_what_is_no_first_name_is_refused(typed):
    with pytest.raises(Refusal, match="type a first name"):
        first_name(typed)


def test_a_throw_counts_under_one_figure_and_pupils_are_in_the_order_of_names():
    throws = [
        (7, ["wrong", "wrong", "found"]),
        (9, ["missed", "found"]),  # a thrower who was told to look again
        (9, ["missed", "computer"]),
        (7, ["computer"]),
        (2, ["passed"]),
        (7, ["found"]),
    ]
    answers = [
        KeptAnswer(0, "table", 1, throw, str(place), total, kind)
        for throw, (total, kinds) in enumerate(throws)
        for place, kind in enumerate(kinds)
    ]
    made = report({0: "May 2", 1: "Zoe", 2: "Álvaro"}, answers)
    assert [(each["total"], each["troubled"], each["tried"]) for each in made["totals"]] == [
        (2, 0, 1),
        (7, 1, 2),
        (9, 2, 2),
    ]
    assert [each["total"] for each in made["pupils"][1]["trouble"]] == [9, 7]
    assert report_csv(made, "en").decode("utf-8-sig").splitlines()[1:] == [
        "Álvaro,0,0,0,0,0,0,0,0",
        "'May 2,2,2,2,1,1,0,1,2",
        "Zoe,0,0,0,0,0,0,0,0",
    ]
