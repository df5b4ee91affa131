"""Guesses at the tiles of one seat, for the coach to count over."""

from collections import Counter

from bonepile.bots.draw.search import search
from bonepile.bots.ends.kernel import HIGH, LOW
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.tiles import Tile, Tiles


def likely_hands(view: DrawView, seat: int, seed: int, guesses: int) -> Counter[Tiles]:
    """How often the search guesses each hand."""
    guessing, unseen = search(view, seed), set(view.unseen)
    places = guessing.guess(guesses)[:, guessing.evidence.owners == seat]
    tiles = [Tile(*ends) for ends in zip(HIGH.tolist(), LOW.tolist(), strict=True)]
    return Counter(
        tuple(sorted(unseen.intersection(map(tiles.__getitem__, row)))) for row in places.tolist()
    )
