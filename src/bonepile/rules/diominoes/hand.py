"""A hand of Diominoes. Each throw goes through three phases: throw, answer, scrap."""

from collections.abc import Mapping, Sequence
from operator import add

from bonepile.rules.chain import Chain
from bonepile.rules.chance import Chance, dice_odds
from bonepile.rules.diominoes.moves import (
    PASS,
    STOP,
    THROWS,
    Lay,
    Pass,
    Scrap,
    Stop,
    Throw,
    read_move,
    shared_lay,
    shared_scrap,
)
from bonepile.rules.diominoes.options import DiominoesOptions
from bonepile.rules.diominoes.scoring import THROWER_POINTS, WORTH, Tally
from bonepile.rules.diominoes.totals import every_way, totals_of, ways_to_make
from bonepile.rules.diominoes.view import Answers, DiominoesView, Phase
from bonepile.rules.errors import IllegalMove
from bonepile.rules.frozen import frozen, replace
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Event, Move, Outcome
from bonepile.rules.tiles import Tile, Tiles, full_set, in_order, without
from bonepile.rules.view import Standing
from bonepile.words import Listed, Message

STALL_LIMIT = 200
_AN_ANSWER = Tally(answered=1)
_FACES = set("123456")


@frozen()
class DiominoesHand(Hand):
    options: DiominoesOptions
    scores_before: tuple[int, ...]
    tallies: tuple[Tally, ...]
    thrower: int
    phase: Phase
    throws: int
    dice: tuple[int, ...]
    answers: Answers
    run: int
    """Totals that the thrower has made this turn, whose points are still at risk."""
    misses: int

    @classmethod
    def start(
        cls,
        options: DiominoesOptions,
        dealt: tuple[Tiles, ...],
        earlier: "Chain[DiominoesHand]",
        scores: tuple[int, ...],
    ) -> "DiominoesHand":
        thrower = (options.first + len(earlier)) % options.players
        hand = cls._before_any_move(options, dealt, earlier, thrower)
        hand.scores_before = scores
        hand.tallies = (Tally(),) * options.players
        hand.thrower, hand.phase = thrower, "throw"
        hand.throws = hand.run = hand.misses = 0
        hand.dice = hand.answers = ()
        return hand.frozen()

    @classmethod
    def every_move(cls, options: DiominoesOptions) -> Sequence[Move]:
        # The dice give a lay its total, which does not tell one move from another.
        tiles = full_set(options.set)
        return [
            PASS,
            STOP,
            *map(Throw, range(1, options.most_dice + 1)),
            *map(Scrap, tiles),
            *(Lay((tile,), 0) for tile in tiles),
            *(Lay((high, low), 0) for place, high in enumerate(tiles) for low in tiles[:place]),
        ]

    @classmethod
    def most_points(cls, options: DiominoesOptions) -> int:
        return (THROWER_POINTS + options.players - 1) * options.tiles

    @classmethod
    def most_moves(cls, options: DiominoesOptions) -> int:
        throws = STALL_LIMIT * options.players * options.tiles
        return throws * 2 * (options.players + 1)

    @property
    def total(self) -> int:
        return sum(self.dice)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.phase == "throw":
            throws = THROWS[: self.options.most_dice]
            return (*throws, STOP) if self.run else throws
        if self.phase == "scrap":
            return tuple(map(shared_scrap, self._pairs()[self.to_move]))
        total = self.total
        lays = tuple([shared_lay(tiles, total) for tiles in self._ways()])
        return lays if lays and self.to_move == self.thrower else (*lays, PASS)

    def ruled_out_by(self, move: Move) -> Sequence[Tiles]:
        if move != PASS or self.to_move != self.thrower:
            return ()
        return every_way(self.total, self.options.set, min(2, len(self.held[self.to_move])))

    def turn_involving(self, seat: int) -> int | None:
        return self.thrower if seat == self.thrower or self.phase != "throw" else None

    def _ways(self) -> list[Tiles]:
        return ways_to_make(self.total, self.held[self.to_move])

    def _pairs(self) -> dict[int, Tiles]:
        """The pairs laid on this throw, in the order of the answers."""
        return {seat: lay.tiles for seat, lay in self.answers if lay and len(lay.tiles) == 2}

    def read_move(self, words: list[str]) -> Move:
        return read_move(words, self.total)

    def checked(self, move: Move) -> Move:
        match self.phase, move:
            case "throw", Throw(dice) if not 1 <= dice <= self.options.most_dice:
                raise IllegalMove.of("dice_count", most=self.options.most_dice)
            case "throw", Stop() if not self.run:
                raise IllegalMove.of("stop_too_soon")
            case "throw", Throw() | Stop():
                return move
            case "throw", _:
                raise IllegalMove.of("throw_first")
            case "answer", Lay(tiles):
                return self._checked_lay(in_order(tiles))
            case "answer", Pass() if self.to_move == self.thrower and self._ways():
                raise IllegalMove.of("must_make", total=self.total)
            case "answer", Pass():
                return move
            case "answer", _:
                raise IllegalMove.of("answer_first", total=self.total)
        first, second = pair = self._pairs()[self.to_move]
        if not isinstance(move, Scrap) or move.tile not in pair:
            raise IllegalMove.of("scrap_from_pair", first=first, second=second)
        return move

    def _checked_lay(self, tiles: Tiles) -> Lay:
        for tile in tiles:
            self._require_held(tile)
        if len(set(tiles)) != len(tiles) or len(tiles) != min(2, len(self.held[self.to_move])):
            raise IllegalMove.of("need_two")
        if self.total not in (totals := totals_of(tiles)):
            made = Listed(sorted(totals), "or")
            raise IllegalMove.of("wrong_total", tiles=Listed(tiles), totals=made, total=self.total)
        return Lay(tiles, self.total)

    def outcome(self, move: Move, chance: Chance) -> Outcome:
        if not isinstance(move, Throw):
            return None
        return chance.dice(self.number, self.throws + 1, move.dice)

    def odds(self, move: Move) -> Mapping[Outcome, float]:
        return dice_odds(move.dice) if isinstance(move, Throw) else {}

    def read_outcome(self, move: Move, words: list[str]) -> Outcome:
        if not isinstance(move, Throw):
            return None
        faces = "".join(words).split("+")
        if len(faces) != move.dice or not _FACES.issuperset(faces):
            example = Event(self.to_move, move, (6, 4, 1, 3)[: move.dice])
            raise IllegalMove.of("refused-faces", example=example)
        return tuple(map(int, faces))

    def after(self, move: Move, outcome: Outcome) -> "DiominoesHand":
        hand = replace(self, events=self.events.plus(Event(self.to_move, move, outcome)))
        match move:
            case Throw():
                dice = outcome or ()
                return replace(hand, phase="answer", throws=self.throws + 1, dice=dice, answers=())
            case Lay():
                return hand._answered(move)
            case Scrap(Tile() as tile):
                return hand._without(tile)._next_scrap(after=self.to_move)
            case Stop():
                return hand._banked()._next_throw()
        return hand._answered(None)

    def _answered(self, lay: Lay | None) -> "DiominoesHand":
        seat = self.to_move
        run = self.run if seat != self.thrower else self.run + 1 if lay else 0
        hand = replace(self, answers=(*self.answers, (seat, lay)), run=run)
        if lay and seat != self.thrower:
            hand = hand._credited(seat, _AN_ANSWER)
        if lay and len(lay.tiles) == 1:
            return hand._without(lay.tiles[0])._next_scrap()
        if len(hand.answers) == self.options.players:
            return hand._next_scrap()
        return replace(hand, to_move=self._seat_after(seat))

    def _next_scrap(self, after: int | None = None) -> "DiominoesHand":
        seats = list(self._pairs())
        waiting = seats if after is None else seats[seats.index(after) + 1 :]
        return replace(self, phase="scrap", to_move=waiting[0]) if waiting else self._throw_done()

    def _throw_done(self) -> "DiominoesHand":
        counts = [len(tiles) for tiles in self.held]
        if 0 in counts:
            out = self._banked()._credited(counts.index(0), Tally(bonus=sum(counts)))
            return replace(out, ending="out")
        if max(counts) == 1:
            return replace(self._banked(), ending="last-tiles")
        if any(lay for _, lay in self.answers):
            return replace(self, misses=0)._next_throw()
        if self.misses + 1 == STALL_LIMIT:
            return replace(self, ending="stalled")
        return replace(self, misses=self.misses + 1)._next_throw()

    def _next_throw(self) -> "DiominoesHand":
        """The thrower keeps the dice for as long as there are points at risk."""
        target = self.options.target
        if target is not None and max(map(add, self.scores_before, self.points)) >= target:
            return replace(self, ending="target")
        thrower = self.thrower if self.run else self._seat_after(self.thrower)
        return replace(self, phase="throw", thrower=thrower, to_move=thrower)

    def _without(self, tile: Tile) -> "DiominoesHand":
        return replace(self, held=self._held_with(without(self.held[self.to_move], tile)))

    def _banked(self) -> "DiominoesHand":
        return replace(self._credited(self.thrower, Tally(thrown=self.run)), run=0)

    def _credited(self, seat: int, gain: Tally) -> "DiominoesHand":
        tallies, points = list(self.tallies), list(self.points)
        tallies[seat] = Tally(*map(add, tallies[seat], gain))
        points[seat] = tallies[seat].points
        return replace(self, tallies=tuple(tallies), points=tuple(points))

    def view(self, seat: int | None, standing: Standing) -> DiominoesView:
        view = self._known_to(seat, standing, DiominoesView)
        view.phase = self.phase
        view.thrower = self.thrower
        view.dice = self.dice
        view.answers = self.answers
        view.at_risk = THROWER_POINTS * self.run
        view.misses = self.misses
        return view.frozen()

    def explain(self, names: Sequence[str]) -> list[Message]:
        return [tally.explain(names, seat) for seat, tally in enumerate(self.tallies)]

    def score_data(self) -> dict[str, object]:
        return {"tallies": [tally._asdict() for tally in self.tallies], "worth": dict(WORTH)}
