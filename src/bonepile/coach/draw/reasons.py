"""What can truly be said for one move of Draw against another. Only here is drawing a choice."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial

from bonepile.bots.ends.counting import drew_on
from bonepile.coach.draw.chances import MUCH_LIKELIER, PROBABLE, next_hand
from bonepile.coach.draw.counting import aid
from bonepile.coach.draw.lines import lock_after, longest_run, stranding_replies
from bonepile.coach.draw.plans import MOST_NAMED, has_aim, plans_for_drawing
from bonepile.coach.ends.counting import After, by_length, opponents, showing
from bonepile.coach.ends.reasons import NEARLY_OUT, TwoPlays, controlled, locks, owned
from bonepile.coach.wording import Point, Weight, by_size, point, weightiest_first
from bonepile.rules.draw.hand import DrawView
from bonepile.rules.ends.moves import DRAW, Play
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile, pips, without

_FEW_REPLIES, _MOST_REPLIES = 4, 6
_CHEAP = 2
"""A hand that scores the pips of no more tiles than this may be worth playing on."""
_aid = lru_cache(maxsize=1)(aid)


def points_for(view: DrawView, best: Move, other: Move) -> Iterator[Point]:
    if not isinstance(best, Play):
        assert isinstance(other, Play)
        yield from _for_drawing(view, After.of(view, other))
    elif len(view.hand) == 1:
        yield point("goes_out")
    elif isinstance(other, Play):
        yield from weightiest_first(
            DrawPlays(view, best, other, view.options.closed == "end").points()
        )
    else:
        yield from _for_playing(view, After.of(view, best))


def preface(view: DrawView, best: Move, other: Move | None) -> Point | None:
    """In a run of draws by choice, what the last one has changed."""
    seat, move, tile = view.events[-1] if view.events else (None, None, None)
    if (seat, move) != (view.seat, DRAW) or DRAW not in view.legal_moves:
        return None
    assert isinstance(tile, Tile)
    if not showing(without(view.hand, tile), *view.layout.numbers):
        return None
    if not isinstance(best, Play):
        return point("draws_on", drawn=str(tile))
    ends = After.of(view, best).ends
    use = "played" if tile == best.tile else "kept" if ends.intersection(tile) else "none"
    return point("stops_drawing", drawn=str(tile), use=use)


def _for_drawing(view: DrawView, instead: After) -> Iterator[Point]:
    rivals = opponents(view)
    if not instead.hand:
        scored = range(len(view.counts)) if view.options.scoring == "all" else rivals
        count = sum(view.counts[seat] for seat in scored if seat != view.seat)
        if count <= _CHEAP and view.drawable > count:
            yield point("out_too_cheap", count=count, drawable=view.drawable)
    elif instead.closed and view.options.closed == "end":
        yield point("avoids_block", tile=str(instead.tile), pips=pips(instead.hand))
    yield from plans_for_drawing(view, instead)


def _for_playing(view: DrawView, after: After) -> Iterator[Point]:
    """Against drawing by choice."""
    ends = by_length(view, after.ends)
    yield from locks(view, after, view.options.closed == "end")
    yield from owned(after, ends)
    yield from _probably_stuck(view, after)
    yield from _lock_ahead(view, after)
    rivals, left = opponents(view), len(after.hand)
    nearest = min(rivals, key=view.counts.__getitem__)
    if left <= NEARLY_OUT and left < view.counts[nearest]:
        yield point("ahead_in_race", count=left, seat=nearest, theirs=view.counts[nearest])
    if view.counts[nearest] <= NEARLY_OUT:
        yield point("no_time_to_draw", seat=nearest, count=view.counts[nearest])
    yield from controlled(after, [n for n in ends if _has_most(after, n)])
    yield from _enough_in_hand(view, after)


def _enough_in_hand(view: DrawView, after: After) -> Iterator[Point]:
    fits, unseen, seat = len(after.unseen_fits), len(view.unseen), opponents(view)[0]
    if fits and fits <= _MOST_REPLIES and 3 * fits <= unseen + 1:
        weight = Weight.CLEAR if fits <= _FEW_REPLIES else Weight.SLIGHT
        yield point("hard_to_follow", weight, count=fits, unseen=unseen)
    count, theirs = len(after.hand), view.counts[seat]
    if len(view.counts) == 2 and count > theirs + 1 and fits and not stranding_replies(after):
        sizes = {"count": count, "instead": len(view.hand) + 1, "theirs": theirs}
        yield point("no_need_to_draw", Weight.CLEAR, seat=seat, **sizes)
    if not has_aim(view, after):
        usual = round(pips(view.unseen) / unseen)
        yield point("nothing_to_draw_for", pips=usual, tile=str(after.tile))


def _has_most(after: After, number: int) -> bool:
    return len(showing(after.hand, number)) > len(showing(after.unseen, number))


def _probably_stuck(view: DrawView, after: After, instead: After | None = None) -> Iterator[Point]:
    lacks, seat = next_hand(view).lacks, opponents(view)[0]
    chance = lacks(after.ends)
    gain = chance - (lacks(instead.ends) if instead else 0)
    if after.unseen_fits and chance >= PROBABLE and gain >= MUCH_LIKELIER:
        yield point(
            "probably_stuck",
            by_size(gain, MUCH_LIKELIER, decisive=0.4),
            seat=seat,
            numbers=sorted(after.ends),
            open=len(after.ends),
            count=len(after.unseen_fits),
            clue=_clue(view, after, seat),
            drawable=view.drawable,
        )


def _clue(view: DrawView, after: After, seat: int) -> str:
    """What a player could go by to tell that the seat is stuck."""
    if len(after.unseen_fits) == 1:
        return "single"
    if after.ends <= drew_on(view, seat):
        return "drew"
    return "few" if len(after.unseen_fits) < _FEW_REPLIES else "play"


def _lock_ahead(view: DrawView, after: After) -> Iterator[Point]:
    """For two, as only one reply then comes between this play and the next."""
    if len(view.counts) == 2:
        answers = [lock_after(after, reply) for reply in after.unseen_fits]
        locking = Counter(filter(None, answers))
        if locking and 2 * locking.total() >= len(answers):
            tile = str(locking.most_common(1)[0][0])
            yield point("sets_up_lock", tile=tile, count=locking.total(), replies=len(answers))


class DrawPlays(TwoPlays):
    view: DrawView

    def points(self) -> Iterator[Point]:
        """The most telling first."""
        yield from self._longer_run()
        yield from self._endings()
        yield from _probably_stuck(self.view, self.best, self.other)
        yield from self._known_gaps()
        yield from self._stranding()
        yield from owned(self.best, self.opened)
        if self.other.unseen_fits:
            yield from _lock_ahead(self.view, self.best)
        yield from self._last_tile()
        yield from self._likely_gaps(partial(_aid, self.view))
        yield from self._partnership()
        yield from self._control()
        yield from self._double()
        yield from self._upkeep()

    def _longer_run(self) -> Iterator[Point]:
        """Where both plays lock the line."""
        if self.best.own_fits and not self.best.unseen_fits and not self.other.unseen_fits:
            count, instead = longest_run(self.best), longest_run(self.other)
            if count and instead and count > instead:
                yield point("longer_run", count=count, instead=instead)

    def _stranding(self) -> Iterator[Point]:
        if len(self.view.counts) > 2:
            return
        own, others = stranding_replies(self.best), stranding_replies(self.other)
        has_any = next_hand(self.view).has_any
        if (risk := has_any(others) - has_any(own)) >= MUCH_LIKELIER and len(own) < len(others):
            likeliest = sorted(set(others) - set(own), key=lambda tile: (-has_any([tile]), tile))
            yield point(
                "would_be_stranded",
                by_size(risk, MUCH_LIKELIER, decisive=0.4),
                seat=self.rivals[0],
                wanted=list(map(str, likeliest[: MOST_NAMED - 1])),
                drawable=self.view.drawable,
            )
