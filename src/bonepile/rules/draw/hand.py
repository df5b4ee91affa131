"""A hand of Draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

from bonepile.rules.chain import Chain
from bonepile.rules.chance import Chance
from bonepile.rules.draw.moves import (
    DRAW,
    ENDS,
    PASS,
    Draw,
    Pass,
    Play,
    play,
    read_move,
    unknown_end,
)
from bonepile.rules.draw.options import DrawOptions
from bonepile.rules.draw.scoring import score, winning_seat
from bonepile.rules.draw.view import DrawView, Line, joined, open_ends
from bonepile.rules.errors import IllegalMove
from bonepile.rules.frozen import assembled, replace
from bonepile.rules.hand import Hand
from bonepile.rules.moves import Event, Move, Outcome
from bonepile.rules.tiles import Tile, Tiles, full_set, in_order, read_tile, without
from bonepile.rules.view import Standing


def opening_rank(tile: Tile) -> tuple[bool, int, int]:
    """Any double opens before any other tile; then weight decides, and then the higher end."""
    return tile.is_double, tile.pips, tile.high


@dataclass(frozen=True, repr=False)
class DrawHand(Hand):
    options: DrawOptions
    line: Line
    boneyard: frozenset[Tile]
    must_open: Tile | None
    """The tile that has to open the hand, unless the opener may choose."""

    @classmethod
    def start(
        cls,
        options: DrawOptions,
        dealt: tuple[Tiles, ...],
        earlier: "Chain[DrawHand]",
        scores: tuple[int, ...],
    ) -> "DrawHand":
        opener, must_open = _chosen_opener(options, earlier), None
        if opener is None:
            must_open = max(chain(*dealt), key=opening_rank, default=None)
            opener = next((seat for seat, tiles in enumerate(dealt) if must_open in tiles), 0)
        return assembled(
            cls,
            cls._before_any_move(options, dealt, earlier, opener),
            line=(),
            boneyard=_whole(options.set).difference(*dealt),
            must_open=must_open,
        )

    def legal_moves(self) -> tuple[Move, ...]:
        plays = self._plays()
        if self._may_draw(holding_a_match=bool(plays)):
            return (*plays, DRAW)
        return tuple(plays) or (PASS,)

    def _plays(self) -> list[Play]:
        held = self.held[self.to_move]
        if not self.line:
            return [play(tile, None) for tile in held if self.must_open in (None, tile)]
        left, right = open_ends(self.line)
        plays = []
        for tile in held:
            if left in tile:
                plays.append(play(tile, "left"))
            if right in tile:
                plays.append(play(tile, "right"))
        return plays

    def _may_draw(self, holding_a_match: bool) -> bool:
        if not self.line or not self.options.drawable(len(self.boneyard)):
            return False
        return self.options.drawing == "any" or not holding_a_match

    def read_move(self, words: list[str]) -> Move:
        return read_move(words)

    def checked(self, move: Move) -> Move:
        match move:
            case Play():
                self._require_held(move.tile)
                return self._checked_join(move) if self.line else self._checked_opening(move)
            case Draw():
                self._check_draw()
            case Pass():
                self._check_pass()
            case _:
                raise IllegalMove('"{move}" is not a move of Draw', "unreadable", move=move)
        return move

    def _checked_opening(self, move: Play) -> Play:
        if self.must_open not in (None, move.tile):
            raise IllegalMove("{tile} must open this hand", "must_open", tile=self.must_open)
        if move.end is not None:
            reason = 'the line has no ends yet: open with "play {tile}"'
            raise IllegalMove(reason, "no_ends_yet", tile=move.tile)
        return move

    def _checked_join(self, move: Play) -> Play:
        tile, (left, right) = move.tile, open_ends(self.line)
        if left not in tile and right not in tile:
            reason = "{tile} does not fit: the ends are {left} and {right}"
            raise IllegalMove(reason, "no_fit", tile=tile, left=left, right=right)
        if move.end is None:
            if left != right and left in tile and right in tile:
                raise IllegalMove(
                    "{tile} fits both ends: say left or right", "which_end", tile=tile
                )
            return play(tile, "right" if right in tile else "left")
        if move.end not in ENDS:
            raise unknown_end(str(move.end))
        if (number := left if move.end == "left" else right) not in tile:
            reason = "{tile} does not fit the {end} end, which is {number}"
            raise IllegalMove(reason, "wrong_end", tile=tile, end=move.end, number=number)
        return move

    def _check_draw(self) -> None:
        if self.options.drawing == "none":
            raise IllegalMove("nobody draws in this game", "no_drawing")
        if not self.line:
            raise IllegalMove("nobody draws before the opening tile", "draw_before_opening")
        if not self.boneyard:
            raise IllegalMove("the boneyard is empty", "boneyard_empty")
        if not self.options.drawable(len(self.boneyard)):
            reason = "the boneyard is down to its reserve of {reserve}, which is never drawn"
            raise IllegalMove(reason, "only_reserve", reserve=len(self.boneyard))
        if self.options.drawing == "needed" and (plays := self._plays()):
            reason = "you may draw only when no tile fits, and {tile} does"
            raise IllegalMove(reason, "draw_not_needed", tile=plays[0].tile)

    def _check_pass(self) -> None:
        if plays := self._plays():
            reason = "you cannot pass while you can play {tile}"
            raise IllegalMove(reason, "must_play", tile=plays[0].tile)
        if self._may_draw(holding_a_match=False):
            raise IllegalMove("you cannot pass while there are tiles to draw", "must_draw")

    def outcome(self, move: Move, chance: Chance) -> Outcome:
        if not isinstance(move, Draw):
            return None
        order = chance.shuffle(self.number, self.options.set)
        return next(tile for tile in order if tile in self.boneyard)

    def read_outcome(self, move: Move, words: list[str]) -> Outcome:
        if not isinstance(move, Draw):
            return None
        if len(words) != 1:
            raise IllegalMove('say which tile was drawn, as in "draw = 6-4"')
        if (tile := read_tile(words[0])) not in self.boneyard:
            raise IllegalMove(f"{tile} cannot be drawn: it is not in the boneyard")
        return tile

    def after(self, move: Move, outcome: Outcome) -> "DrawHand":
        held, line, boneyard = self.held, self.line, self.boneyard
        to_move = self._seat_after(self.to_move)
        if isinstance(move, Play):
            held, line = self._held_with(without(held[self.to_move], move.tile)), joined(line, move)
        elif isinstance(outcome, Tile):
            held = self._held_with(in_order((*held[self.to_move], outcome)))
            boneyard, to_move = boneyard - {outcome}, self.to_move
        events = self.events.plus(Event(self.to_move, move, outcome))
        hand = replace(
            self, held=held, events=events, to_move=to_move, line=line, boneyard=boneyard
        )
        if ending := hand._ending():
            points = score(self.options, held).points(self.options.players)
            return replace(hand, ending=ending, points=points)
        return hand

    def _ending(self) -> str | None:
        if not all(self.held):
            return "out"
        left, right = open_ends(self.line)
        for tile in chain(*self.held):
            if left in tile or right in tile:
                return None
        if not self.options.drawable(len(self.boneyard)):
            return "blocked"
        closed = not any(left in tile or right in tile for tile in self.boneyard)
        return "blocked" if closed and self.options.closed == "end" else None

    def view(self, seat: int | None, standing: Standing) -> DrawView:
        return assembled(
            DrawView,
            self._known_to(seat, standing),
            line=self.line,
            boneyard=len(self.boneyard),
            highest_opens=self.must_open is not None,
        )

    def explain(self, names: Sequence[str]) -> list[str]:
        out = [name for name, tiles in zip(names, self.held, strict=True) if not tiles]
        ending = f"{out[0]} went out." if out else "Blocked: nobody can play."
        return [ending, score(self.options, self.held).explain(names)]

    def score_data(self) -> dict[str, object]:
        result = score(self.options, self.held)
        terms = [(1, side) for side in result.added] + [(-1, side) for side in result.subtracted]
        return {
            "winners": list(result.winner.seats) if result.winner else [],
            "terms": [{"sign": sign, "seats": list(s.seats), "pips": s.pips} for sign, s in terms],
            "total": result.total,
        }


@cache
def _whole(highest: int) -> frozenset[Tile]:
    return frozenset(full_set(highest))


def _chosen_opener(options: DrawOptions, earlier: Chain[DrawHand]) -> int | None:
    """The seat that opens with any tile it likes, or None if the highest tile opens."""
    if options.lead == "rotate":
        return (options.first + len(earlier)) % options.players
    if options.lead == "winner" and (last := earlier.last):
        return winning_seat(options, last.held)
    return None
