"""Diominoes for the environments."""
