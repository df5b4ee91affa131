"""Decisions to coach, from matches under many rules."""

from itertools import islice, permutations
from pathlib import Path
from random import Random

import bonepile
from bonepile.coach.choosing import one_sided_points
from bonepile.coach.games import COACHINGS
from bonepile.coach.kinds import RETIRED
from bonepile.words.compiling import compiled
from tests.support import random_play

SAMPLES = Path(__file__).parent / "samples"


def decisions(game, seed, most_moves=400, **options):
    """Random play reaches odd hands; greedy play reaches the usual endings."""
    match = bonepile.new_match(game, seed=seed, **{"hands": 1} | options)
    positions = _greedy_play(match) if seed % 2 else random_play(match, seed)
    for position in islice(positions, most_moves):
        if not position.over and len(position.hand.legal_moves()) > 1:
            yield position


def under_random_options(game, seeds, most_moves=120, **choices):
    """Decisions from matches whose options are each drawn from these values.

    Even seeds are played at random, so that they stay the same when a bot changes.
    """
    for seed in seeds:
        random = Random(seed)
        chosen = {name: random.choice(values) for name, values in choices.items()}
        for table in [chosen.pop(name) for name in list(chosen) if isinstance(chosen[name], dict)]:
            chosen |= table  # options that go together
        yield from decisions(game, seed, most_moves, **{"hands": None} | chosen)


def _greedy_play(match):
    while not match.over:
        yield match
        match = match.play(bonepile.bot("greedy", 1).choose(match.view(match.to_move)))


def everything_said(match, most_moves=4):
    """Every point that the coach could make for any move against any other."""
    game, view = COACHINGS[match.game], match.view(match.to_move)
    moves = list(dict.fromkeys(game.plainest(view, move) for move in reversed(view.legal_moves)))
    for best, other in permutations(moves[:most_moves], 2):
        for code, details, _ in one_sided_points(view, best, other):
            yield best, other, (code, details)


def reasons_in(area):
    keys = compiled("en", area)
    return {key.removeprefix("reason-") for key in keys if key.startswith("reason-")} - RETIRED
