"""Fills in a message's pattern. `static/lib/words.js` does the same in the browser.

Babel knows the plurals, lists and numbers. It is slow to load, so it waits until one is needed.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from bonepile.words.catalogues import ENGLISH, files_by_key
from bonepile.words.compiling import pattern_of

_LIKE_SOUND = {"and": re.compile("(?i)i|hi(?![ae])"), "or": re.compile("(?i)h?o|8|11( |$)")}


def formatted(value: Any, language: str) -> str:
    if not isinstance(value, dict):
        return str(value)
    if "items" in value:
        items = [formatted(item, language) for item in value["items"]]
        return _joined(items, value["joint"], language)
    key = value["key"]
    written_in = language if key in files_by_key(language) else ENGLISH
    pattern = pattern_of(files_by_key(written_in)[key], key)
    return _filled(pattern, value["values"], language, written_in.replace("-", "_"))


def _filled(pattern: Any, values: Mapping[str, Any], language: str, locale: str) -> str:
    if isinstance(pattern, list):
        return "".join([_filled(part, values, language, locale) for part in pattern])
    if not isinstance(pattern, dict):
        return str(pattern)
    value = values[pattern["var"]]
    if cases := pattern.get("cases"):
        plural = _plural(value, locale) if isinstance(value, int | float) else None
        chosen = next((case for case in cases if case[0] in (value, plural)), None)
        return _filled((chosen or cases[pattern["else"]])[1], values, language, locale)
    if isinstance(value, float) or "format" in pattern:
        return _decimal(value, pattern.get("format", {}), locale)
    return formatted(value, language)


@lru_cache(maxsize=1024)
def _plural(number: float, locale: str) -> str:
    from babel import Locale

    return Locale.parse(locale).plural_form(int(number) if number % 1 == 0 else number)


def _decimal(number: float, options: Mapping[str, float], locale: str) -> str:
    from babel.numbers import format_decimal

    fewest = int(options.get("minimumFractionDigits", 0))
    most = int(options.get("maximumFractionDigits", max(fewest, 3)))
    return format_decimal(number, f"0.{'0' * fewest}{'#' * (most - fewest)}", locale)


def _joined(items: list[str], joint: str, language: str) -> str:
    from babel.lists import format_list

    tag = formatted({"key": "language-tag", "values": {}}, language).replace("-", "_")
    text = format_list(items, "or" if joint == "or" else "standard", tag)
    # Browsers respell Spanish "y" and "o" before a like sound, as in "7 u 8". Babel does not.
    if tag.partition("_")[0] == "es" and items[1:] and _LIKE_SOUND[joint].match(last := items[-1]):
        return f"{text[: -len(last) - 2]}{'u' if joint == 'or' else 'e'} {last}"
    return text
