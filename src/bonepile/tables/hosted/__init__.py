"""Tournaments and classes, as the server keeps them.

A `Tournament` is an immutable value. `entry`, `access`, `evenings`, `rounds` and `results` have the
commands that change it. `TournamentCache` commits each change, and then updates the round's tables.
"""
