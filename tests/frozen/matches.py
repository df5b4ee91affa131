"""Seeded matches, through the documented API alone."""

import bonepile

GAMES = "draw", "diominoes"


def start(rules, seed):
    """`rules` is a game and its options, as in "draw players=3 drawing=none"."""
    game, *options = rules.split()
    return bonepile.new_match(game, seed=seed, **dict(each.split("=") for each in options))


def positions(match, *levels):
    """Every position of the match, the last included. The seats take the levels in turn."""
    bots = [bonepile.bot(levels[seat % len(levels)], seed=seat) for seat in range(8)]
    yield match
    while not match.over:
        match = match.play(bots[match.to_move].choose(match.view(match.to_move)))
        yield match


def played(rules, seed, *levels):
    *_, last = positions(start(rules, seed), *levels)
    return last
