"""Moves: people's, bots' and the clock's."""
