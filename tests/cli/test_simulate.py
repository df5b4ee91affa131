import csv
import json
import re

import pytest

from tests.lab.commands import PLAYERS, command, untimed  # noqa: F401

pytestmark = pytest.mark.slow

# ruff: noqa: F811


def result(command, line):
    status, out, err = command(f"simulate {line} --seed 1 --json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_json_has_what_the_contract_promises(command):
    found = result(command, "diominoes --deals 30001")
    assert (found["deals"], found["bot"], len(found["points"])) == (30001, "random", 4)
    assert found["seconds"] > 0
    assert sum(found["ends"].values()) == pytest.approx(1)
    first, *others = found["points"]
    assert found["opener_lead"]["value"] == pytest.approx(first - sum(others) / 3)
    assert found["opener_lead"]["low"] > 0


def test_one_core_and_two_agree_exactly(command):
    line = "simulate draw --deals 260000 --seed 2 --json --jobs"
    assert untimed(command(line, 1)[1]) == untimed(command(line, 2)[1])


def test_a_short_run_starts_no_workers(command, monkeypatch):
    monkeypatch.delattr("bonepile.lab.runner.pool")
    assert result(command, "draw --deals 50000")["complete"]


def test_a_long_run_moves_to_workers_and_loses_nothing(command, monkeypatch):
    line = "simulate draw --bot club --deals 60 --seed 2 --json"
    alone = untimed(command(line, "--jobs", 1)[1])
    monkeypatch.setattr("bonepile.lab.runner.cores", lambda: 2)
    monkeypatch.setattr("bonepile.lab.runner._SECONDS_A_TASK", 0.002)
    monkeypatch.setattr("bonepile.lab.runner._SECONDS_WORTH_A_POOL", 0)
    assert untimed(command(line)[1]) == alone


def test_the_rules_and_the_kernel_measure_the_same_things(command):
    # With no drawing, picking any legal move is what `random` does.
    line = "draw --drawing none --players 4 --teams yes"
    slow, fast = (
        result(command, f"{line} --bot {PLAYERS}:Seeded --deals 300"),
        result(command, line),
    )
    for key in ("opener_lead", "opener_wins", "ties", "moves", "best_score"):
        width = slow[key]["high"] - slow[key]["low"]
        assert slow[key]["value"] == pytest.approx(fast[key]["value"], abs=width)


@pytest.mark.parametrize(
    ("vary", "values"),
    [
        ("tiles=5..7,9", [5, 6, 7, 9]),
        ("closed", ["draw", "end"]),
        ("players=3,2,3", [3, 2]),
        ("tiles", [*range(2, 15)]),
    ],
)
def test_a_study_holds_what_each_value_gives_alone(command, vary, values):
    study = result(command, f"draw --deals 500 --vary {vary}")
    assert [each["value"] for each in study["results"]] == values
    alone = result(command, f"draw --deals 500 --{study['vary']} {values[-1]}")
    assert alone["moves"] == study["results"][-1]["moves"]


def test_a_wide_table_fits_a_terminal(command):
    _, out, _ = command("simulate draw --deals 2000 --vary players")
    assert out.isascii() and max(map(len, out.splitlines())) <= 80
    assert "Points of seat H" in out


@pytest.mark.parametrize("form", ["", "--json", "--csv -"])
def test_one_deal_is_enough(command, form):
    status, out, _ = command(f"simulate draw --deals 1 {form}")
    assert status == 0
    assert out and "nan" not in out.lower()


def test_csv_and_html_agree_with_json_and_keep_a_name_as_text(command, tmp_path, monkeypatch):
    name = "=1+<b>"
    (tmp_path / "plain.py").write_text(
        f"class Bot:\n def choose(self, view): return view.legal_moves[0]\n"
        f"globals()[{name!r}] = Bot"
    )
    (tmp_path / "=bot.py").write_text("from plain import *")
    monkeypatch.chdir(tmp_path)
    found = result(
        command, f"draw --bot =bot:{name} --deals 20 --vary players=2,3 --csv a.csv --html a.html"
    )
    rows = [*csv.DictReader((tmp_path / "a.csv").read_text().splitlines())]
    assert [(row["bot"], row["players"]) for row in rows] == [(f"'=bot:{name}", n) for n in "23"]
    moves = found["results"][1]["moves"]
    assert float(rows[1]["moves_low"]) == pytest.approx(moves["low"])
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 4
    assert f"{moves['value']:.2f}" in page
    assert "=1+&lt;b&gt;" in page
    assert not re.search(r'<script|<b>|src=|href="[^#]|url\([^#]', page)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--vary drawin=any", 'did you mean "drawing"'),
        ("--vary drawing=any,never", "drawing is any, needed or none"),
        ("--vary drawing=", "drawing is"),
        ("--vary tiles=9..5", "runs backwards"),
        ("--vary tiles=13..15", "deal at most 14"),
        ("--vary teams", "teams need four"),
        ("--csv same --html tests/../same", "a file each"),
        ("--vary target", "at most 20 values"),
        ("--vary tiles=5,6 --tiles 7", "both fixed and varied"),
        ("--vary lead --vary closed", "one option"),
        ("--bot clubb", 'did you mean "club"'),
        (f"--bot {PLAYERS}:Raises", "raised ValueError"),
        ("--html no/such/folder.html", "there is no folder"),
        ("--csv tests", "not a file"),
        ("--csv - --json", "either JSON or CSV"),
    ],
)
def test_bad_input_is_refused(command, line, message):
    status, out, err = command(f"simulate draw {line}")
    assert (status, out) == (1, "")
    assert message in err
