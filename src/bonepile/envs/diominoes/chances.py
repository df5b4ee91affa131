"""Chance in Diominoes, and guesses at its hidden tiles.

A guess says which tile of each pair was scrapped, and which tiles a player has never shown. The
rules prove two things: a tile laid again was kept, and a thrower who passed could not make the
total. The second ties tiles to one another, so a random walk looks for a guess that breaks none.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from math import exp
from random import Random

from bonepile.envs.chances import World
from bonepile.rules.diominoes.hand import DiominoesHand
from bonepile.rules.diominoes.moves import Lay, Pass, Scrap, Throw
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.moves import Move, Outcome
from bonepile.rules.tiles import Tile, Tiles, full_set

_STEPS_A_TILE = 12
_COLDNESS = 2.5
"""A step that breaks one more proof is taken one time in e to this power."""


def outcomes(options: DiominoesOptions) -> Sequence[Outcome]:
    return _all_throws(options.most_dice)


def odds(hand: DiominoesHand, move: Move) -> dict[Outcome, float]:
    return _throws(move.dice) if isinstance(move, Throw) else {}


def plain(outcome: Outcome) -> Outcome:
    return None if outcome is None else tuple(sorted(outcome))


@cache
def _all_throws(most_dice: int) -> Sequence[Outcome]:
    return [faces for dice in range(1, most_dice + 1) for faces in _throws(dice)]


@cache
def _throws(dice: int) -> dict[Outcome, float]:
    ways = Counter(map(plain, product(range(1, 7), repeat=dice)))
    return {faces: count / 6**dice for faces, count in ways.items()}


@dataclass
class _Holding:
    """A guess at one opponent's tiles."""

    pairs: list[Tiles] = field(default_factory=list)
    """Each that it laid, in order, with the tile that we take to be scrapped first."""
    scraps: int = 0
    failed: dict[int, int] = field(default_factory=dict)
    """By the number of its scraps at the time: a bit for each total that it could not make."""
    shown: set[Tile] = field(default_factory=set)
    never_shown: list[Tile] = field(default_factory=list)
    open_pairs: list[int] = field(default_factory=list)
    """Those of which either tile may have gone."""

    def faults(self) -> int:
        """Grows with the ways in which it could have made totals that it failed to make."""
        faults = 0
        for scraps, totals in self.failed.items():
            gone = {pair[0] for pair in self.pairs[:scraps]}
            hand = [*self.never_shown, *(self.shown - gone)]
            if len(hand) == 1:
                faults += totals >> hand[0].pips & 1
            ends = 0
            for high, low in hand:
                faults += (totals & (ends << high | ends << low)).bit_count()
                ends |= 1 << high | 1 << low
        return faults

    def turn_pair(self, number: int) -> None:
        self.pairs[number] = self.pairs[number][::-1]


def guess(view: DiominoesView, random: Random, pending: Move | None = None) -> World:
    holdings, own_scraps = _what_is_known(view)
    own = (*view.hand, *own_scraps)
    seen = set(own).union(*(holding.shown for holding in holdings.values()))
    spare = [tile for tile in full_set(view.options.set) if tile not in seen]
    random.shuffle(spare)
    for holding in holdings.values():
        holding.never_shown = [spare.pop() for _ in range(view.options.tiles - len(holding.shown))]
        for number in holding.open_pairs:
            if random.getrandbits(1):
                holding.turn_pair(number)
    _walk([*holdings.values(), _Holding(never_shown=spare)], random)
    dealt = {seat: (*holding.shown, *holding.never_shown) for seat, holding in holdings.items()}
    pairs = {seat: iter(holding.pairs) for seat, holding in holdings.items()}
    events = [
        event._replace(move=Scrap(next(pairs[event.seat])[0]))
        if event.move == Scrap(None)
        else event
        for event in view.events
    ]
    return World([dealt.get(seat, own) for seat in range(view.options.players)], events)


def _what_is_known(view: DiominoesView) -> tuple[dict[int, _Holding], list[Tile]]:
    holdings = {seat: _Holding() for seat in range(view.options.players)}
    own_scraps, thrower, total = [], 0, 0
    for seat, move, outcome in view.events:
        holding = holdings[seat]
        match move:
            case Throw():
                thrower, total = seat, sum(outcome or ())
            case Pass() if seat == thrower:
                holding.failed[holding.scraps] = holding.failed.get(holding.scraps, 0) | 1 << total
            case Lay(tiles):
                holding.pairs.append(tiles)
                holding.shown.update(tiles)
            case Scrap(tile):
                holding.scraps += 1
                own_scraps += [tile] if tile else []
    del holdings[view.seat or 0]
    for holding in holdings.values():
        for number, pair in enumerate(holding.pairs[: holding.scraps]):
            later = {tile for laid in holding.pairs[number + 1 :] for tile in laid}
            if pair[0] in later:
                holding.turn_pair(number)
            elif pair[1] not in later:
                holding.open_pairs.append(number)
    return holdings, own_scraps


def _walk(holdings: list[_Holding], random: Random) -> None:
    """Metropolis's walk, which spends equal time on all guesses without a fault."""
    faults = [holding.faults() for holding in holdings]
    places = [(who, i) for who, h in enumerate(holdings) for i in range(len(h.never_shown))]
    pairs = [(who, number) for who, h in enumerate(holdings) for number in h.open_pairs]
    choices = len(places) + len(pairs)

    def change(choice: int, partner: int) -> set[int]:
        """Whose tiles it changed. Doing it twice undoes it."""
        if choice >= len(places):
            who, number = pairs[choice - len(places)]
            holdings[who].turn_pair(number)
            return {who}
        (who, i), (other, j) = places[choice], places[partner % len(places)]
        ours, theirs = holdings[who].never_shown, holdings[other].never_shown
        ours[i], theirs[j] = theirs[j], ours[i]
        return {who, other}

    # Stopping at the first faultless guess would favour those that are nearly faulty.
    steps_left = _STEPS_A_TILE * choices if any(faults) else 0
    while steps_left or any(faults):
        step = random.randrange(choices), random.getrandbits(30)
        after = {who: holdings[who].faults() for who in change(*step)}
        worse = sum(count - faults[who] for who, count in after.items())
        if worse <= 0 or random.random() < exp(-_COLDNESS * worse):
            for who, count in after.items():
                faults[who] = count
        else:
            change(*step)
        steps_left = max(0, steps_left - 1) or (choices if any(faults) else 0)
