"""What the rules say that a story's moves prove about the hidden tiles.

They are asked with the hand as it stood under some placing. What they answer depends only on what
everybody saw, so it holds for every placing. A set of steps is a bit mask.
"""

from collections import defaultdict
from collections.abc import Sequence

from bonepile.records.stories.story import Story
from bonepile.rules.frozen import replace
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles

_USELESS = tuple(Tile(number, number) for number in range(100, 200))
"""Tiles of no set, which fit nothing and so forbid nothing."""


class Clues:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._first_unknown = [story.first_unknown(seat) for seat in range(len(story.dealt))]
        self.steps_known = 0
        self.lacked: dict[tuple[Tiles, ...], int] = defaultdict(int)
        """Single tiles and pairs, with the steps whose player cannot have held any of them."""
        self.gone: dict[Tile, int] = {}
        """The step at which a tile left a hand in the open."""
        self.exits: dict[int, dict[Tile, Move]] = {}
        """For each step at which a tile left unseen, the moves that it may have been."""
        self.keepers: dict[int, set[tuple[int, Tile]]] = {}
        """For the hand to go on after a step, one of these seats must hold its tile."""
        first = story.events[:1]
        opening = (
            opened_with(story.before, first[0].seat, first[0].move.named_tiles)
            if first
            else story.before.deal(story.dealt)
        )
        self.undealt = opening.view(opening.to_move).dealt_to_nobody

    def __len__(self) -> int:
        return self.steps_known + len(self.keepers)

    def is_open(self, seat: int, step: int) -> bool:
        """Whether the story gives every tile that the seat holds before this step."""
        first = self._first_unknown[seat]
        return first is None or step <= first

    def checked(self, hand: Hand, move: Move, step: int) -> Move:
        """As `Hand.checked`, but never refuses on account of a tile that was only guessed."""
        if self.is_open(hand.to_move, step):
            return hand.checked(move)
        held = list(hand.held)
        held[hand.to_move] = _padded(move.named_tiles, len(held[hand.to_move]))
        return replace(hand, held=tuple(held)).checked(move)

    def exits_of(self, hand: Hand, seen: Move, step: int) -> dict[Tile, Move]:
        if step not in self.exits:
            moves = hand.moves_if_holding(self._story.tiles)
            self.exits[step] = {m.named_tiles[0]: m for m in moves if m.as_others_see() == seen}
        return self.exits[step]

    def learn(self, hand: Hand, move: Move, step: int, after: Hand) -> None:
        if step <= self.steps_known:
            return
        self.steps_known = step
        if step in self.exits:
            return
        if not self.is_open(hand.to_move, step) and (lacked := hand.ruled_out_by(move)):
            self.lacked[tuple(lacked)] |= 1 << step
        for tile in set(move.named_tiles).difference(after.held[hand.to_move]):
            self.gone[tile] = step

    def learn_keepers(self, hand: Hand, move: Move, step: int) -> None:
        """The move ended this hand. Find the tiles with which it would not have."""
        if step in self.keepers:
            return
        self.keepers[step] = set()
        named = [move.named_tiles * (seat == hand.to_move) for seat in range(len(hand.held))]
        bare = [_padded(own, len(held)) for own, held in zip(named, hand.held, strict=True)]
        outcome = _USELESS[-1] if move.draws else self._story.events[step - 1].outcome
        for seat, own in enumerate(bare):
            for tile in self._story.tiles if own[len(named[seat]) :] else ():
                held = (*bare[:seat], (*own[:-1], tile), *bare[seat + 1 :])
                if replace(hand, held=held).after(move, outcome).ending is None:
                    self.keepers[step].add((seat, tile))


def opened_with(before: Match, seat: int, tiles: Tiles) -> Match:
    """The hand as it would start if nobody had been dealt anything but this seat these tiles."""
    return before.deal([tiles * (each == seat) for each in range(before.options.players)])


def _padded(tiles: Sequence[Tile], size: int) -> Tiles:
    return (*tiles, *_USELESS[: max(0, size - len(tiles))])
