"""`play`, `replay` and `rules`, run as a user runs them."""

import errno
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

import bonepile
from bonepile import coach
from bonepile.cli import output
from bonepile.cli.typed_moves import after_typed, understood
from tests.lab.commands import command  # noqa: F401
from tests.support import dealt, random_play

# ruff: noqa: F811

SAMPLES = Path(__file__).parents[1] / "records" / "samples"
COMMAND = [sys.executable, "-m", "bonepile"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BONEPILE_HOME", str(tmp_path))


def run(*arguments, typed="", **environment):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=120,
    )
    assert "Traceback" not in done.stderr
    return done


def saved(folder):
    (path,) = folder.rglob("*.bones")
    return bonepile.loads(path.read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_a_whole_match_through_a_pipe_on_an_ascii_terminal(game, tmp_path):
    done = run(
        "play", game, "--seed", 1, "--names", "Zoë", typed="1\n" * 900, PYTHONIOENCODING="ascii"
    )
    *lines, _where_saved = done.stdout.splitlines()
    assert saved(tmp_path).over
    assert lines[-1] == f"{saved(tmp_path).verdict}.".replace("ë", "?")
    assert max(map(len, lines)) < 80
    assert "\x1b" not in done.stdout


def test_a_mistyped_move_asks_again_and_help_and_rules_work_at_the_prompt(tmp_path):
    done = run(
        "play", "diominoes", "--first", "A", typed="thorw 2\nhelp\nrules\nthrow 9\nroll two\n"
    )
    for expected in (
        'did you mean "throw"',
        "the moves of this hand",
        "Chris Smyth",
        "1 to 2 dice",
    ):
        assert expected in done.stdout
    assert [str(event.move) for event in saved(tmp_path).hand.events] == ["throw 2"]


def test_leaving_and_resuming_gives_the_same_match_as_playing_straight_through(tmp_path):
    start = ("play", "draw", "--seats", "human,random,greedy", "--seed", 4, "--save")
    run(*start, tmp_path / "whole.bones", typed="1\n" * 900)
    left = run(*start, tmp_path / "part.bones", typed="1\n" * 9)
    assert left.returncode == 0
    assert f"bonepile play --resume {tmp_path / 'part.bones'} --seed 4" in left.stdout
    run("play", "--resume", tmp_path / "part.bones", "--seed", 4, typed="1\n" * 900)
    assert (tmp_path / "part.bones").read_text() == (tmp_path / "whole.bones").read_text()


def test_resuming_a_typed_record_leaves_it_as_it_was(tmp_path):
    typed = (
        "Sunday\nbonepile 1\ngame: draw\ntiles: 2\nhand\nA deal 6-6 1-0 # lucky\nB deal 6-1 2-0\n"
    )
    (tmp_path / "mine.txt").write_text(typed)
    run("play", "--resume", tmp_path / "mine.txt", typed="6-6\n")
    assert (tmp_path / "mine.txt").read_text() == typed
    assert len(saved(tmp_path).hand.events) == 2


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_leaves_cleanly(tmp_path):
    with subprocess.Popen(
        [*COMMAND, "play", "draw"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.stdout.read(1) not in (b">", b""):
            pass
        time.sleep(0.5)  # Python misses a signal in the instant between a prompt and its read
        process.send_signal(signal.SIGINT)
        process.wait(60)
        assert b"--resume" in process.stdout.read()
    assert process.returncode == 0
    assert not saved(tmp_path).over


def test_people_who_share_a_keyboard_never_see_each_others_tiles():
    seats = ("--seats", "human,human", "--names", "Ada,Bo", "--hands", 1)
    shown = run("play", "draw", *seats, "--seed", 2, typed="1\n" * 200, LINES="24").stdout
    screens = re.split(r"\n{24,}", shown)
    assert len(screens) > 6
    for screen in screens[:-1]:
        (owner,) = re.findall(r"Pass the keyboard to (\w+)", screen)
        assert set(re.findall(r"(\w+), [\w ]+> ", screen)) - {"then"} <= {owner}
        assert set(re.findall(r"(\w+) draws \d", screen)) <= {owner}
        assert screen.index("Pass the keyboard") < screen.index("Your hand")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2", "play 6-4 right"),
        ("64 l", "play 6-4 left"),
        ("4 6 on the right", "play 4-6 right"),
        ("p [6|1] r", "play 6-1 right"),
        ("61", "play 6-1"),
        ("D", "draw"),
    ],
)
def test_moves_may_be_typed_naturally(typed, meant):
    view = dealt("draw", "6-6 1-0", "6-4 6-1", moves="A play 6-6").view(1)
    assert understood(typed, view) == meant


@pytest.mark.parametrize("typed", ["6-4 3-1", "64 31", "lay 6 4, 3 1", "6-4 and 3-1"])
def test_a_pair_may_be_typed_naturally(typed):
    view = dealt("diominoes", "6-4 3-1", "5-5 1-0", moves="A throw 1 = 5").view(0)
    assert understood(typed, view) == "lay 6-4 3-1"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "drwa"], 'did you mean "draw"'),
        (["play", "draw", "--players", "9"], "players is 2 to 8"),
        (["play", "draw", "--rounds", "2"], 'no option "rounds"'),
        (["play", "draw", "--seats", "human,clob"], 'did you mean "club"'),
        (["play", "draw", "--seats", "human,club", "--players", "3"], "lists 2 players"),
        (["play", "draw", "--seats", "expert"], "lists every player"),
        (["play", "--seats", "human,human", "--names", "Al,Al"], "two people are called"),
        (["play", "--resume", "last"], "no unfinished match"),
        (["play", "--resume", SAMPLES / "v1-draw.bones"], "that match is over"),
        (["play", "draw", "--save", SAMPLES / "v1-draw.bones"], "already exists"),
        (["play", "draw", "--save", SAMPLES / "v1-draw.bones" / "x"], "v1-draw.bones"),
        (["replay", "missing.bones"], "missing.bones: No such file"),
        (["replay", __file__], "test_terminal.py, line 1: this is not a Bonepile record"),
    ],
)
def test_bad_input_gets_a_plain_message(command, arguments, cause):
    status, out, err = command("", *arguments)
    assert (status, out) == (1, "")
    assert cause in err


