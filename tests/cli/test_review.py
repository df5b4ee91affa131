import json
import os
import re
import subprocess
import sys

import pytest

import bonepile
from bonepile.coach import review
from tests.support import played_by

pytestmark = pytest.mark.slow

UNFINISHED = """A title, which moves every line down
bonepile 1
game: diominoes
players: 2
tiles: 3
name A: Ada \x1b[31m

hand
A deal 6-6 6-5 0-0
B deal 4-4 4-3 5-5
A throw 1 = 6
A lay 5-6 0-0   # a comment
B pass
A scrap 0-0
A throw 1 = 2
"""


@pytest.fixture
def run(tmp_path):
    def run(record, *flags):
        (tmp_path / "match.bones").write_text(record)
        command = [sys.executable, "-m", "bonepile", "review", "match.bones", *flags]
        env = os.environ | {"COLUMNS": "80"}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_two_processes_give_the_review_that_python_does(run):
    start = bonepile.new_match("diominoes", players=2, hands=3, seed=1)
    match = played_by(start, [bonepile.bot("club", 1)] * 2)
    expected, done = review(match), run(bonepile.dumps(match), "--json", "--jobs", "2")
    assert (json.loads(done.stdout), done.stderr) == (expected, "")


def test_an_unfinished_hand_is_graded_by_the_lines_of_the_file(run):
    text = run(UNFINISHED, "--seat", "a").stdout
    assert "Hand 1, unfinished" in text
    assert "Line 15, Ada ?[31m: throw 1 (blunder, costs " in text
    assert "Best: stop. Throwing one die would lose the 4 points 100% of the time," in text
    assert 'If "throw 1": Every time, a failed throw loses Ada' in text
    assert "--outlooks" not in text
    assert text.isascii() and "\x1b" not in text
    assert max(map(len, text.splitlines())) < 80


def test_it_says_how_to_get_the_outlooks_that_it_left_out(run):
    text = " ".join(run(UNFINISHED, "--outlooks", "0").stdout.split())
    assert f"add --outlooks {len(re.findall(r'[(](mistake|blunder),', text))}." in text


def test_it_speaks_spanish_but_its_json_does_not(run):
    text = " ".join(run(UNFINISHED, "--seat", "a", "--language", "es").stdout.split())
    assert re.search(r"Línea 15, Ada \S+ throw 1 \(error grave, cuesta \d+,\d en promedio\)", text)
    assert "Lo mejor es «stop». Al tirar un dado se perderían los 4 puntos el 100 %" in text
    assert "Tasa de error" in text
    assert "Con «stop»: En todos los casos, Ada" in text
    found = json.loads(run(UNFINISHED, "--json", "--language", "es", "--outlooks", "1").stdout)
    assert "Throwing one die" in found["decisions"][-1]["reason"]["text"]
    (outlook,) = found["outlooks"]
    assert (outlook["step"], outlook["moves"][0]["text"][:10]) == (4, "Every time")


def test_luck_and_the_margin_are_against_one_rival(run):
    start = bonepile.new_match("diominoes", players=3, hands=2, tiles=3, seed=1)
    match = played_by(start, [bonepile.bot("greedy", 1)] * 3)
    seat = match.scores.index(min(match.scores))
    record, winner = bonepile.dumps(match), "ABC"[match.winners[0]]
    assert "Lead" not in run(record, "--outlooks", "0").stdout
    text = run(record, "--seat", "ABC"[seat], "--all", "--outlooks", "0").stdout
    by_hand = re.findall(rf"Luck against {winner}: . (\S+)\.", text)
    found = re.search(r"Lead (\S+): luck (\S+), play (\S+), unexplained (\S+)\.", text)
    lead, luck, play, rest = map(int, found.groups())
    assert lead == luck + play + rest == min(match.scores) - max(match.scores)
    assert f"lost to {winner} by {-lead} points" in " ".join(text.split())
    assert len(by_hand) == 2 and sum(map(float, by_hand)) == pytest.approx(luck, abs=0.6)


def test_the_summary_leaves_out_the_unfinished_hand_that_the_story_does(run):
    start = bonepile.new_match("diominoes", players=2, hands=2, tiles=3, seed=1)
    match = played_by(start, [bonepile.bot("greedy", 1)] * 2)
    *_, (unfinished, _) = match.history()
    hands = [each["hand"] for each in review(unfinished)["decisions"] if each["seat"] == 0]
    summary = run(bonepile.dumps(unfinished), "--outlooks", "0").stdout.split(
        "Summary to the end of hand 1"
    )[1]
    assert 2 in hands and re.search(rf"Decisions +{hands.count(1)} ", summary)


def test_a_record_without_a_hand_has_nothing_to_review(run):
    done = run("bonepile 1\ngame: draw\n")
    assert (done.returncode, "nothing to review" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    ("record", "flags", "message"),
    [
        (UNFINISHED + "B stop\n", [], "match.bones, line 16"),
        (UNFINISHED, ["--seat", "C"], 'there is no seat "C": use A or B'),
    ],
)
def test_bad_input_gets_a_plain_message(run, record, flags, message):
    done = run(record, *flags)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr and "Traceback" not in done.stderr
