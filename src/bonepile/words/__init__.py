"""Every sentence that a person reads, from the Fluent catalogues in `locales/`."""

from bonepile.words.catalogues import ENGLISH, choose_language, knows, languages
from bonepile.words.messages import Listed, Message, Words, game_message, in_language, say, say_json

__all__ = [
    "ENGLISH",
    "Listed",
    "Message",
    "Words",
    "choose_language",
    "game_message",
    "in_language",
    "knows",
    "languages",
    "say",
    "say_json",
]
