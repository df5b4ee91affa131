import json
from itertools import combinations
from math import log10
from random import Random

import pytest

import bonepile
from bonepile.cli import arena_records
from bonepile.lab.ratings import TableScores, ratings
from tests.lab.commands import PLAYERS, untimed


def result(command, line):
    status, out, _ = command(f"arena {line} --seed 1 --json")
    assert status == 0
    return json.loads(out)


def sampled(true, seats, deals, random):
    """Deals whose matches all end alike, so that counting each match would overstate the sample."""
    tables = {}
    for table in combinations(range(len(true)), seats):
        for _ in range(deals):
            times = [random.expovariate(10 ** (true[bot] / 400)) for bot in table]
            one = TableScores.of([2 * seats * sum(own < t for t in times) for own in times])
            tables[table] = tables[table] + one if table in tables else one
    return tables


@pytest.mark.parametrize("seats", [2, 3])
def test_the_intervals_hold_the_true_ratings_as_often_as_they_claim(seats):
    true, random, held = [-150, -30, 30, 150], Random(1), []
    for _ in range(100):
        found = ratings(4, sampled(true, seats, 25, random))
        held += [each.low < value < each.high for each, value in zip(found, true, strict=True)]
    assert 0.92 < sum(held) / len(held) < 0.98


def test_a_clean_sweep_has_a_rating_and_bots_that_have_not_met_have_none():
    sweep = {(0, 1): sum([TableScores.of([4, 0])] * 49, TableScores.of([4, 0]))}
    best, worst = ratings(2, sweep)
    assert best.value - worst.value == pytest.approx(400 * log10(100.5 / 0.5))
    assert 0 < best.low < best.value
    assert ratings(3, sweep) == [None] * 3


def test_the_cross_table_agrees_with_the_records(command, tmp_path):
    bots = ["random", "greedy", "club"]
    line = f"draw {' '.join(bots)} --players 2 --matches 20 --target 50"
    found = result(command, f"{line} --jobs 1 --records {tmp_path / 'all'}")
    matches = [bonepile.loads(file.read_bytes()) for file in (tmp_path / "all").iterdir()]
    assert (found["matches"], found["tables"], len(matches)) == (60, 3, 60)
    for one, other in combinations(range(3), 2):
        met = [match for match in matches if {*match.names} == {bots[one], bots[other]}]
        won = sum(match.names[match.winners[0]] == bots[one] for match in met)
        assert found["cross_table"][one][other]["value"] == won / 20
        assert found["cross_table"][other][one]["value"] == pytest.approx(1 - won / 20)
    random, _, club = found["players"]
    assert club["rating"]["low"] > random["rating"]["high"]
    assert club["matches"] == 40

    out = command(f"arena {line} --seed 1 --jobs 1")[1]
    assert out.index("1 club") < out.index("3 random")
    assert out.isascii() and max(map(len, out.splitlines())) <= 80


@pytest.mark.slow
def test_workers_give_the_same_results_and_records(command, tmp_path):
    line = "arena fives random greedy casual club --players 3 --hands 1 --matches 6 --seed 1 --json"
    found = [
        untimed(command(line, "--jobs", jobs, "--records", tmp_path / f"{jobs}")[1])
        for jobs in (1, 2)
    ]
    files = [{file.name: file.read_text() for file in (tmp_path / j).iterdir()} for j in "12"]
    assert (found[0], files[0]) == (found[1], files[1])
    assert min(files[0]) == "match-01.bones" and len(files[0]) == 24


@pytest.mark.parametrize(
    ("line", "rows", "tables"),
    [
        ("draw random greedy club", 3, None),
        ("draw random greedy club --round-robin", 3, 3),
        ("draw random greedy club club --teams yes --players 4", 2, None),
        ("draw random greedy club club --teams yes --round-robin", 4, 6),
        ("partners random greedy casual club club", 5, 10),
    ],
)
def test_names_that_fill_one_table_sit_at_it(command, line, rows, tables):
    found = result(command, f"{line} --matches 1 --hands 1")
    assert (len(found["players"]), found.get("tables")) == (rows, tables)


@pytest.mark.slow
def test_a_forfeit_is_a_last_place_and_is_saved_with_the_rest(command, tmp_path):
    line = f"draw {PLAYERS}:Raises random greedy --players 2 --matches 2 --hands 1"
    found = result(command, f"{line} --records {tmp_path / 'all'}")
    assert [cell and cell["value"] for cell in found["cross_table"][0]] == [None, 0, 0]
    assert len([*tmp_path.rglob("*.bones")]) == 6
    status, out, _ = command("replay --json", found["forfeits"][0]["record"])
    assert (status, f"{PLAYERS}:Raises" in json.loads(out)["names"]) == (0, True)


def test_records_are_never_overwritten_or_silently_lost(command, tmp_path, monkeypatch):
    line = f"arena draw random greedy --matches 20 --hands 1 --json --records {tmp_path}"
    write = arena_records._write_new

    def after_another_run(path, record):
        if path.name == "match-03.bones":
            path.write_text("theirs")
        write(path, record)

    monkeypatch.setattr(arena_records, "_write_new", after_another_run)
    status, out, err = command(line)
    assert (status, json.loads(out)["matches"], json.loads(out)["complete"]) == (1, 2, False)
    assert "match-03.bones cannot be saved" in err
    assert "records of an earlier run" in command(line)[2]
    assert (tmp_path / "match-03.bones").read_text() == "theirs"


@pytest.mark.slow
def test_two_budgets_meet(command):
    players = result(command, "draw 6@.05 expert@0.50 --matches 2 --hands 1")["players"]
    assert [player["name"] for player in players] == ["expert@0.05", "expert@0.5"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("partners club club club", "add --round-robin"),
        ("draw club club --players 3 --round-robin", "name 3 to 32 bots"),
        ("train --players 6" + " club" * 14, "3,003 tables"),
        ("draw club club@2", "only the expert takes a budget"),
        ("draw club expert@", "a budget is a number"),
        ("draw club club --records README.md", "not a folder"),
    ],
)
def test_bad_input_is_refused_before_the_run(command, line, message):
    status, out, err = command(f"arena {line}")
    assert (status, out) == (1, "")
    assert message in err
