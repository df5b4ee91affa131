"""The terminal's language: the locale's, unless `--language` names another."""

from bonepile.words import ENGLISH, Message, Words, choose_language, in_language

_chosen = ENGLISH


def set_language(wanted: str | None) -> None:
    global _chosen
    _chosen = choose_language(wanted)


def language() -> str:
    return _chosen


def said(words: Words) -> str:
    return in_language(words, _chosen)


def say(key: str, /, **values: object) -> str:
    return said(Message(key, **values))