@pytest.mark.skipif(os.name == "nt", reason="makes a named pipe")
def test_a_save_never_takes_the_place_of_a_pipe(command, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "Not an ordinary file" in command("play draw --save", tmp_path / "pipe")[2]
    assert (tmp_path / "pipe").is_fifo()


def test_output_that_cannot_be_written_gets_a_plain_message(command, monkeypatch):
    def write(text):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys.stdout, "write", write)
    assert command("rules draw") == (1, "", "bonepile: No space left on device\n")


def test_the_last_unfinished_match_is_resumed_with_another_opponent(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)  # closed
    command("play diominoes --players 2 --names Ada")
    command("play draw --seats club,club --hands 1")
    status, out, _ = command("play --resume last --seats human,greedy")
    assert status == 0
    assert "Diominoes for 2" in out and "Ada" in out
    assert "Greedy B" in out and "Club B" not in out


@pytest.mark.slow
def test_a_hint_is_the_coachs(command, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdin", io.StringIO("hint\n"))
    _, out, _ = command("play diominoes --first A --seed 1")
    advice = coach.hint(saved(tmp_path).view(0))
    assert f"Hint: {advice['moves'][0]['move']}. {advice['reason']['text']}" in " ".join(
        out.split()
    )


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_colour_unless_it_is_unwanted(command, monkeypatch, no_colour):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n"))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_colour)
    _, out, _ = command("play draw --seats human,human")
    assert bool(re.search(r"\x1b\[\d+m\[\d\|\d\]", out)) != bool(no_colour)
    assert "Your hand" not in out[out.index("\x1b[3J") :]


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_replay_spells_out_each_sum_or_prints_the_summary(game):
    path = SAMPLES / f"v1-{game}.bones"
    match = bonepile.loads(path.read_bytes())
    assert json.loads(run("replay", path, "--json").stdout) == match.summary()
    shown = run("replay", path, "--moves").stdout
    assert all(f"= {max(hand.points)}." in shown for hand in match.finished)


def test_the_version_is_printed():
    assert run("--version").stdout == f"bonepile {bonepile.__version__}\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("repaly", 'did you mean "replay"'),
        ("replay", "Missing argument 'FILE'"),
        ("replay x --jsno", "Did you mean '--json'"),
        ("rules draw poker", "extra argument (poker)"),
        ("play --seed x", "'--seed': 'x' is not a valid integer"),
        ("arena draw club club --matches 0", "0 is not in the range"),
        ("review x --jobs 257", "257 is not in the range"),
    ],
)
def test_a_mistyped_command_line_gets_its_usage(command, line, words):
    status, out, err = command(line)
    assert (status, out) == (2, "")
    assert err.startswith("Usage: bonepile") and words in err


def test_ctrl_c_ends_any_command_quietly(command, monkeypatch):
    def write(text):
        raise KeyboardInterrupt

    monkeypatch.setattr(sys.stdout, "write", write)
    assert command("rules draw") == (130, "", "")


