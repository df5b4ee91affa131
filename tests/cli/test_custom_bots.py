"""A user's own bot in the terminal, and on the server's command line."""

import io
import re
import shlex
import sys

import pytest

import bonepile
from tests.lab.commands import PLAYERS, command, program  # noqa: F401

# ruff: noqa: F811


@pytest.mark.slow
def test_after_a_fault_the_match_is_saved_and_goes_on(command, tmp_path, monkeypatch):
    save = tmp_path / "match.bones"
    monkeypatch.setattr(sys, "stdin", io.StringIO("1\n" * 200))
    seats = f"human,{PLAYERS}:Raises"
    status, out, err = command("play draw --hands 1 --seed 1 --seats", seats, "--save", save)
    assert status == 1
    assert err.startswith("bonepile: Raises B raised ValueError: no idea")
    assert shlex.split(out.splitlines()[-1])[-2:] == ["--seats", seats]
    assert PLAYERS not in save.read_text()
    assert "Name it again: --seats human,BOT" in command("play --resume", save)[2]

    seats = f"human,{program('notes', tmp_path / 'a, b.txt')}"
    assert command("play --resume", save, "--seats", seats)[0] == 0
    match = bonepile.loads(save.read_bytes())
    assert (match.over, match.names[1]) == (True, "program.py B")
    assert (tmp_path / "a, b.txt").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "limit"), [("human,{}", 2), ("human,{},human", 2), ("human,{}", 0.3)]
)
def test_the_last_move_is_shown_though_a_bot_stalls(command, monkeypatch, seats, limit):
    monkeypatch.setattr(sys, "stdin", io.StringIO("1\n" * 9))
    line = f"play draw --seed 1 --lead rotate --first A --time-limit {limit} --seats"
    out = command(line, seats.format(f"{PLAYERS}:Stuck"))[1]
    since_move = out.rpartition("> ")[2]
    assert since_move.count("A opens with") == 1
    assert ("Stuck B is thinking" in since_move) == (limit > 1)
    was_wiped = since_move.startswith("\n" * 10)
    assert was_wiped == (seats.count("human") > 1)


@pytest.mark.slow
def test_its_seed_does_not_give_away_the_deals(command, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("1\n" * 200))
    seats, save = f"human,{PLAYERS}:TellsItsSeed", tmp_path / "match.bones"
    err = command("play draw --seed 7 --seats", seats, "--save", save)[2]
    assert int(re.findall(r"seed (\d+)", err)[0]) > 2**32


def test_a_file_cannot_start_a_program(command, tmp_path):
    file, seats = tmp_path / "gift.bones", f"human,{program('notes', tmp_path / 'ran')}"
    record = bonepile.dumps(bonepile.new_match("draw", seed=1, first=1, lead="rotate"))
    file.write_text(record.replace("game: draw", f"game: draw\nx-seats: {seats}"))
    status, _, err = command("play --resume", file)
    assert (status, "a file never starts one" in err) == (1, True)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--bot mybot:Class", "--bot is NAME=BOT"),
        ("--bot <b>=a:B", "begins with a letter"),
        ("--bot Expert=a:B", "is taken"),
        ("--bot novato=a:B", "is taken"),
        ("--bot Ada=a:B --bot ada=c:D", "is taken"),
        ("--bot Ada=club", "takes module:Class"),
        ("--bot Ada=cmd:no-such-program", "there is no program"),
        ("--bot Ada=a:B " * 9, "up to 8 bots"),
    ],
)
def test_a_server_does_not_start_with_a_bad_bot(command, flags, message):
    status, out, err = command(f"serve --port 0 {flags}")
    assert (status, out) == (1, "")
    assert message in err


def test_a_bot_before_the_command_is_not_ignored(command):
    assert "come after serve" in command("--bot Ada=a:B serve --port 0")[2]
