import json
import subprocess
import sys

import pytest

import bonepile
from bonepile.cli.analyse import analyse
from bonepile.coach import grading, hint
from tests.records.stories import with_unknowns
from tests.support import dealt

pytestmark = pytest.mark.slow

MATCH = dealt("draw", "6-6 6-1 3-2", "6-3 5-5 4-0", moves="A play 6-6;B draw = 2-1;B play 6-3")


@pytest.fixture
def run(tmp_path):
    def run(record, *flags, command="analyse"):
        (tmp_path / "table.bones").write_text(record)
        words = [sys.executable, "-m", "bonepile", command, "table.bones", *flags]
        return subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_the_json_is_the_hint_for_the_whole_record(run):
    done = run(with_unknowns(MATCH, 0), "--json")
    assert (json.loads(done.stdout), done.stderr) == (hint(MATCH.view(0)), "")


def test_the_text_has_every_move_and_no_hidden_tile(run):
    text = run(bonepile.dumps(MATCH), "--language", "es").stdout
    assert "Consejo para A" in text
    assert all(str(move) in text for move in MATCH.view(0).legal_moves)
    assert "[5|5]" not in text


def test_a_refusal_names_the_line_and_other_commands_point_here(run):
    record = with_unknowns(MATCH, 0)
    impossible = run(record.replace("B play 6-3", "B play 6-1"))
    assert (impossible.returncode, impossible.stdout) == (1, "")
    assert '"B play 6-1 right" is impossible: A had 6-1 in the deal' in impossible.stderr
    assert f"line {len(record.splitlines())}" in impossible.stderr
    assert "bonepile analyse" in run(record, command="replay").stderr


def test_advice_with_no_simple_rule_says_what_is_likely_to_follow(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(grading, "accounting_for", lambda *_: None)
    moves = "A throw 1 = 6;A lay 5-6 0-0;B pass;A scrap 0-0"
    match = dealt("diominoes", "6-6 6-5 0-0", "4-4 4-3 5-5", moves=moves)
    (record := tmp_path / "table.bones").write_text(with_unknowns(match, 0))
    analyse.main([str(record)], standalone_mode=False)
    text = " ".join(capsys.readouterr().out.split())
    assert "No simple rule decides it" in text
    assert 'If "stop":' in text and "a failed throw loses A 4 points" in text
