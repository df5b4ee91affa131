"""Messages as values, and the choice of a language."""

import pickle
import subprocess
import sys

import pytest

from bonepile.rules.tiles import Tile
from bonepile.words import Listed, Message, choose_language, knows, say


def test_a_message_is_a_value_that_is_english_until_it_is_said():
    message = Message("language-name", tiles=Listed([Tile(6, 4), 3], "or"), you=True)
    assert pickle.loads(pickle.dumps(message)) in {message}
    assert (f"{message:>8}", message.say("es")) == (" English", "Español")
    assert message.as_json()["values"] == {
        "tiles": {"items": ["6-4", 3], "joint": "or"},
        "you": "yes",
    }
    with pytest.raises(AttributeError):
        message.key = "other"


def test_lists_are_joined_as_the_language_does():
    assert str(Listed([1, 2, 3000])) == "1, 2 and 3000"
    assert Listed([1, 2, Message("language-name")], "or").say("es") == "1, 2 o Español"


def test_an_unknown_message_is_a_fault():
    assert knows("language-name")
    assert not knows("language")
    with pytest.raises(LookupError):
        say("language", "es")


@pytest.mark.parametrize(
    ("name", "language"),
    [("es_MX.UTF-8", "es"), ("ES", "es"), ("xx:es:en", "es"), ("C", "en"), ("../es", "en")],
)
def test_a_language_is_chosen_by_name_or_by_the_locale(name, language, monkeypatch):
    assert choose_language(name) == language
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", name)
    assert choose_language() == language


def test_playing_moves_does_not_load_fluent():
    program = (
        "import sys, bonepile, bonepile.words; match = bonepile.new_match('draw');"
        "match.play(match.view(match.to_move).legal_moves[0]);"
        "sys.exit('fluent' in sys.modules or 'babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_script_that_asks_for_the_c_locale_gets_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    monkeypatch.setenv("LC_ALL", "C")
    assert choose_language() == "en"
