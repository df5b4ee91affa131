"""Finds the first move of a story that cannot have happened, and says why in a player's words."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import product

from bonepile.records.stories.clues import opened_with
from bonepile.records.stories.fitting import Fitter
from bonepile.records.stories.placing import Supposed
from bonepile.records.stories.story import Impossible, is_unseen_exit, tiles_shown
from bonepile.rules.errors import IllegalMove
from bonepile.rules.frozen import replace
from bonepile.rules.games import GAMES
from bonepile.rules.hand import Hand
from bonepile.rules.match import Match
from bonepile.rules.tiles import Tile, Tiles, full_set
from bonepile.rules.words import SEAT_LETTERS
from bonepile.words import Listed, Message


def match_of(fitter: Fitter) -> Match:
    """One that fits the whole story, with its hand still in play if it can be.

    Raises Impossible, or TooHard.
    """
    story, length = fitter.story, len(fitter.story.events)
    if match := fitter.fit(length, going_on=True) or fitter.fit(length):
        return match
    if not length:
        raise IllegalMove.of("not_opener-higher")
    if not fitter.fit(length - 1):  # a story that is being tapped in goes wrong at its last move
        length = bisect_left(range(length - 1), True, 1, key=lambda n: not fitter.fit(n))
    raise Impossible(length, story.events[length - 1], _Explainer(fitter, length).why())


def _opens_by_tile(before: Match) -> bool:
    """Whether the deal decides who opens."""
    tiles = full_set(before.options.set)[:1]
    return all(opened_with(before, seat, tiles).to_move == seat for seat in (0, 1))


class _Explainer:
    """For the first step that is impossible."""

    def __init__(self, fitter: Fitter, step: int) -> None:
        self._fitter, self._story, self._clues = fitter, fitter.story, fitter.clues
        self._step, self._event = step, fitter.story.events[step - 1]
        self._seat = self._event.seat

    def why(self) -> Message:
        earlier = self._fitter.fit(self._step - 1, going_on=True)
        if earlier is None:
            return next(self._reasons_for_end())
        return next(self._reasons(earlier.hand_in_play()), self._about("impossible-anyhow"))

    def _reasons_for_end(self) -> Iterator[Message]:
        """A block that only follows from the clues is better told by the clue about this tile."""
        where = self._story.where(self._step - 1)
        if not self._clues.keepers.get(self._step - 1):
            yield Message("impossible-over", where=where)
        for tile, (step, lacked) in product(self._event.move.named_tiles, self._own_lacks()):
            if (tile,) in lacked and not self._drew_since(step):
                yield self._lacked(tile, step, lacked)
        yield Message("impossible-blocked-before", where=where)

    def _reasons(self, hand: Hand) -> Iterator[Message]:
        move = self._event.move
        if self._step == 1 and _opens_by_tile(self._story.before):
            yield from self._opening()
            own = (*self._story.dealt[self._seat], *move.named_tiles)
            hand = replace(
                opened_with(self._story.before, self._seat, own).hand_in_play(), held=hand.held
            )
        if hand.to_move != self._seat:
            due, seat = SEAT_LETTERS[hand.to_move], SEAT_LETTERS[self._seat]
            yield Message("record-out-of-turn", due=due, seat=seat)
        try:
            if not (is_unseen_exit(move) and self._clues.exits_of(hand, move, self._step)):
                move = self._clues.checked(hand, move, self._step)
        except IllegalMove as refusal:
            is_opening = self._step == 1 and refusal.code == "must_play"
            yield Message("impossible-no-opening") if is_opening else refusal.message
        for tile in tiles_shown(self._event):
            yield from self._elsewhere(tile)
        if isinstance(self._event.outcome, Tile):
            yield from self._not_in_boneyard(self._event.outcome)
        for tiles in (*((tile,) for tile in move.named_tiles), move.named_tiles):
            supposed = [Supposed(self._seat, tile, self._step) for tile in tiles]
            if tiles and not self._is_possible(*supposed):
                yield from self._cannot_hold(tiles)
        if not self._clues.is_open(self._seat, self._step) and (lacked := hand.ruled_out_by(move)):
            yield from self._must_hold(tuple(lacked))

    def _opening(self) -> Iterator[Message]:
        story, named = self._story, self._event.move.named_tiles
        if not named:
            yield Message("impossible-no-opening")
        for tile in named:
            yield from self._elsewhere(tile)
        known = story.before.deal(story.dealt)
        for move in known.hand_in_play().legal_moves():
            for tile in set(move.named_tiles).intersection(self._clues.undealt):
                yield self._about("impossible-higher", known.to_move, tile=tile, opened=named[0])
        if len(story.tiles) - len(self._clues.undealt) < known.options.tiles * len(story.dealt):
            yield Message("impossible-some-higher", tile=named[0])

    def _elsewhere(self, tile: Tile) -> Iterator[Message]:
        """The story itself has put the tile somewhere else."""
        story = self._story
        if tile.high > story.before.options.set:
            yield Message("record-outside-set", tile=tile, set=story.before.options.set)
        if tile not in story.tiles:
            yield Message("impossible-set-aside", tile=tile)
        if (gone := self._clues.gone.get(tile, self._step)) < self._step:
            yield Message("impossible-gone", tile=tile, where=story.where(gone))
        for seat, step in self._sightings(tile):
            if seat != self._seat or self._event.move.draws:
                yield self._about("impossible-had", seat, tile=tile, where=story.where(step))

    def _not_in_boneyard(self, tile: Tile) -> Iterator[Message]:
        seats = range(len(self._story.dealt))
        if not self._is_possible(*(Supposed(seat, tile, self._step, False) for seat in seats)):
            yield Message("impossible-not-in-boneyard", tile=tile)

    def _cannot_hold(self, tiles: Tiles) -> Iterator[Message]:
        story, tile = self._story, tiles[0]
        for step, lacked in self._own_lacks():
            if (tile,) in lacked and not tiles[1:]:
                yield self._lacked(tile, step, lacked)
            for pair in (pair for pair in lacked if pair[1:] and set(tiles) <= set(pair)):
                others = [other for other in pair if other not in tiles]
                if self._drew_since(step) or not all(self._surely_held(o, step) for o in others):
                    continue
                did = self._did(step, lacked)
                for other in others:
                    yield self._about("impossible-with", did=did, other=other, tile=tile)
                yield self._about("impossible-pair", did=did, tiles=Listed(pair))
        if tile in self._clues.undealt and not tiles[1:] and self._step > 1:
            opened, drew = story.events[0].move.named_tiles[0], self._drew_since(0)
            yield self._about("impossible-undealt", tile=tile, opened=opened, drew=drew)
        for step, moves in self._clues.exits.items():
            kept = [each for each in moves if each in tiles or self._is_shown_since(each, step)]
            if step < self._step and tile in moves and len(kept) == len(moves):
                yield self._about("impossible-left", tiles=Listed(moves), where=story.where(step))
        seen = [each for each in story.tiles if self._is_own(each)]
        draws = sum(story.events[step - 1].move.draws for step in self._own_steps())
        if len(seen) == story.before.options.tiles + draws and tile not in seen:
            yield self._about("impossible-all-known", tile=tile)
        yield self._about("impossible-no-room", tiles=Listed(tiles))

    def _lacked(self, tile: Tile, step: int, lacked: tuple[Tiles, ...]) -> Message:
        options, did = self._story.before.options, self._did(step, lacked)
        if self._total_at(step):
            return Message("impossible-last", did=did, tile=tile)
        if not any(move.draws for move in GAMES[options.game].hand.every_move(options)):
            return self._about("impossible-never-held", did=did, tile=tile)
        return self._about("impossible-lacked", did=did, tile=tile, drew=self._drew_since(step))

    def _must_hold(self, lacked: tuple[Tiles, ...]) -> Iterator[Message]:
        """The move says that its player lacks these, and that cannot be."""
        if self._clues.steps_known >= self._step and self._fitter.placed(self._step, 0):
            yield self._about("impossible-blocked")
        seen = {tile for tile in self._story.tiles if self._is_own(tile)}
        for tiles in lacked:
            if seen >= set(tiles) and all(self._surely_held(tile, self._step) for tile in tiles):
                yield self._about("impossible-holds", tiles=Listed(tiles))
        if numbers := self._numbers(lacked):
            yield self._about("impossible-holds-number", numbers=Listed(numbers, "or"))
        yield self._about("impossible-holds-some")

    def _own_lacks(self) -> list[tuple[int, tuple[Tiles, ...]]]:
        """The seat's latest earlier step for each thing that it has been shown to lack."""
        own = sum(1 << step for step in self._own_steps())
        lacks = [((steps & own).bit_length() - 1, t) for t, steps in self._clues.lacked.items()]
        return sorted((each for each in lacks if each[0] > 0), reverse=True)

    def _did(self, step: int, lacked: tuple[Tiles, ...]) -> Message:
        events, where = self._story.events[:step], self._story.where(step)
        if total := self._total_at(step):
            return self._about("told-failed", total=total, where=where)
        if not (numbers := self._numbers(lacked)):
            return self._about("told-moved", move=events[-1].move, where=where)
        return self._about(
            "told-lacked", verb=events[-1].move.verb, numbers=Listed(numbers), where=where
        )

    def _total_at(self, step: int) -> int:
        """Of the latest dice, or 0."""
        outcomes = (event.outcome for event in reversed(self._story.events[:step]))
        return sum(next((dice for dice in outcomes if type(dice) is tuple), ()))

    def _numbers(self, lacked: tuple[Tiles, ...]) -> list[int]:
        """Those of which every tile is lacked."""
        highest, alone = self._story.before.options.set, set(lacked)
        others = [tile for tile in full_set(highest) if (tile,) not in alone]
        return [n for n in range(highest, -1, -1) if not any(n in tile for tile in others)]

    def _own_steps(self) -> list[int]:
        events = self._story.events[: self._step - 1]
        return [step for step, event in enumerate(events, 1) if event.seat == self._seat]

    def _drew_since(self, step: int) -> bool:
        events = self._story.events
        return any(events[own - 1].move.draws for own in self._own_steps() if own >= step)

    def _sightings(self, tile: Tile) -> list[tuple[int, int]]:
        """Who is known to have had it before this move, and at which step."""
        events = enumerate(self._story.events[: self._step - 1], 1)
        dealt = [(seat, 0) for seat, tiles in enumerate(self._story.dealt) if tile in tiles]
        return dealt + [(event.seat, step) for step, event in events if tile in tiles_shown(event)]

    def _is_own(self, tile: Tile) -> bool:
        return any(seat == self._seat for seat, _ in self._sightings(tile))

    def _is_shown_since(self, tile: Tile, step: int) -> bool:
        return any(seen > step for _, seen in self._sightings(tile))

    def _surely_held(self, tile: Tile, step: int) -> bool:
        return self._is_own(tile) and not self._is_possible(Supposed(self._seat, tile, step, False))

    def _is_possible(self, *supposed: Supposed) -> bool:
        return self._fitter.placed(self._step - 1, self._step - 1, supposed) is not None

    def _about(self, key: str, seat: int | None = None, **values: object) -> Message:
        seat = self._seat if seat is None else seat
        return Message(key, name=SEAT_LETTERS[seat], you=seat == self._story.teller, **values)
