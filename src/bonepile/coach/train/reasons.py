"""What can truly be said for one move of Mexican Train against another."""

from collections.abc import Iterator

from bonepile.coach.ends.counting import lacking, may_hold, opponents, showing
from bonepile.coach.ends.reasons import NEARLY_OUT, double_shed, weight_of_replies
from bonepile.coach.train.turns import Turn, plan_of, tiles_of
from bonepile.coach.wording import Point, Weight, by_size, point, weightiest_first
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, Tiles, pips
from bonepile.rules.train.view import TrainView

_DOUBLE_BLANK = Tile(0, 0)
_MANY_PIPS, _PIPS_WHEN_URGENT = 4, 2
"""The least differences between two plays that are worth saying."""
_CLEAR_PIPS, _DECISIVE_PIPS = 8, 16
_MOST_KEPT, _MOST_PIPS_KEPT = 2, 24
"""Of the end of a first train that may be worth keeping for later turns."""
_AMPLE_TURNS = 3
_MOST_NAMED = 3


def points_for(view: TrainView, best: Move, other: Move) -> Iterator[Point]:
    turns = Turn(view, best), Turn(view, other)
    is_first = view.seat in view.layout.starting
    yield from weightiest_first(_first_turns(*turns) if is_first else TwoTurns(*turns).points())


def preface(view: TrainView, best: Move, other: Move | None) -> Point | None:
    """The whole train of a long first turn, or else what the move does to the planned train."""
    turn = Turn(view, best)
    if not turn.plays:
        return None
    if view.seat in view.layout.starting and (turn.plays[1:] or turn.plan_left):
        train = ", ".join(f"{inner}-{outer}" for inner, outer in turn.laid)
        if turn.plan_left and all(view.counts):
            return point("begins_short_train", train=train, kept=len(turn.plan_left))
        return point("begins_train", train=train)
    if not turn.hand:
        return point("last_tiles", last=len(turn.plays))
    if view.seat in view.layout.starting or not plan_of(view):
        return None
    if lost := turn.stranded:
        return point("breaks_plan", lost=_named(lost), lost_pips=pips(lost), next=_follower(turn))
    if turn.is_stuck:
        return point("risks_double", boneyard=view.boneyard, next=_follower(turn))
    effect = _effect_on_plan(turn)
    is_shared = other is not None and _effect_on_plan(Turn(view, other)).code == effect.code
    return None if is_shared else effect


def _effect_on_plan(turn: Turn) -> Point:
    if turn.keeps_plan:
        return point("follows_plan" if turn.is_own(turn.plays[0]) else "spares_plan")
    return point("changes_plan", planned=len(turn.plan_left), next=_follower(turn))


def _named(tiles: Tiles) -> list[str]:
    return list(map(str, tiles))


def _follower(turn: Turn) -> str:
    """What is played after a double, for the catalogue."""
    return ", ".join(map(str, turn.tiles[1:])) or "none"


def _first_turns(best: Turn, other: Turn) -> Iterator[Point]:
    """Which train to lay, and whether to stop."""
    options = best.view.options
    if not best.plays or not other.plays:
        yield from _for_stopping(best, other) if other.plays else _for_laying_on(best, other)
        return
    if other.hand and not best.hand:
        yield point("goes_out_first", count=len(other.hand))
        return
    # The search may cut the other train short, but its player knows how far it could have gone.
    longest = Turn(other.view, other.plays[0])
    if options.blank and _DOUBLE_BLANK in set(longest.hand) - set(best.hand):
        yield point("lays_blank", cost=options.blank)
    count, instead = len(best.tiles), len(longest.tiles)
    if count > instead:
        yield point("longer_train", by_size(count - instead, 1, 2), count=count, instead=instead)
    if all(best.view.counts):
        if (reach := count + len(best.plan_left)) > instead:
            yield point("longer_plan", by_size(reach - instead, 1, 2), count=reach, instead=instead)
        if len(best.plan_left) > len(other.plan_left):
            yield point("keeps_more_plays", Weight.CLEAR, instead=len(other.plan_left))
    shed, instead = pips(best.tiles), pips(longest.tiles)
    if shed >= max(pips(other.tiles), instead) + _PIPS_WHEN_URGENT:
        weight = by_size(shed - instead, _CLEAR_PIPS, _DECISIVE_PIPS)
        yield point("heavier_train", weight, pips=shed, instead=instead)
    doubles = [tile for tile in best.tiles if tile.is_double and tile in longest.spare]
    if doubles and not any(tile.is_double and tile in best.spare for tile in longest.tiles):
        yield point("lays_double", Weight.CLEAR, tile=str(doubles[0]))
    left, instead = pips(best.spare), pips(longest.spare)
    if best.spare and instead - left >= _MANY_PIPS:
        weight = by_size(instead - left, _CLEAR_PIPS, _DECISIVE_PIPS)
        yield point("lighter_spares", weight, pips=left, instead=instead)


