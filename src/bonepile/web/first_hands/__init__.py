"""A guided first hand for a game: `GAME.bones`, a record with notes in its comments."""
