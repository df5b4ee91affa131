"""The six numbered levels in the terminal."""

import json
import sys

import pytest

from bonepile.bots.ladder import LADDER
from tests.lab.commands import command  # noqa: F401

# ruff: noqa: F811


@pytest.fixture(autouse=True)
def nobody_types(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)


def test_a_seat_takes_a_number_or_a_name_and_its_level_is_told(command):
    status, out, _ = command("play draw --seats human,2,Casual,1")
    assert status == 0
    assert "Casual B and Casual C play at level 2 of 6." in out
    assert "Greedy D plays at level 1 of 6." in out
    assert "For another level" not in out


def test_somebody_who_chose_no_level_is_shown_how(command):
    out = command("play draw")[1]
    assert "Club B plays at level 3 of 6." in out and "--seats human,2" in out


def test_a_level_may_be_named_in_spanish(command):
    out = command("play draw --language es --seats human,aprendiz")[1]
    assert "Aprendiz B juega en el nivel 2 de 6." in out


@pytest.mark.parametrize("line", ["play --seats human,7", "play --seats human,0", "arena draw 1 7"])
def test_a_number_off_the_ladder_is_refused_with_those_on_it(command, line):
    status, _, err = command(line)
    assert status == 1 and "1 (greedy)" in err and "6 (expert)" in err


def test_the_help_describes_the_six_and_leaves_random_to_programs(command):
    out = command("play draw --help")[1]
    assert all(f"{number} {level.title()}" in out for number, level in enumerate(LADDER, 1))
    assert "Plays anything" not in out and "random, 1" not in out
    assert "random, 1" in " ".join(command("arena --help")[1].split())


def test_the_lab_takes_numbers_too(command):
    out = command("arena draw 2 random --matches 2 --hands 1 --jobs 1 --json")[1]
    assert [player["name"] for player in json.loads(out)["players"]] == ["casual", "random"]
