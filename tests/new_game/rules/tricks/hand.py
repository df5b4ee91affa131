from dataclasses import dataclass, replace

from bonepile.rules.hand import Hand
from bonepile.rules.moves import Event, Move, unreadable
from bonepile.rules.options import Options, usual_set
from bonepile.rules.picture import Row
from bonepile.rules.tiles import Tile, full_set, read_tile, without
from bonepile.rules.view import View
from bonepile.words import Message


@dataclass(frozen=True, kw_only=True)
class TricksOptions(Options):
    game = "tricks"

    @classmethod
    def _fill_in(cls, chosen):
        chosen.setdefault("set", usual_set(chosen.setdefault("players", 2)))
        chosen.setdefault("tiles", 3)
        if chosen.keys().isdisjoint(cls.lengths):
            chosen["hands"] = 2


@dataclass(frozen=True, slots=True, repr=False)
class Show(Move):
    verb = "show"

    tile: Tile

    def __str__(self):
        return f"show {self.tile}"


@dataclass(frozen=True, repr=False)
class TricksView(View):
    def table_rows(self):
        return [Row(Message("tricks-row-shown"), tiles=[event.move.tile for event in self.events])]

    def table_data(self):
        return {"shown": [str(event.move.tile) for event in self.events]}


@dataclass(frozen=True, repr=False)
class TricksHand(Hand):
    @classmethod
    def start(cls, options, dealt, earlier, scores):
        return cls(**cls._before_any_move(options, dealt, earlier, options.first))

    @classmethod
    def every_move(cls, options):
        return [Show(tile) for tile in full_set(options.set)]

    def legal_moves(self):
        return tuple(map(Show, self.held[self.to_move]))

    def read_move(self, words):
        if len(words) != 2 or words[0] != "show":
            raise unreadable(words, ["show TILE"])
        return Show(read_tile(words[1]))

    def checked(self, move):
        self._require_held(move.tile)
        return move

    def outcome(self, move, chance):
        return None

    def read_outcome(self, move, words):
        return None

    def after(self, move, outcome):
        held = self._held_with(without(self.held[self.to_move], move.tile))
        events, points = self.events.plus(Event(self.to_move, move)), list(self.points)
        if len(events) % len(held) == 0:
            points[max([*events][-len(held) :], key=lambda event: event.move.tile.pips).seat] += 1
        ending = None if any(held) else "shown"
        hand = replace(self, held=held, events=events, points=tuple(points), ending=ending)
        return replace(hand, to_move=self._seat_after(self.to_move))

    def view(self, seat, standing):
        return TricksView(**self._known_to(seat, standing))
