"""Positions to try the Diominoes kernels on."""

import random

import bonepile
from bonepile.rules.tiles import full_set

EVERY_DEAL = [
    {"players": players, "set": highest, "tiles": tiles}
    for highest in (6, 9, 12)
    for players in range(2, 9)
    for tiles in range(2, 16)
    if players * tiles <= len(full_set(highest))
]
SOME_OPTIONS = [
    {"hands": 2},
    {"players": 2, "tiles": 10, "target": 30},
    {"players": 3, "tiles": 2, "rounds": 1},
    {"players": 5, "hands": 1},
    {"players": 8, "tiles": 11, "hands": 1},
    {"players": 2, "set": 12, "tiles": 15, "target": 40},
]


def random_play(seed, **options):
    """Each position of a match of random moves at which somebody is to move."""
    match, rng = bonepile.new_match("diominoes", seed=seed, **options), random.Random(seed)
    while not match.over:
        yield match
        match = match.play(rng.choice(match.hand.legal_moves()))


def recorded(*lines, **headers):
    """The match at the end of these lines of its first hand."""
    headers = {"players": sum(" deal " in line for line in lines), **headers}
    headers.setdefault("tiles", len(lines[0].split()) - 2)
    head = [f"{name}: {value}" for name, value in headers.items()]
    return bonepile.loads("\n".join(["bonepile 1", "game: diominoes", *head, "hand", *lines]))
