"""Matches for tests: any options, played at random, and with their secrets changed."""

import random
from dataclasses import replace
from itertools import islice

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import bonepile
from bonepile.rules.chain import Chain
from bonepile.rules.diominoes.moves import Lay, Scrap
from bonepile.rules.games import GAMES
from bonepile.rules.tiles import Tile, full_set, in_order

seeds = st.integers(0, 2**32)


def quick(examples):
    """Seeded Hypothesis settings."""
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def options(draw, game):
    """Any options that can be played, as keywords for `new_match`. The match is a short one."""
    kind = GAMES[game].options
    chosen = {
        name: draw(st.sampled_from(list(option.spellings.values())))
        for name, option in kind.declared().items()
        if name not in kind.lengths
    }
    if chosen.get("teams"):
        chosen["players"] = 4
    chosen["tiles"] = min(chosen["tiles"], len(full_set(chosen["set"])) // chosen["players"])
    chosen["first"] %= chosen["players"]
    length = draw(st.sampled_from(kind.lengths))
    chosen[length] = draw(st.integers(1, {"target": 40, "hands": 3, "rounds": 1}[length]))
    return chosen


def random_play(match, seed=0):
    """Every position of the match, played by any legal moves, drawing by choice included."""
    rng = random.Random(seed)
    yield match
    while not match.over:
        match = match.play(rng.choice(match.view(match.to_move).legal_moves))
        yield match


def some_position(game, chosen, seed, most_moves=60):
    """A position from early in a match, with a hand in play."""
    start = bonepile.new_match(game, seed=seed, **chosen)
    early = [match for match in islice(random_play(start, seed), most_moves) if not match.over]
    return random.Random(seed).choice(early)


def played_by(match, bots):
    while not match.over:
        match = match.play(bots[match.to_move].choose(match.view(match.to_move)))
    return match


def dealt(game, *hands, moves="", **headers):
    """A match from tiles and moves as text: dealt("draw", "6-6 1-0", "6-4 2-2", moves="A ...")."""
    headers = {"players": len(hands), "tiles": len(hands[0].split())} | headers
    lines = ["bonepile 1", f"game: {game}", *(f"{k}: {v}" for k, v in headers.items()), "hand"]
    lines += [f"{seat} deal {tiles}" for seat, tiles in zip("ABCDEFGH", hands, strict=False)]
    return bonepile.loads("\n".join([*lines, *moves.split(";")]))


def reshuffled(match, seat, seed=0):
    """The match with all that the seat (or with None, a spectator) cannot know changed."""
    rng, hand = random.Random(seed), match.hand
    known = set() if seat is None else {*hand.dealt[seat], *hand.held[seat]}
    for event in hand.events:
        known |= set(event.move.tiles) if isinstance(event.move, Lay) else set()
        known |= {event.move.tile} if event.move.verb == "play" else set()
    hidden = [tile for tile in full_set(match.options.set) if tile not in known]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(tiles):
        return in_order(swap.get(tile, tile) for tile in tiles)

    changes = {
        "dealt": tuple(map(swapped, hand.dealt)),
        "held": tuple(map(swapped, hand.held)),
        "events": Chain(
            event._replace(outcome=swap.get(event.outcome, event.outcome))
            if isinstance(event.outcome, Tile)
            else event
            for event in hand.events
        ),
    }
    if match.game == "draw":
        changes["boneyard"] = frozenset(swapped(hand.boneyard))
        changes["must_open"] = swap.get(hand.must_open, hand.must_open)
    hand = _with_other_scraps(replace(hand, **changes), seat, rng)
    return replace(match, hand=hand).resume(rng.getrandbits(32))


def _with_other_scraps(hand, seat, rng):
    """Where nothing since has told which tile of a pair went, perhaps it was the other."""
    events, held, laid_later = list(hand.events), list(hand.held), set()
    for place, event in reversed(list(enumerate(events))):
        if isinstance(event.move, Lay):
            laid_later |= set(event.move.tiles)
        elif isinstance(event.move, Scrap) and event.seat != seat:
            lay = next(e.move for e in reversed(events[:place]) if e.seat == event.seat)
            (kept,) = set(lay.tiles) - {event.move.tile}
            if kept not in laid_later and rng.random() < 0.5:
                events[place] = event._replace(move=Scrap(kept))
                held[event.seat] = in_order({*held[event.seat], event.move.tile} - {kept})
    return replace(hand, events=Chain(events), held=tuple(held))
