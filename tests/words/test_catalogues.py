"""The catalogues, against each other and against the source."""

import re
from collections import Counter
from functools import cache

import pytest
from fluent.syntax import ast, parse

from bonepile.bots import LEVELS
from bonepile.rules.games import GAMES
from bonepile.words import ENGLISH, game_message, knows, languages, say
from bonepile.words.catalogues import LOCALES, areas
from bonepile.words.compiling import compiled
from tests.words.patterns import sample_values, variables

SOURCE = "\n".join(
    path.read_text("utf-8")
    for kind in ("py", "js", "bones")
    for path in LOCALES.parent.rglob(f"*.{kind}")
)
TRANSLATIONS = [language for language in languages() if language != ENGLISH]


def text_of(language, area):
    return (LOCALES / language / f"{area}.ftl").read_text("utf-8")


def public(language, area):
    """Without the messages that are only parts of others, which are each language's own affair."""
    parts = set(re.findall(r"\{ *([\w-]+) *\}", text_of(language, area)))
    messages = compiled(language, area).items()
    return {key: each for key, each in messages if key not in parts or f'"{key}"' in SOURCE}


@pytest.mark.parametrize("language", languages())
def test_every_file_parses_and_no_id_stands_twice(language):
    entries = [
        entry
        for path in (LOCALES / language).glob("*.ftl")
        for entry in parse(path.read_text("utf-8")).body
    ]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    ids = Counter(entry.id.name for entry in entries if isinstance(entry, ast.Message))
    assert [key for key, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_files_ids_and_variables_of_english(language):
    assert {path.stem for path in (LOCALES / language).glob("*.ftl")} == areas()
    for area in areas():
        english, own = public(ENGLISH, area), public(language, area)
        assert own.keys() == english.keys(), area
        for key in english:
            # A story is told `$you`, though no English verb changes with it.
            spare = {"you"} if key.startswith("story-") else set()
            assert variables(own[key]) - spare == variables(english[key]) - spare, key


@pytest.mark.parametrize("language", languages())
def test_every_case_of_every_message_can_be_said(language):
    for area in areas():
        for key, pattern in compiled(language, area).items():
            for values in sample_values(pattern):
                assert say(key, language, **values).strip(), key


def test_every_id_that_the_source_names_exists():
    call = r"(?<![.\w])(?:(?:t|say|Message|told|refusalText)\(|about\([^,()]+,[^,]+,)\s*"
    ids = r'(?:[^()"`,]+\? )?"([\w-]+)"(?: : "([\w-]+)"| if [^()",]+ else "([\w-]+)")?\s*[,)]'
    used = {key for found in re.findall(call + ids, SOURCE) for key in found if key}
    assert len(used) > 200
    used |= {f"level-{level}-help" for level in LEVELS}
    used |= {
        f"error-{name}" for name in re.findall(r'(?:Error|Move|Refusal)\.of\(\s*"(.+?)"', SOURCE)
    }
    used |= {f"record-{name}" for name in re.findall(r'\.refusal\(\s*"(.+?)"', SOURCE)}
    for name, game in GAMES.items():
        used |= {f"{name}-name", f"{name}-pitch"}
        options = game.options.declared()
        used |= {game_message(name, f"option-{option}-help").key for option in options}
    assert sorted(key for key in used if not knows(key)) == []


def test_no_id_is_unused():
    """An id is written out, or fills a template of the source with words of the source."""
    words = {*re.findall(r"\w[\w-]*", SOURCE)}
    words |= {
        f"{name}-option-{option.name}-{value}"
        for name, game in GAMES.items()
        for option in game.options.declared().values()
        for value in option.spellings
    }
    hole = r"\$?\{[^{}]+\}"
    templates = {
        re.sub(hole, "(.+)", found).replace("reason.", "reason-")
        for found in re.findall(rf'(?:`|\bf")((?:[\w.-]|{hole})+)[`"]', SOURCE)
        if re.search(r"[a-z][.-]|-[a-z]", re.sub(hole, "", found))
    }
    templates |= {f"{game}-((?:option|typed|goal|end|level)-.+|task|hand-to)" for game in GAMES} | {
        r"help-(\w+)-(.+)"
    }

    @cache
    def is_made(key):
        fits = filter(None, (re.fullmatch(template, key) for template in templates))
        return key in words or any(all(map(is_made, fit.groups())) for fit in fits)

    assert not is_made("draw-prompt-for-nobody")
    assert [key for area in areas() for key in public(ENGLISH, area) if not is_made(key)] == []


def test_the_spanish_is_for_the_americas_and_spain_alike():
    regional = re.compile(
        r"(?i)\b(ordenador\w*|cas(a|an|ar|e|en)|cog[ei]\w*|coj[ao]n?|vosotr\w+|vuestr\w+|\w+[áé]is"
        r"|ficheros?|costes?|móvil(es)?|puls(a|ar|e)|cierre|añad\w+|bonificaci\w+)\b"
    )
    assert [found for area in areas() for found in regional.findall(text_of("es", area))] == []
