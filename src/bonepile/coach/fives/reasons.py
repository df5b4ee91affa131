"""What can truly be said for one play of All Fives against another. No other move is a choice."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain
from statistics import fmean

from bonepile.coach.ends.counting import After, may_hold, showing, wins_by_scoring
from bonepile.coach.ends.reasons import TwoPlays, owned
from bonepile.coach.fives.counting import scorers, tables_after
from bonepile.coach.wording import Point, Weight, by_size, point, weightiest_first
from bonepile.rules.ends.moves import Play
from bonepile.rules.fives.layout import Cross, points_of
from bonepile.rules.fives.view import FivesView
from bonepile.rules.moves import Move
from bonepile.rules.tiles import Tile

_OFTENER = 0.15
_SOME_GAIN, _LARGE_GAIN = 1.5, 5
"""Differences in the points of the next turn, over all replies."""
_SOME_RISK, _CLEAR_RISK, _GRAVE_RISK = 1, 2.5, 8
"""Differences in the points that the next seat's tiles would score between them, on average."""


def points_for(view: FivesView, best: Move, other: Move) -> Iterator[Point]:
    assert isinstance(best, Play) and isinstance(other, Play)
    return iter(weightiest_first(FivesPlays(view, best, other).points()))


def preface(view: FivesView, best: Move, other: Move | None) -> Point | None:
    """What is scored, where the reason is about something else."""
    if len(view.legal_moves) == 1:
        return None
    points = view.points_for(best)
    if points and view.options.target and wins_by_scoring(view, points):
        return point("reaches_target", scored=points, target=view.options.target)
    if other and (instead := view.points_for(other)) and instead >= points:
        return point("both_score" if instead == points else "forgoes", scored=instead)
    return None


class FivesPlays(TwoPlays):
    view: FivesView

    def __init__(self, view: FivesView, best: Play, other: Play) -> None:
        super().__init__(view, best, other)
        self.next = self.rivals[0]
        self.may_reply = may_hold(view, self.next)
        self.tables = view.layout.after(best, 0), view.layout.after(other, 0)
        self.scored = view.points_for(best), view.points_for(other)

    def points(self) -> Iterator[Point]:
        if not self.best.hand:  # either play goes out
            yield from self._scores()
            return
        threats = [self._threats(table) for table in self.tables]
        yield from self._guards_target(*threats)
        yield from self._scores()
        yield from self._scores_next()
        yield from (each for each in self._endings() if each.code != "forces_pass")
        yield from self._next_is_stuck()
        yield from self._known_gaps()
        yield from owned(self.best, self.opened)
        yield from self._last_tile()
        yield from self._safety(*threats)
        yield from self._scores_back()
        if self.scored[0] < self.scored[1]:  # nothing less makes up for points that are passed up
            return
        yield from self._double()
        yield from self._arms()
        yield from self._partnership()
        yield from self._control()
        # Until somebody is nearly out, a light hand is no better here than a heavy one. Nor is a
        # varied one, with up to four ends to play on.
        idle = "sheds_weight", "keeps_number"
        yield from (each for each in self._upkeep() if each.code not in idle)

    def _threats(self, table: Cross) -> dict[Tile, int]:
        return scorers(self.view, table, self.may_reply, self.view.scores[self.next])

    def _own_scorers(self, table: Cross, after: After, scored: int) -> dict[Tile, int]:
        return scorers(self.view, table, after.hand, self.view.scores[self.view.seat or 0] + scored)

    def _scores(self) -> Iterator[Point]:
        (points, instead), (table, other) = self.scored, self.tables
        if points <= instead:
            return
        terms = [str(term.pips) for term in table.terms]
        total = f"{' + '.join(terms)} = {points}" if terms[1:] else str(points)
        if instead:
            yield point("scores_more", sum=total, instead=instead)
        elif points_of(other.count):
            yield point("enters", sum=total, instead=other.count, entry=self.view.options.entry)
        else:
            yield point("scores", sum=total, instead=other.count)

    def _guards_target(self, *threats: dict[Tile, int]) -> Iterator[Point]:
        if target := self.view.options.target:
            needs = target - self.view.scores[self.next]
            count, instead = (sum(n >= needs for n in each.values()) for each in threats)
            if count < instead:
                yield point(
                    "guards_target", seat=self.next, needs=needs, count=count, instead=instead
                )

    def _safety(self, threats: dict[Tile, int], others: dict[Tile, int]) -> Iterator[Point]:
        """The scores that the next seat could make in reply."""
        held = self.view.counts[self.next] / len(self.may_reply)
        if (saved := held * (sum(others.values()) - sum(threats.values()))) < _SOME_RISK:
            return
        weight = by_size(saved, _CLEAR_RISK, _GRAVE_RISK)
        tile, most = next(iter(others.items()))
        said = partial(point, seat=self.next, total=self.tables[0].count, instead=len(others))
        if not threats:
            yield said("leaves_no_score", max(weight, Weight.CLEAR), tile=str(tile), most=most)
        elif (risk := max(threats.values()), len(threats)) < (most, len(others)):
            yield said(
                "leaves_less", weight, tile=str(tile), most=most, count=len(threats), risk=risk
            )

    def _scores_next(self) -> Iterator[Point]:
        if not self.best.unseen_fits:
            own = self._own_scorers(self.tables[0], self.best, self.scored[0])
            for tile in list(own)[:1]:
                yield point("scores_next", tile=str(tile), points=own[tile])

    def _scores_back(self) -> Iterator[Point]:
        """For two, as only one reply then comes between this play and the next."""
        if len(self.view.counts) > 2:
            return
        plays = zip(self.tables, (self.best, self.other), self.scored, strict=True)
        answers, others = (self._answers(*each) for each in plays)
        if not answers or not others:
            return

        def gain(least: int) -> float:
            own, other = (fmean(n >= least for n, _ in each) for each in (answers, others))
            return least * (own - other) if own - other >= _OFTENER else 0

        least = max(sorted({n for n, _ in answers}), key=gain)
        scoring = [tiles for points, tiles in answers if points >= least]
        if len(scoring) > 1 and gain(least) >= _SOME_GAIN:
            tile, _ = Counter(chain(*scoring)).most_common(1)[0]
            yield point(
                "scores_back",
                by_size(gain(least), _SOME_GAIN, _LARGE_GAIN),
                seat=self.next,
                tile=str(tile),
                least=least,
                count=len(scoring),
                replies=len(answers),
                instead=sum(points >= least for points, _ in others),
                others=len(others),
            )

    def _answers(self, table: Cross, after: After, scored: int) -> list[tuple[int, list[Tile]]]:
        """For each reply, the score left on its safest end, and the tiles that make it."""
        found = []
        for reply in showing(self.may_reply, *table.numbers):
            ends = [self._own_scorers(each, after, scored) for each in tables_after(table, reply)]
            most = min(max(own.values(), default=0) for own in ends)
            found.append((most, [t for own in ends for t, points in own.items() if points >= most]))
        return found

    def _arms(self) -> Iterator[Point]:
        arms, instead = (len(table.arms) for table in self.tables)
        if arms != instead and (number := self.view.layout.spinner) is not None:
            opener = self.best if arms > instead else self.other
            held, unseen = (len(showing(tiles, number)) for tiles in (opener.hand, opener.unseen))
            if arms > instead and held >= max(2, unseen):
                yield point("opens_arms", Weight.CLEAR, number=number, count=held, unseen=unseen)
            elif arms < instead and unseen > held + 1:
                yield point(
                    "keeps_arms_shut", Weight.CLEAR, number=number, count=held, unseen=unseen
                )
