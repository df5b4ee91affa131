"""Who leads, and by which figure each entrant is above the next."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from bonepile.tournaments.duplicate import UNPLAYED_WIN, matchpoints
from bonepile.tournaments.model import Format, Tournament
from bonepile.tournaments.outcomes import Finished, finished_tables
from bonepile.tournaments.round_robin import rounds_left, winning_byes


@dataclass(frozen=True, slots=True)
class Standing:
    entrant: int
    place: int
    """From 1. Those who are level on every figure share one."""
    wins: int
    """With byes, and matches that the others forfeited."""
    ties: int
    """Shared first places."""
    losses: int
    byes: int
    """Those that count among the wins."""
    figures: Mapping[str, float]
    """Each figure of `ranked_by`, in that order. They are compared as they are, to one decimal."""
    decided_by: str | None
    """The figure that puts it below the row above. None in the first row, or in a shared place."""

    @property
    def played(self) -> int:
        """Matches with a result, forfeits too."""
        return self.wins + self.ties + self.losses - self.byes


def ranked_by(tournament: Tournament) -> tuple[str, ...]:
    """The figures that order the standings. Each counts only where those before it are level."""
    applies = {
        "matchpoints": tournament.duplicate,
        "points": True,
        "beaten": len(tournament.options.sides) > 2,
        "opponents": tournament.format is Format.SWISS,
        "head_to_head": tournament.format is Format.ROUND_ROBIN,
        "margin": True,
    }
    return tuple(name for name in applies if applies[name])


def standings(tournament: Tournament) -> list[Standing]:
    """Every entrant, the withdrawn too, best first, by the results that are in so far."""
    tallies = _tallies(tournament)
    figures: dict[int, dict[str, float]] = {entrant: {} for entrant in tallies}
    for name in ranked_by(tournament):
        for entrant, figure in _figure(name, tallies, figures).items():
            figures[entrant][name] = round(round(figure, 9), 1) + 0.0  # never -0.0
    rows: list[Standing] = []
    for entrant in sorted(tallies, key=lambda each: [-x for x in figures[each].values()]):
        own, tally = figures[entrant], tallies[entrant]
        above = rows[-1].figures if rows else own
        decided_by = next((name for name in own if own[name] != above[name]), None)
        place = rows[-1].place if rows and not decided_by else len(rows) + 1
        counts = tally.results[1], tally.results[0.5], tally.results[0], tally.byes
        rows.append(Standing(entrant, place, *counts, own, decided_by))
    return rows


@dataclass
class _Tally:
    results: Counter[float] = field(default_factory=Counter)
    """How often it took 1, 0.5 and 0 points."""
    byes: int = 0
    matchpoints: float = 0
    beaten: list[float] = field(default_factory=list)
    margins: list[float] = field(default_factory=list)
    opponents: list[int] = field(default_factory=list)
    taken: list[float] = field(default_factory=list)
    """For each of those, the points taken in that match."""

    @property
    def points(self) -> float:
        return self.results[1] + self.results[0.5] / 2

    def points_against(self, others: set[int]) -> float:
        matches = zip(self.opponents, self.taken, strict=True)
        return sum(taken for opponent, taken in matches if opponent in others)

    def add_bye(self) -> None:
        self.results[1] += 1
        self.byes += 1
        self.matchpoints += UNPLAYED_WIN


def _tallies(tournament: Tournament) -> dict[int, _Tally]:
    tallies = {entrant: _Tally() for entrant in sorted(tournament.entrants)}
    all_in = True
    for round_, byes in zip(tournament.rounds, winning_byes(tournament), strict=True):
        tables = list(finished_tables(tournament, round_))
        all_in &= len(tables) == len(round_.tables)
        for entrant in byes:
            tallies[entrant].add_bye()
        for table in tables:
            _add_table(tallies, table)
        for outcome, earned in matchpoints(tables) if tournament.duplicate else ():
            for entrant in outcome.entrants:
                tallies[entrant].matchpoints += earned
    if all_in and rounds_left(tournament) == 0:
        _even_out([tallies[entrant] for entrant in tournament.active])
    return tallies


def _add_table(tallies: Mapping[int, _Tally], table: Finished) -> None:
    for entrant in table.absent:
        tallies[entrant].results[0] += 1
        tallies[entrant].beaten.append(0)
    for entrant in table.stranded:
        tallies[entrant].add_bye()
    seated = {each for each in table.meeting.entrants if each is not None}
    for outcome in table.outcomes:
        opponents = [each for each in seated if each not in outcome.entrants]
        for entrant in outcome.entrants:
            tally = tallies[entrant]
            tally.results[outcome.points] += 1
            tally.opponents += opponents
            tally.taken += [outcome.points] * len(opponents)
            tally.beaten.append(outcome.beaten)
            if outcome.margin is not None:
                tally.margins.append(outcome.margin)


def _even_out(tallies: Sequence[_Tally]) -> None:
    """A withdrawal or a late entry leaves some with fewer results than others. Byes make it up."""
    most = max((tally.results.total() for tally in tallies), default=0)
    for tally in tallies:
        for _ in range(most - tally.results.total()):
            tally.add_bye()


def _figure(
    name: str, tallies: Mapping[int, _Tally], earlier: Mapping[int, Mapping[str, float]]
) -> dict[int, float]:
    items = tallies.items()
    match name:
        case "matchpoints":
            return {entrant: tally.matchpoints for entrant, tally in items}
        case "points":
            return {entrant: tally.points for entrant, tally in items}
        case "beaten":
            return {entrant: 100 * _mean(tally.beaten) for entrant, tally in items}
        case "opponents":
            # A share, so that an opponent who left early or came late does not count as weak.
            share = {each: tally.points / (tally.results.total() or 1) for each, tally in items}
            return {
                entrant: 100 * _mean([share[each] for each in tally.opponents])
                for entrant, tally in items
            }
        case "head_to_head":
            level: defaultdict[tuple[float, ...], set[int]] = defaultdict(set)
            for entrant in tallies:
                level[tuple(earlier[entrant].values())].add(entrant)
            return {
                entrant: tallies[entrant].points_against(group)
                for group in level.values()
                for entrant in group
            }
        case _:
            return {entrant: _mean(tally.margins) for entrant, tally in items}


def _mean(values: Sequence[float]) -> float:
    return fmean(values) if values else 0
