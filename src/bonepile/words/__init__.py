"""Every sentence that a person reads, from the Fluent catalogues in `locales/`."""

from bonepile.words.catalogues import ENGLISH, choose_language, knows, languages, page
from bonepile.words.messages import (
    Listed,
    Message,
    Words,
    game_message,
    in_language,
    joined,
    say,
    say_json,
)

__all__ = [
    "ENGLISH",
    "Listed",
    "Message",
    "Words",
    "choose_language",
    "game_message",
    "in_language",
    "joined",
    "knows",
    "languages",
    "page",
    "say",
    "say_json",
]
