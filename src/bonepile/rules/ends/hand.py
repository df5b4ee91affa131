"""A hand of a game that matches ends.

A game's rule book is a subclass. It must say who opens (`start`) and how a hand is settled
(`_closing_points`, and `explain` for its sum). It overrides the rules under "The usual rules" where
it differs, and what doubles or passes do to the table belongs to its `Layout`.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from operator import add
from typing import Any, ClassVar, Self

from bonepile.rules.chain import Chain
from bonepile.rules.chance import Chance
from bonepile.rules.ends.awards import Award
from bonepile.rules.ends.layout import Layout
from bonepile.rules.ends.moves import DRAW, PASS, Draw, Pass, Play, play, read_move, unknown_end
from bonepile.rules.ends.options import EndsOptions
from bonepile.rules.ends.view import EndsView
from bonepile.rules.errors import IllegalMove
from bonepile.rules.frozen import frozen, named_tuple, replace
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Event, Move, Outcome
from bonepile.rules.tiles import Tile, Tiles, full_set, in_order, read_tile, without
from bonepile.rules.view import Standing
from bonepile.rules.words import title_of
from bonepile.words import Listed


@frozen()
class EndsHand(Hand):
    view_type: ClassVar[type[EndsView]] = EndsView

    options: EndsOptions
    layout: Layout
    first_layout: Layout
    boneyard: frozenset[Tile]
    must_open: Tile | None
    """The tile that has to open the hand, unless the opener may choose."""
    banked: tuple[int, ...]
    """The scores before this hand."""
    awards: tuple[Award, ...]

    @classmethod
    def _opened_by(
        cls,
        opener: int | None,
        options: EndsOptions,
        dealt: tuple[Tiles, ...],
        earlier: "Chain[Any]",
        scores: tuple[int, ...],
        layout: Layout,
        **own_fields: object,
    ) -> Self:
        """The hand before its first move. With no opener, `opening_rank` picks the tile."""
        must_open = None
        if opener is None:
            must_open = max(chain(*dealt), key=options.opening_rank, default=None)
            opener = next((seat for seat, tiles in enumerate(dealt) if must_open in tiles), 0)
        hand = cls._before_any_move(options, dealt, earlier, opener)
        hand.layout = hand.first_layout = layout
        hand.boneyard = _whole(options.set).difference(options.set_aside(len(earlier) + 1), *dealt)
        hand.must_open = must_open
        hand.banked = scores
        hand.awards = ()
        for name, value in own_fields.items():
            setattr(hand, name, value)
        return hand.frozen()

    @classmethod
    def every_move(cls, options: Any) -> Sequence[Move]:
        ends = (*options.arm_names, None)
        return [*(play(tile, end) for end in ends for tile in full_set(options.set)), DRAW, PASS]

    @abstractmethod
    def _closing_points(self) -> tuple[int, ...]:
        """What each seat gets as the hand ends, beside the `points` scored during it."""

    # The usual rules

    def _may_draw(self, holding_a_match: bool) -> bool:
        if holding_a_match or not self.layout.arms:
            return False
        return self.options.drawable(len(self.boneyard)) > 0

    def _continued(self, event: Event) -> Self:
        """What else follows from the move just made: points scored in play, or another turn."""
        return self

    def _ending(self) -> str | None:
        if not all(self.held):
            return "out"
        return "blocked" if self.layout.arms and self._is_blocked() else None

    def _is_blocked(self) -> bool:
        if self.boneyard and self.options.drawable(len(self.boneyard)):
            return False
        for seat, tiles in enumerate(self.held):
            for arm in self.layout.open_to(seat):
                for tile in tiles:
                    if arm.number in tile:
                        return False
        return True

    # What follows from them

    def _awarded(self, seat: int, kind: str, points: int) -> Self:
        """With points for this seat's side, earned by the move just made."""
        side, award = self.options.side_of(seat), Award(len(self.events) - 1, seat, kind, points)
        totals = tuple(had + points * (each in side) for each, had in enumerate(self.points))
        return replace(self, points=totals, awards=(*self.awards, award))

    def _score_of(self, seat: int) -> int:
        """With what its side has scored in play."""
        return self.banked[seat] + self.scored_in_play(seat)

    def scored_in_play(self, seat: int) -> int:
        """By this seat's side."""
        side = self.options.side_of(seat)
        return sum([award.points for award in self.awards if award.seat in side])

    def legal_moves(self) -> tuple[Move, ...]:
        plays = self._plays()
        if self.boneyard and self._may_draw(holding_a_match=bool(plays)):
            return (*plays, DRAW)
        return plays or (PASS,)

    def _plays(self) -> tuple[Play, ...]:
        if not self.layout.arms:
            return self._openings()
        return self.layout.plays(self.to_move, self.held[self.to_move])

    def _openings(self) -> tuple[Play, ...]:
        held = self.held[self.to_move]
        return tuple([play(tile, None) for tile in held if self.must_open in (None, tile)])

    def read_move(self, words: list[str]) -> Move:
        return read_move(words, self.options.arm_names)

    def checked(self, move: Move) -> Move:
        match move:
            case Play():
                self._require_held(move.tile)
                return self._checked_join(move) if self.layout.arms else self._checked_opening(move)
            case Draw():
                if not self._may_draw(holding_a_match=bool(self._plays())):
                    raise self._why_not_draw()
            case Pass():
                self._check_pass()
            case _:
                game = title_of(self.options.game)
                raise IllegalMove.of("unreadable-foreign", move=move, game=game)
        return move

    def _checked_opening(self, move: Play) -> Play:
        if self.must_open not in (None, move.tile):
            raise IllegalMove.of("must_open", tile=self.must_open)
        if move.end is not None:
            raise IllegalMove.of("no_ends_yet", tile=move.tile)
        return move

    def _checked_join(self, move: Play) -> Play:
        tile, arms = move.tile, self.layout.open_to(self.to_move)
        for arm in arms:
            if arm.name == move.end and arm.number in tile:
                return move
        fitting = [arm for arm in arms if arm.number in tile]
        numbers = {arm.name: arm.number for arm in arms}
        if not fitting:
            raise IllegalMove.of("no_fit", tile=tile, ends=Listed(numbers.values()), **numbers)
        if move.end is None:
            if implied := self.layout.implied(fitting):
                return play(tile, implied.name)
            ends = Listed((arm.name for arm in fitting), "or")
            raise IllegalMove.of(
                "which_end-many" if arms[2:] else "which_end", tile=tile, ends=ends
            )
        if move.end not in self.options.arm_names:
            raise unknown_end(str(move.end), self.options.arm_names)
        if move.end not in numbers:
            raise IllegalMove.of("end_not_open", end=move.end)
        raise IllegalMove.of("wrong_end", tile=tile, end=move.end, number=numbers[move.end])

    def _why_not_draw(self) -> IllegalMove:
        if not self.layout.arms:
            return IllegalMove.of("draw_before_opening")
        if not self.boneyard:
            return IllegalMove.of("boneyard_empty")
        if not self.options.drawable(len(self.boneyard)):
            return IllegalMove.of("only_reserve", reserve=len(self.boneyard))
        if plays := self._plays():
            return IllegalMove.of("draw_not_needed", tile=plays[0].tile)
        return IllegalMove.of("cannot_draw")

    def _check_pass(self) -> None:
        if plays := self._plays():
            raise IllegalMove.of("must_play", tile=plays[0].tile)
        if self._may_draw(holding_a_match=False):
            raise IllegalMove.of("must_draw")

    def outcome(self, move: Move, chance: Chance) -> Outcome:
        if not move.draws:
            return None
        order = chance.shuffle(self.number, self.options.set)
        return next(filter(self.boneyard.__contains__, order))

    def odds(self, move: Move) -> Mapping[Outcome, float]:
        return dict.fromkeys(sorted(self.boneyard), 1 / len(self.boneyard)) if move.draws else {}

    def read_outcome(self, move: Move, words: list[str]) -> Outcome:
        if not isinstance(move, Draw):
            return None
        if len(words) != 1:
            raise IllegalMove.of("refused-no-drawn-tile")
        if (tile := read_tile(words[0])) not in self.boneyard:
            raise IllegalMove.of("refused-not-in-boneyard", tile=tile)
        return tile

    def after(self, move: Move, outcome: Outcome) -> Self:
        seat, held, draft = self.to_move, list(self.held), self._draft()
        draft.to_move = (seat + 1) % len(held)
        if isinstance(move, Play):
            held[seat] = without(held[seat], move.tile)
        elif isinstance(outcome, Tile):
            held[seat] = in_order((*held[seat], outcome))
            draft.boneyard, draft.to_move = self.boneyard - {outcome}, seat
        event = named_tuple(Event, (seat, move, outcome))
        draft.held, draft.events = tuple(held), self.events.plus(event)
        draft.layout = self.layout.after(move, seat)
        hand = draft.frozen()._continued(event)
        if ending := hand._ending():
            hand = replace(hand, ending=ending)
            return replace(hand, points=tuple(map(add, hand.points, hand._closing_points())))
        return hand

    def view(self, seat: int | None, standing: Standing) -> EndsView:
        view = self._known_to(seat, standing, self.view_type)
        view.layout = self.layout
        view.first_layout = self.first_layout
        view.boneyard = len(self.boneyard)
        view.highest_opens = self.must_open is not None
        view.awards = self.awards
        view.events_left_out = 0
        return view.frozen()


@cache
def _whole(highest: int) -> frozenset[Tile]:
    return frozenset(full_set(highest))
