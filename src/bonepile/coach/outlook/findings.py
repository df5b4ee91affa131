"""Of all that happened in the playouts, what tells two moves apart."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bonepile.coach.outlook.happenings import Cast, Happening, Watcher
from bonepile.coach.outlook.playouts import Trials
from bonepile.rules.games import scoring_of

WORSE, BETTER = 0, 1
_SURE = 3.0
"""In standard errors. Dozens of happenings are looked at, so two would often be chance."""
_LEAST_GAP, _FEWEST_PLAYOUTS = 0.12, 20
_KEPT_BY_A_PAIR = 0.75
"""Two happenings are told as one if they keep this share of the first one's gap."""
_OFFSETTING = 0.6
"""The share of a happening's gap by which a like one after the other move cancels it."""
_MOST_PAIRED = 12
_LONG_LINE = 14
"""In moves for each seat. What takes this long to show is worth half as much."""

Table = NDArray[np.int64]
"""By move and guess."""


class Fact(NamedTuple):
    """A happening, with at least some amount."""

    happening: Happening
    least: int
    amounts: Table
    places: Table

    @property
    def holds(self) -> NDArray[np.bool_]:
        return self.amounts >= self.least


class Finding(NamedTuple):
    """Facts that come true together more often after one move than after the other."""

    facts: tuple[Fact, ...]
    move: int

    @property
    def holds(self) -> NDArray[np.bool_]:
        guesses = min(fact.amounts.shape[1] for fact in self.facts)
        return np.asarray(np.all([fact.holds[:, :guesses] for fact in self.facts], axis=0))

    @property
    def length(self) -> float:
        """How many steps it usually takes to show."""
        where = np.flatnonzero(self.holds[self.move])
        return float(np.max([fact.places[self.move, where] for fact in self.facts], axis=0).mean())

    @property
    def gap(self) -> float:
        shares = self.holds.mean(axis=1)
        return float(shares[self.move] - shares[1 - self.move])


def tenths(times: int, of: int) -> int:
    return (20 * times + of) // (2 * of)


