"""Measuring players and rules: the arena, simulations and their reports."""