def _turns_to_spare(stopped: Turn) -> int:
    """How many more tiles the nearest opponent has to play than what is left of the train."""
    view = stopped.view
    return min(view.counts[seat] for seat in opponents(view)) - len(stopped.plan_left)


def _is_light(stopped: Turn) -> bool:
    kept = tiles_of(stopped.plan_left)
    return len(kept) <= _MOST_KEPT and pips(kept) < _MOST_PIPS_KEPT


def _is_worth_keeping(stopped: Turn) -> bool:
    """Against one opponent the hand lasts long enough for even a long train to be played out."""
    return _turns_to_spare(stopped) > 0 and (_is_light(stopped) or len(stopped.view.counts) == 2)


def _for_stopping(stopped: Turn, other: Turn) -> Iterator[Point]:
    if not other.hand or not _is_worth_keeping(stopped):
        return
    kept, tile, seat = tiles_of(stopped.plan_left), str(other.tiles[0]), opponents(other.view)[0]
    if _is_light(stopped):
        yield point("keeps_a_play", Weight.CLEAR, tile=tile, pips=pips(kept))
    elif _turns_to_spare(stopped) >= _AMPLE_TURNS:
        theirs = other.view.counts[seat]
        yield point("time_to_keep", Weight.CLEAR, count=len(kept), seat=seat, theirs=theirs)


def _for_laying_on(best: Turn, stopped: Turn) -> Iterator[Point]:
    if best.hand and _is_worth_keeping(stopped):
        return
    if best.plan_left and all(best.view.counts):
        yield point("keeps_too_many", count=len(stopped.plan_left))
    else:
        yield point("lays_on", count=len(best.tiles), pips=pips(best.tiles))


