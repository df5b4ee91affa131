"""Guesses at the hidden tiles of any game, from one seat's view and the rules alone.

A guess respects what the moves prove, and reads nothing into free choices. It is checked by playing
it through the rules, so it always gives the view that it was made from.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from bonepile.bots.default.placing import DEAL, Clues, Place, Placing, steps_after
from bonepile.rules.chance import Chance, whole_seed
from bonepile.rules.errors import IllegalMove
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match, Setup
from bonepile.rules.moves import Event, Move
from bonepile.rules.tiles import Tile, full_set
from bonepile.rules.view import View

_MOST_TRIES = 5000


def guess_match(view: View, seed: int | None = None) -> Match:
    """A match that gives this view, with the hidden tiles guessed and luck of its own to come."""
    return guesser(view).guess(Random(None if seed is None else whole_seed(seed)))


def before_hand_of(view: View) -> Match:
    """The view's match as it stood before the hand in play was dealt, without its chance."""
    if view.seat is None or view.to_move is None:
        raise IllegalMove("a guess needs a seat's view of a hand in play")
    match = Match(Setup.of(view.options, view.names), view.finished, (), None, Chance(b""))
    return replace(match, banked=match.before_hand(view.hand_number).banked)


class Guesser:
    """`pending` is a move that has been chosen and waits for chance: it must be legal too."""

    def __init__(self, view: View, pending: Move | None = None) -> None:
        self._view, self._pending, self._before = view, pending, before_hand_of(view)
        self._events = {DEAL << number: event for number, event in enumerate(view.events, 1)}
        own = [event for event in view.events if event.seat == view.seat]
        ever_held = set(view.hand).union(*(event.move.named_tiles for event in own))
        self._own_deal = tuple(ever_held.difference(e.outcome for e in own if e.move.draws))
        known = ever_held.union(view.options.set_aside(view.hand_number))
        self._clues = {
            tile: Clues(tile) for tile in full_set(view.options.set) if tile not in known
        }
        self._unseen_moves: dict[int, dict[Tile, Move]] = {}
        """For each step at which a tile left a hand unseen: the moves that it may have been."""
        self._places: list[Place] = []
        self._exits: list[int] = []
        for seat in range(view.options.players):
            if seat != view.seat:
                self._add_places(seat)
        self._exits += [0] * (len(self._clues) - len(self._places))
        self._places += [Place()] * (len(self._clues) - len(self._places))
        for tile in self._clues.keys() & view.dealt_to_nobody:
            self._clues[tile].lacked |= DEAL
        for placing in self._placings([0] * len(self._exits), Random(0)):
            if self._gather_clues(placing):
                break

    def guess(self, random: Random) -> Match:
        match = next(filter(None, map(self._played, self._placings(self._exits, random))))
        return replace(match, chance=Chance(random.randbytes(32)))

    def _add_places(self, seat: int) -> None:
        moves = {step: event.move for step, event in self._events.items() if event.seat == seat}
        steps = sum(moves) + (seat == self._view.to_move) * self._next_step
        places = [Place(seat, DEAL, steps | DEAL)] * self._view.options.tiles
        exits = []
        for step, move in moves.items():
            if move.draws:
                places.append(Place(seat, step, steps & steps_after(step)))
            elif move.hides_a_tile:
                exits.append(step)
            for tile in move.named_tiles:
                self._clues[tile].shown |= step
        self._places += places
        self._exits += exits + [0] * (len(places) - len(exits))

    @property
    def _next_step(self) -> int:
        return DEAL << len(self._events) + 1

    def _placings(self, exits: list[int], random: Random) -> Iterator[Placing]:
        """Some fail on what no clue says, such as that the hand is not yet blocked."""
        for _ in range(_MOST_TRIES):
            yield Placing(self._places, exits, list(self._clues.values()), random)
        raise ValueError("no guess at the hidden tiles gave this view")

    def _dealt(self, placing: Placing) -> tuple[Hand, dict[int, Event]]:
        """The hand before its first move, and the events with their drawn tiles."""
        dealt: list[list[Tile]] = [[] for _ in self._view.counts]
        events = dict(self._events)
        dealt[self._view.seat or 0] += self._own_deal
        for (seat, since, _), clues in zip(self._places, placing.tiles, strict=True):
            if since == DEAL:
                dealt[seat or 0].append(clues.tile)
            elif since:
                events[since] = events[since]._replace(outcome=clues.tile)
        return self._before.deal(list(map(tuple, dealt))).hand_in_play(), events

    def _gather_clues(self, placing: Placing) -> bool:
        """Ask the rules what each move proves. Returns whether it got to the end.

        That takes the table as it lay at each step. It does not depend on the tiles that nobody
        showed, so a placing serves even if those make some move illegal.
        """
        hand, events = self._dealt(placing)
        for step, (seat, move, outcome) in events.items():
            if hand.ending or hand.to_move != seat:
                return False
            if seat != self._view.seat and move.hides_a_tile and not move.draws:
                move = self._note_unseen_move(hand, move, step)
                hand = hand.after(move, outcome)
                continue
            self._note_lacks(hand, move, step)
            hand = hand.after(move, outcome)
            for tile in self._clues.keys() & set(move.named_tiles).difference(hand.held[seat]):
                self._clues[tile].gone = steps_after(step)
        if self._pending:
            self._note_lacks(hand, self._pending, self._next_step)
        return not self._pending or hand.to_move == self._view.to_move

    def _note_lacks(self, hand: Hand, move: Move, step: int) -> None:
        for tiles in hand.ruled_out_by(move) if hand.to_move != self._view.seat else ():
            match [self._clues.get(tile) for tile in tiles]:
                case [Clues() as alone]:
                    alone.lacked |= step
                case [Clues() as one, Clues() as other]:
                    one.not_with[other.tile] |= step
                    other.not_with[one.tile] |= step

    def _note_unseen_move(self, hand: Hand, seen: Move, step: int) -> Move:
        """Returns a move that it may have been."""
        moves = hand.moves_if_holding(tuple(self._clues))
        by_tile = {move.named_tiles[0]: move for move in moves if move.as_others_see() == seen}
        self._unseen_moves[step] = by_tile
        for tile in self._clues.keys() - by_tile.keys():
            self._clues[tile].kept |= step
        held = [tile for tile in hand.held[hand.to_move] if tile in by_tile]
        return by_tile[min(held, key=lambda tile: self._clues[tile].shown)]

    def _played(self, placing: Placing) -> Match | None:
        """The match, if every move was legal and it gives the view."""
        hand, events = self._dealt(placing)
        for step, clues in zip(placing.exits, placing.tiles, strict=True):
            if step:
                events[step] = events[step]._replace(move=self._unseen_moves[step][clues.tile])
        try:
            for seat, move, outcome in events.values():
                if hand.ending or hand.to_move != seat:
                    return None
                hand = hand.after(hand.checked(move), outcome)
            if self._pending:
                hand.checked(self._pending)
        except IllegalMove:
            return None
        match = replace(self._before, hand=hand)
        return match if match.view(self._view.seat) == self._view else None


guesser = lru_cache(maxsize=16)(Guesser)
"""Searches ask for many guesses from one view."""
