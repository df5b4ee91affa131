"""The terminal in another language, and what stays English in any."""

import io
import json
import os
import re
import sys
from pathlib import Path

import pytest

import bonepile
from bonepile.cli.group import COMMANDS
from bonepile.rules.games import GAMES
from bonepile.rules.guide import guide
from bonepile.workers.pool import WorkerPool
from tests.lab.commands import command  # noqa: F401
from tests.records.faults import IN_SPANISH

# ruff: noqa: F811

RECORD = Path(__file__).parents[1] / "records" / "samples" / "v1-draw.bones"
ENGLISH = re.compile(r"(?i)\b(the|and|of|to|is|with|you|your|tiles?|points?|hand|player|wins)\b")


@pytest.fixture(autouse=True)
def spanish_locale(monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")


@pytest.mark.parametrize("game", ["draw", "diominoes"])
def test_a_whole_match_is_spanish_and_its_record_english(command, monkeypatch, tmp_path, game):
    typed = "ayuda\nmesa\njugadas\nxyz\n77\npasar 3\n" + "1\n" * 400
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    seats = "--seats human,greedy,random --hands 1 --seed 1 --save"
    status, out, _ = command(f"play {game} {seats}", tmp_path / "partida.bones")
    *lines, _where_saved = out.splitlines()
    assert status == 0 and re.fullmatch(r"(Gana|Empate entre) .* con \d+\.", lines[-1])
    assert ENGLISH.findall("\n".join(lines)) == []
    assert max(map(len, lines)) < 80
    for expected in ("en inglés", '"xyz" no es una jugada', "Jugador A", "Glotón B", "Marcador"):
        assert expected in out
    saved = bonepile.loads((tmp_path / "partida.bones").read_bytes())
    assert saved.names == ("Player A", "Greedy B", "Random C")
    assert "Glotón B" in command("replay", tmp_path / "partida.bones")[1]


def test_spanish_words_make_a_move_and_leave(command, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdin", io.StringIO("tirar dos dados\nsalir\n1\n"))
    command("play diominoes --first A --save", tmp_path / "partida.bones")
    (event,) = bonepile.loads((tmp_path / "partida.bones").read_bytes()).hand.events
    assert str(event.move) == "throw 2"


@pytest.mark.parametrize("path", IN_SPANISH, ids=lambda path: path.stem)
@pytest.mark.parametrize("name", ["replay", "verify"])
def test_a_faulty_record_gets_its_line_and_true_cause(command, name, path):
    status, _, err = command(name, path)
    assert status == 1
    assert "línea {}: {}".format(*IN_SPANISH[path]) in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play --players 9", 'el valor de players puede ser de 2 a 8, no "9"'),
        ("play --lead rotat", '¿quisiste decir "rotate"?'),
        ("play diominoes --teams yes", 'el juego Diominoes no tiene la opción "teams"'),
        ("replay nada.bones", "nada.bones: no existe ese archivo"),
        (f"verify {RECORD.relative_to(RECORD.parents[3])}", "el registro no incluye la prueba"),
        ("arena draw club club --time-limit 0", "--time-limit es un número de segundos"),
        ("rules draw --language fr", 'no existe el idioma "fr": usa en (English) o es (Español)'),
    ],
)
def test_bad_input_is_refused_in_spanish(command, line, cause):
    status, out, err = command(line)
    assert (status, out) == (1, "")
    assert cause in err


@pytest.mark.parametrize(
    "line", ["--language en rules draw", "rules --language=EN draw", "rules -h --language en_GB"]
)
def test_the_flag_overrules_the_locale_wherever_it_stands(command, line):
    status, out, _ = command(line)
    assert status == 0 and "Options" in out


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_is_spanish_and_leaves_no_flag_unexplained(command, name):
    out = " ".join(command(f"{name} --help")[1].split())
    assert out.startswith("Uso: bonepile") and "Opciones:" in out
    assert ENGLISH.findall(re.sub(r"--[\w-]+|\w+=[\w.,]+", "", out)) == []
    assert not re.search(r"--[\w-]+( [A-Z]+)? (--|-h,)(?!teams yes)", out)


@pytest.mark.parametrize("game", GAMES)
def test_the_rule_page_is_translated_line_for_line(game):
    english, spanish = guide(GAMES[game]), guide(GAMES[game], "es")
    assert "## Opciones" in spanish and "Por defecto" in spanish
    marks = re.compile(r"^(?:#+|-|\d\.) |`.+?`", re.MULTILINE)
    assert marks.findall(spanish) == marks.findall(english)


def test_json_and_pythons_own_text_stay_english(command):
    match = bonepile.loads(RECORD.read_bytes())
    assert json.loads(command("replay --json", RECORD)[1]) == match.summary()
    assert "Boneyard" in str(match)
    with pytest.raises(bonepile.IllegalMove, match="the match is over"):
        match.play("pass")


def test_a_review_says_in_spanish_what_became_of_its_worker(command, monkeypatch):
    submit = WorkerPool.submit
    monkeypatch.setattr(WorkerPool, "submit", lambda pool, *_: submit(pool, os._exit, 3))
    monkeypatch.setattr("bonepile.cli.review._PARTS_A_PROCESS", 1)
    status, _, err = command("review --jobs 2", RECORD)
    assert status == 1
    assert "un proceso del entrenador terminó con el código de salida 3" in err
