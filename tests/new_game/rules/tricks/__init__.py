"""Tricks: everyone shows a tile, and the heaviest scores. A game to try the docs with."""
