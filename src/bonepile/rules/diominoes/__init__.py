"""Diominoes: make the total of the dice with two tiles."""
