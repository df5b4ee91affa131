"""What a player does between matches: puzzles, drills and looking at their progress."""
