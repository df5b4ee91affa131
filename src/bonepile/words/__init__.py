"""Every sentence that a person reads, from the Fluent catalogues in `locales/`."""

from bonepile.words.catalogues import ENGLISH, choose_language, knows, languages
from bonepile.words.messages import Listed, Message, game_message, say

__all__ = [
    "ENGLISH",
    "Listed",
    "Message",
    "choose_language",
    "game_message",
    "knows",
    "languages",
    "say",
]
