"""Positions with one right move, made ahead by `python -m training.puzzles`."""

from bonepile.puzzles.collection import Puzzle, count, daily_number, puzzle
from bonepile.puzzles.explaining import explain, proof, theme_name

__all__ = ["Puzzle", "count", "daily_number", "explain", "proof", "puzzle", "theme_name"]