class Tally:
    """Every happening of some trials, whose first move is the worse."""

    def __init__(self, trials: Trials, cast: Cast, watchers: Sequence[Watcher], exact: bool):
        self._cast, self._exact = cast, exact
        scoring, seat = scoring_of(cast.view.options), cast.view.seat or 0
        self.points = np.array(
            [
                [scoring.net(each.end.points)[seat] for each in own[: trials.whole]]
                for own in trials.playouts
            ]
        )
        guesses = len(trials.playouts[0])
        self._advises_drawing = trials.playouts[BETTER][0].steps[0].move.draws
        self._turns_had = np.array(
            [
                [[len(each.next_turns(n)) for n in range(len(cast.view.counts))] for each in own]
                for own in trials.playouts
            ]
        )
        self._seen: dict[Happening, Table] = {}
        for move, playouts in enumerate(trials.playouts):
            for guess, playout in enumerate(playouts):
                seen = [each for watch in watchers for each in watch(playout, cast)]
                for happening, place, amount in reversed(seen):  # so that the first one stays
                    if (table := self._seen.get(happening)) is None:
                        table = self._seen[happening] = np.zeros((2, 2, guesses), np.int64)
                    table[0, move, guess], table[1, move, guess] = amount, place

    def finding(self, move: int, may_pair: bool = True) -> Finding | None:
        """What most tells against the worse move, or for the better one."""
        found = (Finding((fact,), move) for fact in self._facts(helping=move == BETTER))
        merits = [(self._merit(each), each) for each in found if self._tells(each)]
        ranked = [each for merit, each in sorted(merits, key=lambda pair: -pair[0]) if merit > 0]
        if not ranked:
            return None
        lead = ranked[0]
        others = (each.facts[0] for each in ranked if _adds_to(lead.facts[0], each.facts[0]))
        for fact in islice(others, _MOST_PAIRED * may_pair):
            pair = Finding((*lead.facts, fact), move)
            if self._is_told_as_one(lead, pair):
                return _in_order(pair)
        return lead

    def _is_told_as_one(self, lead: Finding, pair: Finding) -> bool:
        """Unless the line would be much longer, or what is certain would be told as only likely."""
        is_sure = [fact.holds[lead.move].all() for fact in pair.facts]
        return (
            is_sure[0] == is_sure[1]
            and pair.gap >= _KEPT_BY_A_PAIR * lead.gap
            and self._is_clear(pair)
            and pair.length <= lead.length + 2 * len(self._cast.view.counts) + 2
        )

    def _facts(self, helping: bool) -> Iterator[Fact]:
        view = self._cast.view
        own_side = view.options.side_of(view.seat or 0)
        for happening, table in self._seen.items():
            if happening.kind.is_drawing and self._advises_drawing and happening.seat == view.seat:
                continue
            if (happening.kind.helps == (happening.seat in own_side)) == helping:
                guesses = self.points.shape[1] if happening.kind.turns is None else None
                amounts, places = table[:, :, :guesses]
                small = amounts.mean() if happening.kind.is_total else 0
                for least in _round_figures(amounts):
                    if least >= small:
                        yield Fact(happening, least, amounts, places)

    def _tells(self, finding: Finding) -> bool:
        return self._is_clear(finding) and not self._is_offset(finding)

    def _is_offset(self, finding: Finding) -> bool:
        """Whether the other move leads to much the same, with another tile or number."""
        (fact,) = finding.facts
        own, guesses = fact.happening, fact.amounts.shape[1]
        alike = (
            table[0, :, :guesses] > 0
            for each, table in self._seen.items()
            if each != own and (each.kind, each.seat) == (own.kind, own.seat)
        )
        gaps = (holds[1 - finding.move].mean() - holds[finding.move].mean() for holds in alike)
        return any(gap >= _OFFSETTING * finding.gap for gap in gaps)

    def _is_clear(self, finding: Finding) -> bool:
        """Only the guesses on which the two moves differ say anything: McNemar's test."""
        own, other = finding.holds[finding.move], finding.holds[1 - finding.move]
        gained, lost, guesses = int((own & ~other).sum()), int((other & ~own).sum()), len(own)
        if self._exact:
            return gained > lost
        return (
            guesses >= _FEWEST_PLAYOUTS
            and gained - lost >= max(_LEAST_GAP * guesses, _SURE * (gained + lost) ** 0.5)
            and tenths(int(own.sum()), guesses) > tenths(int(other.sum()), guesses)
        )

    def _merit(self, finding: Finding) -> float:
        kind, seat, *_ = finding.facts[0].happening
        own, other = finding.holds[finding.move], finding.holds[1 - finding.move]
        # It says little that a turn goes some way, if after the other move there is no such turn.
        is_cut_off = self._turns_had[1 - finding.move, : len(own), seat] < (kind.turns or 0)
        gap = finding.gap - 0.8 * float((own & ~other & is_cut_off).mean())
        brevity = 1 / (1 + finding.length / (_LONG_LINE * len(self._cast.view.counts)))
        return max(gap, 0.01) * kind.weight * brevity * self._bearing(finding)

    def _bearing(self, finding: Finding) -> float:
        """On the result. Nothing if it goes with the wrong one, as making an opponent draw can."""
        holds = finding.holds[:, : self.points.shape[1]].astype(float)
        holds -= holds.mean(axis=1, keepdims=True)
        spread, effect = float(self.points.std()), 0.5
        if spread and (variation := float((holds**2).sum())) > 2:
            effect = float((holds * self.points).sum()) / variation / spread
            effect *= 1 if finding.move == BETTER else -1
            if effect < -1 / variation**0.5:
                return 0.0
        return 1 + min(max(effect, 0), 1) / 2


def _round_figures(amounts: Table) -> list[int]:
    """Highest first, so that of two that come to the same, the one that says more is told."""
    found = set(np.unique(amounts).tolist()) - {0}
    if len(found) > 6:
        found = {each if each < 7 else each // 5 * 5 for each in found}
    return sorted(found, reverse=True)


def _adds_to(lead: Fact, other: Fact) -> bool:
    first, second = lead.happening, other.happening
    if first.kind.is_routine or second.kind.is_routine:
        return False
    if first.kind.is_total and second.kind.is_total:
        return False
    if first.kind.topic != second.kind.topic:
        return True
    return first.seat != second.seat and first.kind.topic != "result"


def _in_order(finding: Finding) -> Finding:
    """As they usually happen."""
    where = np.flatnonzero(finding.holds[finding.move])

    def rank(fact: Fact) -> tuple[bool, float]:
        return not fact.happening.kind.is_cause, fact.places[finding.move, where].mean()

    return finding._replace(facts=tuple(sorted(finding.facts, key=rank)))
