"""Playing on in Diominoes, from the search's guesses and by its look one throw ahead."""

from bisect import bisect
from collections import Counter
from functools import cache, cached_property
from itertools import accumulate

import numpy as np

from bonepile.bots.compiled import first_state
from bonepile.bots.continuing.default import Continuer
from bonepile.bots.default.guessing import before_hand_of
from bonepile.bots.diominoes.evidence import gather
from bonepile.bots.diominoes.guessing import first_guess, next_guess
from bonepile.bots.diominoes.kernel import TILE_INDEX, Position
from bonepile.bots.diominoes.lookahead import (
    AFTER_LENGTH,
    STOPPED,
    back_up,
    best_scrap,
    rank_scraps,
    resolve,
)
from bonepile.bots.diominoes.network import Workspace, clear_cache, network_for
from bonepile.bots.diominoes.positions import position_of_hand, position_of_view
from bonepile.bots.diominoes.trials import try_choices
from bonepile.bots.ladder import decision_seed
from bonepile.rules.chance import dice_odds
from bonepile.rules.diominoes.hand import DiominoesHand
from bonepile.rules.diominoes.moves import PASS, STOP, Lay, Scrap, Throw
from bonepile.rules.diominoes.view import DiominoesView
from bonepile.rules.frozen import replace
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Move, Outcome
from bonepile.rules.tiles import Tile, Tiles, in_order

_TILES = tuple(TILE_INDEX)
_GOLDEN = 0.6180339887498949
"""Its multiples spread evenly, so the seat's next throw shows each total about as its odds say."""


class DiominoesContinuer(Continuer):
    view: DiominoesView
    move_cost, choice_cost = 15, 50

    def __init__(self, view: DiominoesView, seed: int) -> None:
        super().__init__(view, seed)
        self._seat, self._guesses = view.seat or 0, 0
        self._guessed = position_of_view(view, self._seat)[0]
        self._evidence = gather(view, self._seat, self._guessed)
        self._state = first_guess(self._guessed, self._evidence, first_state(seed))
        self._first = self._replayed()
        self._space, self._after = Workspace.zeros(1)[0], Position.zeros(AFTER_LENGTH)
        self._looking = self._space, network_for(view.options.set), self._after

    def _replayed(self) -> Hand:
        """On the first guess. Later ones change only the tiles that are held."""
        view, guessed, scraps = self.view, self._guessed, Counter[int]()
        every_slot = (1 << view.options.tiles) - 1
        dealt = [_tiles_in(guessed, seat, every_slot) for seat in range(len(view.counts))]
        own = [move for seat, move, _ in view.events if seat == view.seat and move.hides_a_tile]
        dealt[self._seat] = [*view.hand, *(move.named_tiles[0] for move in own)]
        hand = before_hand_of(view).deal(list(map(tuple, dealt))).hand_in_play()
        for seat, move, outcome in view.events:
            if move == Scrap(None):
                move = Scrap(dealt[seat][self._evidence.gone[seat, scraps[seat]]])
                scraps[seat] += 1
            hand = hand.after(move, outcome)
        return hand

    def next_guess(self) -> Hand:
        self._state = next_guess(self._guessed, self._evidence, self._space, self._state)
        self._guesses += 1
        self._lots = {(self._seat, 0): self._guesses * _GOLDEN % 1}
        self.work += self.choice_cost * self.view.options.players
        return replace(self._first, held=tuple(map(self._held, range(len(self.view.counts)))))

    def _held(self, seat: int) -> Tiles:
        slots = int(self._guessed.held[seat])
        if slots.bit_count() > self.view.counts[seat]:  # it has scrapped on this throw
            slots ^= 1 << int(self._guessed.answers[seat])
        return in_order(_tiles_in(self._guessed, seat, slots))

    def restart(self) -> None:
        self._throws = Counter[int]()
        self._going: tuple[int, dict[int, Tile]] = -1, {}

    def rest_of_choice(self, move: Move) -> tuple[Move, ...]:
        if not isinstance(move, Lay) or len(move.tiles) == 1:
            return ()
        return (Scrap(max(move.tiles, key=self._worth_without.__getitem__)),)

    @cached_property
    def _worth_without(self) -> dict[Tile, float]:
        """From the same search as the scrap that a reason names."""
        found = try_choices(self.view, decision_seed(self.view, 0))
        worth = dict(zip(found.leaves, found.net_points.mean(0).tolist(), strict=True))
        return {tile: worth[slot] for slot, tile in enumerate(self.view.hand) if slot in worth}

    def choose(self, hand: Hand, legal: tuple[Move, ...]) -> Move:
        assert isinstance(hand, DiominoesHand)
        if hand.phase == "throw":
            dice = back_up(self._position(hand)[0], *self._looking)
            return STOP if dice == STOPPED else Throw(dice)
        if self._going[0] != hand.throws:
            self._going = hand.throws, self._tiles_to_go(hand)
        tile = self._going[1].get(hand.to_move)
        return next((move for move in legal if tile in move.named_tiles), PASS)

    def _tiles_to_go(self, hand: DiominoesHand) -> dict[int, Tile]:
        """On this throw, for each seat that makes the total."""
        position, pairs = self._position(hand)
        rank_scraps(position, *self._looking)
        for seat, slots in pairs.items():
            position.answers[seat] = best_scrap(self._space, seat, slots)
        resolve(position, hand.total, *self._looking, hand.total)
        gone = np.asarray(position.held) ^ np.asarray(self._after[hand.total].held)
        return {
            seat: tile
            for seat, slots in enumerate(gone.tolist())
            for tile in _tiles_in(position, seat, slots)
        }

    def _position(self, hand: DiominoesHand) -> tuple[Position, dict[int, int]]:
        positions, pairs = position_of_hand(hand)
        clear_cache(self._space)
        self.work += self.choice_cost * hand.options.players
        return positions[0], pairs

    def outcome(self, hand: Hand, move: Move) -> Outcome:
        """A seat's first throw, its second and so on have the same luck after either move."""
        if not isinstance(move, Throw):
            return None
        throw = hand.to_move, self._throws[hand.to_move]
        self._throws[hand.to_move] += 1
        throws, limits = _by_total(move.dice)
        return throws[bisect(limits, self._lots.setdefault(throw, self.random.random()))]


def _tiles_in(position: Position, seat: int, slots: int) -> list[Tile]:
    return [_TILES[position.tiles[seat, n]] for n in range(slots.bit_length()) if slots >> n & 1]


@cache
def _by_total(dice: int) -> tuple[list[tuple[int, ...]], list[float]]:
    """The throws, and the lots from 0 to 1 that divide each from the next."""
    odds = dice_odds(dice)
    throws = sorted(odds, key=sum)
    return throws, list(accumulate(odds[faces] for faces in throws[:-1]))