class TwoTurns:
    """After the first turn, where a choice is always between plays."""

    def __init__(self, best: Turn, other: Turn) -> None:
        self.view, self.seat, self.best, self.other = best.view, best.seat, best, other
        self.move, self.instead = best.plays[0], other.plays[0]
        self.rivals = opponents(self.view)
        self.nearest = min(self.rivals, key=self.view.counts.__getitem__)
        self.is_urgent = self.view.counts[self.nearest] <= NEARLY_OUT
        self._are_single_plays = not (self.move.tile.is_double or self.instead.tile.is_double)

    def points(self) -> Iterator[Point]:
        """The most telling first."""
        if not self.other.hand:
            return
        if not self.best.hand:
            yield point("goes_out_first", count=len(self.other.hand))
            return
        yield from self._blank()
        yield from self._two_tiles()
        yield from self._plan()
        yield from self._marker()
        yield from self._next_play()
        yield from self._leaves_double()
        if self.is_urgent:
            yield from self._guards()
            yield from self._weight(_PIPS_WHEN_URGENT)
        yield from self._spare_first()
        yield from self._fewer_spares()
        yield from self._covers_double()
        yield from self._avoids_double()
        yield from self._next_seat()
        yield from self._stuck_owner()
        yield from self._weight(_MANY_PIPS)
        yield from self._lone_double()
        yield from self._marked_train()

    # The planned train

    def _plan(self) -> Iterator[Point]:
        if len(lost := self.other.stranded) > len(self.best.stranded):
            then, many = _follower(self.other), len(lost) if len(lost) > _MOST_NAMED else 0
            yield point("would_break", tiles=_named(lost), pips=pips(lost), then=then, many=many)

    def _spare_first(self) -> Iterator[Point]:
        best, own = self.best, self.best.layout.arms[self.seat]
        is_open = own.only_for is None or own in best.layout.open_doubles or best.is_stuck
        only_spares = best.keeps_plan and not any(map(best.is_own, best.plays))
        would_follow = self.other.keeps_plan and self.other.is_own(self.instead)
        if only_spares and would_follow and not is_open:
            yield point("train_can_wait", Weight.CLEAR)

    def _next_play(self) -> Iterator[Point]:
        def fitting(turn: Turn) -> int:
            return len(showing(turn.hand, *(arm.number for arm in turn.layout.open_to(self.seat))))

        if self._are_single_plays and (count := fitting(self.best)) and not fitting(self.other):
            yield point("keeps_answer", Weight.CLEAR, count=count)

    def _marker(self) -> Iterator[Point]:
        stays_marked = self.seat in self.other.layout.marked
        if stays_marked and self.best.is_own(self.move) and not self.best.is_stuck:
            yield point("takes_marker_off")

    # Spare tiles

    def _marked_train(self) -> Iterator[Point]:
        layout = self.view.layout
        owner = layout.owner_of(self.move.end)
        if owner in (None, self.seat) or owner not in layout.marked:
            return
        is_spare = self.best.keeps_plan and self.move.tile != self.instead.tile
        if is_spare and layout.owner_of(self.instead.end) in (None, self.seat):
            yield point("uses_marked", Weight.SLIGHT, seat=owner)

    def _fewer_spares(self) -> Iterator[Point]:
        count, instead = len(self.best.spare), len(self.other.spare)
        if self._are_single_plays and count < instead:
            yield point("fewer_spares", count=count, instead=instead)

    # Doubles

    def _two_tiles(self) -> Iterator[Point]:
        if len(self.best.plays) <= len(self.other.plays):
            return
        double, second = self.best.plays[:2]
        if not self.view.layout.after(double, self.seat).unplayed[double.tile.high]:
            yield point("dead_double", number=double.tile.high, tile=str(second.tile))
        else:
            code = "double_and_cover" if second.end == double.end else "double_and_another"
            yield point(code, tile=str(second.tile))

    def _avoids_double(self) -> Iterator[Point]:
        if len(self.other.plays) > 1 or not self.other.is_stuck or self.best.is_stuck:
            return
        if self.view.boneyard:
            yield point("would_draw")
        elif showing(self.other.hand, *self.other.layout.numbers):  # or it might block the hand
            yield point("would_pass")

    def _leaves_double(self) -> Iterator[Point]:
        """One that the seat lays and cannot follow, or that it could cover and does not."""
        binding = self.best.layout.open_doubles
        if not binding or self.other.layout.open_doubles or self.best.plays[1:]:
            return
        number = binding[0].number
        said = {"number": number, "draws": int(self.best.is_stuck and self.view.boneyard > 0)}
        if not showing(self.view.unseen, number):
            yield point("double_only_ours", number=number)
            return
        seat = self.nearest if self.is_urgent else self.rivals[0]
        fits, instead = self._replies(seat)
        if fits >= instead:
            return
        if number in lacking(self.view, seat):
            yield point("double_lacked", seat=seat, **said)
        elif self.is_urgent:
            count, covers = self.view.counts[seat], len(showing(self.view.unseen, number))
            yield point("double_delays", seat=seat, count=count, covers=covers, **said)

    def _covers_double(self) -> Iterator[Point]:
        """With `doubles: anywhere`, where covering is a choice."""
        covered = [arm for arm in self.view.layout.open_doubles if arm.name == self.move.end]
        if covered and covered[0] in self.other.layout.open_doubles:
            yield point("covers_double", number=covered[0].number)

    def _lone_double(self) -> Iterator[Point]:
        if self.move.tile.is_double and not self.instead.tile.is_double:
            yield double_shed(self.view, self.move.tile.high, Weight.CLEAR)

    # The other seats

    def _stuck_owner(self) -> Iterator[Point]:
        """A marker shows that its owner could not match that train's number."""
        layout = self.view.layout
        owner = layout.owner_of(self.instead.end)
        if owner is None or owner == self.seat or not self._are_single_plays:
            return
        number, then = layout.arms[owner].number, self.other.layout.arms[owner].number
        is_stuck = self.move.end != self.instead.end and number in lacking(self.view, owner)
        if is_stuck and showing(may_hold(self.view, owner), then):
            yield point("keeps_owner_stuck", Weight.CLEAR, seat=owner, number=number, then=then)

    def _replies(self, seat: int) -> tuple[int, ...]:
        """After each turn, how many of the tiles that the seat may hold it could play."""
        tiles, tables = may_hold(self.view, seat), (self.best.layout, self.other.layout)
        return tuple(
            len(showing(tiles, *(arm.number for arm in table.open_to(seat)))) for table in tables
        )

    def _guards(self) -> Iterator[Point]:
        (fits, instead), count = self._replies(self.nearest), self.view.counts[self.nearest]
        if self._are_single_plays and (weight := weight_of_replies(fits, instead)):
            yield point(
                "guards", weight, seat=self.nearest, count=count, fits=fits, instead=instead
            )

    def _next_seat(self) -> Iterator[Point]:
        if not self._are_single_plays:
            return
        fits, instead = self._replies(seat := self.rivals[0])
        if not fits and self.view.boneyard:
            yield point("must_draw", seat=seat)
        if weight := weight_of_replies(fits, instead):
            yield point("fewer_fits", weight, seat=seat, fits=fits, instead=instead)

    # Weight

    def _blank(self) -> Iterator[Point]:
        cost = self.view.options.blank
        if cost and self.move.tile == _DOUBLE_BLANK and _DOUBLE_BLANK in self.other.hand:
            if self.is_urgent:
                count = self.view.counts[self.nearest]
                yield point("sheds_blank_in_time", seat=self.nearest, count=count, cost=cost)
            yield point("sheds_blank", cost=cost)

    def _weight(self, least: int) -> Iterator[Point]:
        cost_of, more = self.view.options.cost_of, self.move.tile.pips - self.instead.tile.pips
        if more < least or cost_of(self.best.tiles) <= cost_of(self.other.tiles):
            return
        weight = by_size(more, _CLEAR_PIPS)
        if self.is_urgent:
            count = self.view.counts[self.nearest]
            yield point("sheds_in_time", weight, seat=self.nearest, count=count, more=more)
        yield point("sheds_weight", weight, count=more, tile=str(self.instead.tile))
