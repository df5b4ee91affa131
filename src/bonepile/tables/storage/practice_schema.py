"""The part of the database that holds a player's puzzles, graded matches and drills."""
