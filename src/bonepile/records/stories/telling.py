"""A story that one player tells move by move, and what they may say next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Self

from bonepile.records.errors import RecordError
from bonepile.records.stories.clues import opened_with
from bonepile.records.stories.explaining import match_of
from bonepile.records.stories.fitting import Fitter
from bonepile.records.stories.reading import read_event, read_story
from bonepile.records.stories.standing import standing_match
from bonepile.records.stories.story import (
    MOST_MOVES,
    UNKNOWN,
    Story,
    is_unknown,
    is_unseen_exit,
    tiles_shown,
)
from bonepile.records.text import Line
from bonepile.rules import frozen
from bonepile.rules.errors import IllegalMove, Refusal
from bonepile.rules.match import Match, Setup
from bonepile.rules.moves import Event, Move
from bonepile.rules.options import Options
from bonepile.rules.tiles import Tiles, in_order
from bonepile.rules.view import View
from bonepile.rules.words import SEAT_LETTERS
from bonepile.words import Message


@dataclass(frozen=True)
class Telling:
    """It holds what `seat` saw, and no more. Whatever asks for its `match` may be refused."""

    options: Options
    played: int
    """The number of earlier hands."""
    scores: tuple[int, ...]
    seat: int
    dealt: Tiles
    opener: int
    events: tuple[Event, ...] = ()

    @classmethod
    def of_record(cls, record: str | bytes) -> Self:
        """Told by the seat to move if all its tiles are given, or else by the first whose are."""
        story, match, deal_lines, _ = read_story(record)
        hand, before = match.all_hands()[-1], story.before
        seats = [match.to_move or 0, *range(match.options.players)]
        seat = next((each for each in seats if story.first_unknown(each) is None), None)
        if seat is None:
            raise RecordError(deal_lines[0], Message("record-nobody-known"))
        opener = story.events[0].seat if story.events else hand.to_move
        events = tuple(_as_seen_by(seat, event) for event in hand.events)
        played, dealt = len(before.finished), hand.dealt[seat]
        return cls(match.options, played, before.banked, seat, dealt, opener, events)

    @cached_property
    def story(self) -> Story:
        seats = range(self.options.players)
        if max(self.seat, self.opener) not in seats:
            letter = SEAT_LETTERS[max(self.seat, self.opener)]
            raise Refusal.of("no_such_seat", seat=letter, players=len(seats))
        before = standing_match(Setup.of(self.options), self.played, self.scores, self.opener)
        dealt = tuple(in_order(self.dealt) * (seat == self.seat) for seat in seats)
        story = Story(before, dealt, self.events, teller=self.seat)
        if not len(self.dealt) == len(set(self.dealt) & set(story.tiles)) == self.options.tiles:
            raise Refusal.of("bad_hand", count=self.options.tiles)
        if any(event.seat == self.seat and is_unknown(event) for event in self.events):
            raise IllegalMove.of("own_tile_unknown")
        if len(self.events) > MOST_MOVES:
            raise Refusal.of("too_large-story", most=MOST_MOVES)
        return story

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter(self.story)

    @cached_property
    def match(self) -> Match:
        """One way that it may have been. Its hidden tiles are guesses, and are shown to nobody."""
        if self.events or self.opener == self.seat:
            return match_of(self._fitter)
        if not (openings := self._openings()):
            own = opened_with(self.story.before, self.seat, self.dealt).hand_in_play()
            raise IllegalMove.of("not_opener-yours", tile=own.legal_moves()[0].named_tiles[0])
        # Where the deal decides who opens, the opener must be given a tile that does.
        dealt = list(self.story.dealt)
        dealt[self.opener] = openings[-1].named_tiles
        return match_of(Fitter(replace(self.story, dealt=tuple(dealt))))

    def view(self, step: int) -> View:
        """The teller's, after so many moves."""
        self._require(step)
        hand = self.match.all_hands()[-1]
        match = self.story.before.deal(hand.dealt)
        for _, move, outcome in islice(hand.events, step):
            following = match.after(move, outcome)
            if following.hand is None:
                # A finished hand shows everything, and its points depend on the guesses.
                covered = frozen.replace(
                    hand, ending=None, to_move=-1, points=match.hand_in_play().points
                )
                view = replace(match, hand=covered).view(self.seat)
                return frozen.replace(view, to_move=None)
            match = following
        return match.view(self.seat)

    @property
    def decisions(self) -> list[int]:
        """The steps after which the teller chose among several moves."""
        played = self.match.all_hands()[-1]
        hand, steps = self.story.before.deal(played.dealt).hand_in_play(), []
        for step, (seat, move, outcome) in enumerate(played.events[: len(self.events)]):
            if seat == self.seat and hand.legal_moves()[1:]:
                steps.append(step)
            hand = hand.after(move, outcome)
        return steps

    @property
    def unseen(self) -> Tiles:
        """The tiles that nobody has shown, any of which the teller might draw."""
        shown = {*self.dealt, *(tile for event in self.events for tile in tiles_shown(event))}
        return tuple(tile for tile in self.story.tiles if tile not in shown)

    def next_moves(self) -> Sequence[Move]:
        """The teller's legal moves, or those that the table allows another seat.

        Some of the latter may contradict an earlier move. `after` says which.
        """
        if (hand := self.match.hand) is None:
            return ()
        if hand.to_move == self.seat:
            return hand.legal_moves()
        if not self.events:
            return self._openings()
        own = {t for e in self.events if e.seat == hand.to_move for t in e.move.named_tiles}
        pool = in_order({*self.unseen, *own.difference(self._fitter.clues.gone)})
        alone = [move for tile in pool for move in hand.moves_if_holding((tile,))]
        if len(hand.held[hand.to_move]) > 1:
            alone = [move for move in alone if not move.named_tiles]
            alone[:0] = hand.moves_if_holding(pool)
        return list(dict.fromkeys(move.as_others_see() for move in alone))

    def _openings(self) -> list[Move]:
        """Another seat's, in the order of the tiles."""
        before, found = self.story.before, dict[Move, None]()
        spare = len(self.story.tiles) - self.options.players * self.options.tiles
        for tile in self.unseen:
            view = opened_with(before, self.opener, (tile,)).view(self.opener)
            higher = view.dealt_to_nobody
            if len(higher) <= spare and set(higher).isdisjoint(self.dealt):
                found |= dict.fromkeys(view.legal_moves)
        return list(found)

    def after(self, text: str) -> "Telling":
        """With the next move, as a record spells it. Another seat's draw needs no outcome."""
        if (hand := self.match.hand) is None:
            over = Message("impossible-over", where=self.story.where(len(self.events)))
            raise IllegalMove.of("impossible", why=over)
        if hand.to_move != self.seat and text in [str(m) for m in self.next_moves() if m.draws]:
            text = f"{text} = {UNKNOWN}"
        try:
            event = read_event(hand, Line(1, f"{SEAT_LETTERS[hand.to_move]} {text}"))
        except RecordError as error:
            raise IllegalMove.of("unreadable-told", why=error.cause) from None
        told = replace(self, events=(*self.events, _as_seen_by(self.seat, event)))
        # The rules may have filled in what the text left out, such as an end.
        spelled = _as_seen_by(self.seat, told.match.all_hands()[-1].events[-1])
        if told.events[-1] != spelled:
            told = replace(self, events=(*self.events, spelled))
        moves = told.next_moves()
        needs_no_telling = len(moves) == 1 and is_unseen_exit(moves[0])
        return told.after(str(moves[0])) if needs_no_telling else told

    def until(self, step: int) -> "Telling":
        self._require(step)
        return replace(self, events=self.events[:step])

    def _require(self, step: int) -> None:
        if not 0 <= step <= len(self.events):
            raise Refusal.of("bad_step", count=len(self.events))

    @property
    def step_to_undo_to(self) -> int | None:
        """Before the last move that the teller had to give."""
        given = [n for n, event in enumerate(self.events) if not is_unseen_exit(event.move)]
        return given[-1] if given else None


def _as_seen_by(seat: int, event: Event) -> Event:
    if event.seat == seat or not event.move.hides_a_tile:
        return event
    return Event(event.seat, event.move.as_others_see())
