"""A match in which chance moves in the open, one numbered action at a time, as OpenSpiel needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from bonepile.bots.default.guessing import before_hand_of, guesser
from bonepile.envs.encodings import number_of
from bonepile.envs.episodes import Episode
from bonepile.envs.games import encoding
from bonepile.records.writer import dumps, event_line
from bonepile.rules.chance import Chance, dice_odds
from bonepile.rules.errors import IllegalMove
from bonepile.rules.match import Match, Setup
from bonepile.rules.moves import Event, Move, Outcome
from bonepile.rules.options import Options
from bonepile.rules.tiles import Tile, Tiles, full_set, in_order, spelled
from bonepile.rules.view import View
from bonepile.rules.words import SEAT_LETTERS


@dataclass(frozen=True, slots=True)
class Position:
    episode: Episode
    match: Match
    dealing: Tiles | None = ()
    """The tiles dealt so far, seat after seat. None unless a deal is under way."""
    pending: Move | None = None
    """A move that waits for chance."""

    @staticmethod
    def at_start(episode: Episode) -> "Position":
        return Position(episode, Match.undealt(Setup.of(episode.options), Chance(b"")))

    @staticmethod
    def before_hand_of(view: View) -> "Position":
        """The start of a one-hand episode, after the earlier hands of the view's match."""
        match = before_hand_of(view)
        return Position(Episode(view.options, first_by_lot=False, one_hand=True), match)

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    @property
    def options(self) -> Options:
        return self.episode.options

    @property
    def is_chance(self) -> bool:
        return self.dealing is not None or self.pending is not None

    @property
    def is_over(self) -> bool:
        return self.dealing is None and self.match.hand is None

    def legal_actions(self) -> list[int]:
        return sorted(map(encoding(self.options).action, self.match.hand_in_play().legal_moves()))

    def odds(self) -> list[tuple[int, float]]:
        """Chance's action is a tile's number, or a throw's place in `throws`."""
        if self.pending is None:
            left = self._to_deal(self.dealing or ())
            return [(number_of(tile), 1 / len(left)) for tile in left]
        odds, numbers = self.match.hand_in_play().odds(self.pending), self._outcomes(self.pending)
        return [(action, odds[each]) for action, each in enumerate(numbers) if each in odds]

    def after(self, action: int) -> "Position":
        """Raises IllegalMove unless the action is possible."""
        if self.is_chance and action not in dict(self.odds()):
            raise IllegalMove(f"chance cannot give {action} here")
        if self.dealing is not None:
            return self._dealt((*self.dealing, full_set(self.options.set)[action]))
        if self.pending is not None:
            return self._moved(self.pending, self._outcomes(self.pending)[action])
        hand = self.match.hand_in_play()
        move = hand.checked(encoding(self.options).move(action))
        if hand.odds(move):
            return Position(self.episode, self.match, None, move)
        return self._moved(move, None)

    def _outcomes(self, move: Move) -> Sequence[Outcome]:
        return full_set(self.options.set) if move.draws else throws(self.options.most_dice)

    def _to_deal(self, taken: Tiles) -> list[Tile]:
        out = {*taken, *self.options.set_aside(len(self.match.finished) + 1)}
        return [tile for tile in full_set(self.options.set) if tile not in out]

    def _dealt(self, dealt: Tiles) -> "Position":
        if len(dealt) < self.options.players * self.options.tiles:
            return Position(self.episode, self.match, dealt)
        hands = [self._share(dealt, seat) for seat in range(self.options.players)]
        return Position(self.episode, self.match.deal(hands), None)

    def _moved(self, move: Move, outcome: Outcome) -> "Position":
        match = self.match.after(move, outcome)
        deal_is_due = match.hand is None and not (self.episode.one_hand or match.over)
        return Position(self.episode, match, () if deal_is_due else None)

    def _share(self, dealt: Tiles, seat: int) -> Tiles:
        return dealt[seat * self.options.tiles :][: self.options.tiles]

    def actions_in_hand(self) -> int:
        """How many of the latest actions belong to the hand in play, or to its deal."""
        if (hand := self.match.hand) is None:
            return len(self.dealing or ())
        outcomes = sum(event.outcome is not None for event in hand.events)
        return sum(map(len, hand.dealt)) + len(hand.events) + outcomes + (self.pending is not None)

    def guessed_actions(self, seat: int, random: Random) -> list[int]:
        """Others in their stead, which this seat could not tell from the real ones."""
        if self.match.hand is not None:
            return guessed_actions(self.match.view(seat), random, self.pending)
        dealt = self.dealing or ()
        own = self._share(dealt, seat)
        others = random.sample(self._to_deal(own), len(dealt) - len(own))
        others[seat * self.options.tiles : seat * self.options.tiles] = own
        return [number_of(tile) for tile in others]

    def chance_text(self, action: int) -> str:
        if self.pending is None:
            return f"deal {full_set(self.options.set)[action]}"
        return str(Event(0, self.pending, self._outcomes(self.pending)[action]))

    def known_to(self, seat: int) -> str:
        """All that the seat has ever seen, in the words of a record."""
        lines = [f"seat {SEAT_LETTERS[seat]}"]
        for hand in self.match.finished:
            lines += [" / ".join(map(spelled, hand.dealt)), *map(event_line, hand.events)]
        if self.match.hand is not None:
            view = self.match.view(seat)
            lines += [f"holding {spelled(view.hand)}", *map(event_line, view.events)]
            lines.append(f"{SEAT_LETTERS[self.match.hand.to_move]} {self.pending or 'to move'}")
        elif self.dealing is not None:
            lines.append(self._deal_seen_by(seat, self.dealing))
        return "\n".join(lines)

    def seen_by(self, seat: int) -> str:
        """The table as it lies now."""
        if self.dealing is not None:
            return self._deal_seen_by(seat, self.dealing)
        return str(self.match.view(seat))

    def _deal_seen_by(self, seat: int, dealt: Tiles) -> str:
        return f"{len(dealt)} dealt, holding {spelled(in_order(self._share(dealt, seat)))}"

    def __str__(self) -> str:
        waiting = f"dealing {spelled(self.dealing)}" if self.dealing else self.pending
        return dumps(self.match) + (f"# {waiting}\n" if waiting else "")


def guessed_actions(view: View, random: Random, pending: Move | None = None) -> list[int]:
    """The actions of a hand, from its first tile, that would have given this view."""
    hand = guesser(view, pending).guess(random).hand_in_play()
    moves, dice = encoding(view.options), throws(view.options.most_dice)
    actions = [number_of(tile) for tiles in hand.dealt for tile in tiles]
    for _, move, outcome in hand.events:
        actions.append(moves.action(move))
        if isinstance(outcome, Tile):
            actions.append(number_of(outcome))
        elif outcome is not None:
            actions.append(dice.index(tuple(sorted(outcome))))
    return [*actions, moves.action(pending)] if pending else actions


@cache
def throws(most_dice: int) -> list[Outcome]:
    return [faces for dice in range(1, most_dice + 1) for faces in dice_odds(dice)]
