"""Finds languages and messages in `locales/`, without parsing a file."""

import locale
import os
import re
from functools import cache
from pathlib import Path

ENGLISH = "en"
LOCALES = Path(__file__).parent.with_name("locales")
_ENTRY_START = re.compile(r"^(?=(-?[A-Za-z][\w-]*) *=)", re.MULTILINE)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({path.parent.name for path in LOCALES.glob("*/*.ftl")}))


@cache
def areas() -> frozenset[str]:
    return frozenset(path.stem for path in (LOCALES / ENGLISH).glob("*.ftl"))


def choose_language(wanted: str | None = None) -> str:
    """The language nearest to a name such as `es_MX.UTF-8`, or to the user's locale."""
    known = {language.lower(): language for language in languages()}
    for name in (wanted or _user_locale()).split(":"):
        tag = re.split("[.@]", name)[0].replace("_", "-").lower()
        if language := known.get(tag) or known.get(tag.partition("-")[0]):
            return language
    return ENGLISH


def _user_locale() -> str:
    if os.environ.get("LC_ALL") in ("C", "POSIX"):  # how a script asks for English
        return ENGLISH
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    # Windows sets none of those, and has names such as "Spanish_Mexico".
    return locale.normalize((locale.setlocale(locale.LC_CTYPE) or "").partition("_")[0])


def page(name: str, language: str) -> str:
    """The Markdown of `NAME.md`, in English if the language lacks it."""
    path = LOCALES / language / f"{name}.md"
    return (path if path.exists() else LOCALES / ENGLISH / path.name).read_text(encoding="utf-8")


def knows(key: str) -> bool:
    return key in files_by_key(ENGLISH)


@cache
def files_by_key(language: str) -> dict[str, Path]:
    return {key: path for path in (LOCALES / language).glob("*.ftl") for key in sources(path)}


@cache
def sources(path: Path) -> dict[str, str]:
    """The text of each message and term of a file, by its id."""
    _, *parts = _ENTRY_START.split(path.read_text(encoding="utf-8-sig"))
    return dict(zip(parts[::2], parts[1::2], strict=True))
