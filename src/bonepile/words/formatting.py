"""Says a message with Fluent. `static/lib/words.js` does the same in the browser."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from bonepile.words.catalogues import ENGLISH, files_by_key

_LONGEST_VALUE = 2000  # Fluent gives up on a sentence with a part of over 2,500 characters
_LIKE_SOUND = {"and": re.compile("(?i)i|hi(?![ae])"), "or": re.compile("(?i)h?o|8|11( |$)")}


def formatted(value: Any, language: str) -> str:
    if not isinstance(value, dict):
        return str(value)
    if "items" in value:
        items = [formatted(item, language) for item in value["items"]]
        return _joined(items, value["joint"], language)
    key = value["key"]
    bundle = _bundle(files_by_key(language).get(key) or files_by_key(ENGLISH)[key])
    pattern = bundle.get_message(key).value
    assert pattern is not None
    arguments = {name: _argument(each, language) for name, each in value["values"].items()}
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise LookupError(f"message {key} in {language}: {errors[0]}")
    return str(text)


def _joined(items: list[str], joint: str, language: str) -> str:
    tag = formatted({"key": "language-tag", "values": {}}, language).replace("-", "_")
    text = format_list(items, "or" if joint == "or" else "standard", tag)
    # Browsers respell Spanish "y" and "o" before a like sound, as in "7 u 8". Babel does not.
    if tag.partition("_")[0] == "es" and items[1:] and _LIKE_SOUND[joint].match(last := items[-1]):
        return f"{text[: -len(last) - 2]}{'u' if joint == 'or' else 'e'} {last}"
    return text


def _argument(value: Any, language: str) -> object:
    if isinstance(value, int | float):
        return fluent_number(value, useGrouping=False)
    text = formatted(value, language)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


@cache
def _bundle(path: Path) -> FluentBundle:
    """A message can refer only to those of its own file, so each file is read alone."""
    bundle = FluentBundle([path.parent.name], use_isolating=False)
    bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
