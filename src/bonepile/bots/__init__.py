"""The computer players."""

from bonepile.bots.ladder import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