@pytest.mark.parametrize("arguments", [["--help"], ["replay", SAMPLES / "v1-draw.bones"]])
def test_starting_imports_nothing_heavy(arguments):
    done = run(*arguments, PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "click" in loaded
    assert not loaded & {
        "dask",
        "fastapi",
        "matplotlib",
        "numba",
        "numpy",
        "pydantic",
        "sqlalchemy",
    }


def test_the_windows_console_is_told_to_obey_the_codes_that_wipe_a_hand(monkeypatch):
    colorama = Mock()
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    monkeypatch.setattr(output, "sys", Mock(platform="win32"))
    output.prepare_streams()
    colorama.just_fix_windows_console.assert_called_once()


@pytest.mark.slow
def test_partners_need_no_number_of_players(tmp_path):
    run("play", "draw", "--teams", "yes")
    assert saved(tmp_path).options.players == 4


def first_turn():
    hands = "12-5 5-3 8-3 11-2", "12-1 2-1 7-7 9-4"
    return dealt("train", *hands, **{"name A": "Ada", "name B": "Tia Rosa"})


@pytest.mark.parametrize("typed", ["12-5 5-3 stop", "125, 35 done", "play 12 5 a play 5 3 A stop"])
def test_a_whole_first_turn_is_typed_in_one_line(typed):
    view = after_typed(first_turn(), typed).view(1)
    assert list(map(str, view.log())) == ["Ada lays 12-5 and 5-3 on their own train."]
    assert view.to_move == 1


def test_a_line_of_moves_keeps_to_one_turn_and_never_draws():
    later = after_typed(after_typed(first_turn(), "12-5 stop"), "12-1 stop")
    with pytest.raises(bonepile.IllegalMove, match="5-3 ends your turn"):
        after_typed(later, "5-3 8-3")
    with pytest.raises(bonepile.IllegalMove, match='"draw" is not a train'):
        after_typed(later, "5-3 draw")
    assert after_typed(dealt("train", "12-5 5-3", "2-1 3-1"), "12-5 5-3 stop").to_move == 1


@pytest.mark.parametrize(
    ("typed", "train"),
    [
        ("12-5 a", "A"),
        ("12-5 on my train", "A"),
        ("125 tia rosa", "B"),
        ("12-5 on Tia Rosa's train", "B"),
        ("12 5 m", "mexican"),
    ],
)
def test_a_train_is_typed_by_its_letter_or_its_owner(typed, train):
    assert understood(typed, first_turn().view(0)) == f"play 12-5 {train}"


@pytest.mark.parametrize(("name", "train"), [("Club B", "B"), ("M", "mexican")])
def test_a_name_may_end_in_its_letter_but_not_take_a_word_of_the_game(name, train):
    view = dealt("train", "12-5 1-1", "12-1 2-2", **{"name B": name}).view(0)
    assert understood(f"12-5 {name}", view) == f"play 12-5 {train}"


def test_the_table_says_which_double_must_be_covered_to_one_who_cannot():
    moves = "A play 12-5; A play 5-5; A stop; B play 12-9; B play 9-9; B stop"
    shown = str(dealt("train", "12-5 5-5 12-1", "12-9 9-9 3-2", moves=moves).view(0))
    assert "5-5 on train A must be covered before any other play." in shown


def test_the_table_of_a_rule_page_is_set_in_columns():
    assert "Double-six             7       5       3       3\n" in run("rules", "train").stdout


def test_each_of_nine_trains_keeps_to_a_line_and_shows_its_end():
    *_, match, _ = random_play(bonepile.new_match("train", seed=1, players=8, hands=1))
    view = match.view(None)
    lines = str(view).splitlines()[3:12]
    assert any("..." in line for line in lines)
    for line, arm in zip(lines, view.layout.arms, strict=True):
        assert len(line) < 80
        assert f"needs {arm.number} " in f"{line} "
        assert not arm.tiles or line.endswith("[{}|{}]".format(*arm.tiles[-1]))


def test_a_plan_is_shown_as_it_would_lie_and_can_be_typed_back(tmp_path):
    start = tmp_path / "start.txt"
    start.write_text(bonepile.dumps(first_turn()))
    typed = "plan\n12-5 8-3\n[12|5] [5|3] [3|8] stop\nquit\n"
    shown = run("play", "--resume", start, "--seats", "human,greedy", typed=typed).stdout
    plan = re.sub(r"\s+(For later turns\s+)?", " ", shown)
    assert "Planned [12|5] [5|3] [3|8] Spare [11|2] " in plan
    assert "you need 5.\nNothing in that line was played." in shown
    assert "Ada lays 12-5, 5-3 and 3-8 on their own train." in shown
