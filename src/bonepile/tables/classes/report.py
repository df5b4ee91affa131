"""The teacher's report: each pupil's sums, and the totals that give trouble."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from unicodedata import combining, normalize

from typing_extensions import TypedDict

from bonepile.tables.classes.answers import Kind
from bonepile.tables.classes.sums import KeptAnswer
from bonepile.tables.hosted.spreadsheet import as_text, csv_file
from bonepile.words import say

_FIGURES: tuple[Kind, ...] = "found", "missed", "wrong", "passed", "computer"
_OUTCOMES: tuple[Kind, ...] = "missed", "found", "passed", "computer"
"""A throw counts as the first that applies: a thrower who was told to look again has missed it."""


class Figures(TypedDict):
    """`wrong` counts offers of tiles. The others count throws, each under one of them at most."""

    found: int
    missed: int
    wrong: int
    passed: int
    computer: int


class Trouble(TypedDict):
    total: int
    times: int


class PupilFigures(Figures):
    """`trouble` has the totals with a miss or a wrong offer, the most frequent first."""

    entrant: int
    name: str
    trouble: list[Trouble]


class TotalFigures(Figures):
    """Of the `tried` times that pupils answered it, `troubled` had a miss or a wrong offer."""

    total: int
    tried: int
    troubled: int


class ClassReport(TypedDict):
    pupils: list[PupilFigures]
    totals: list[TotalFigures]
    everyone: Figures


class _Throw(NamedTuple):
    """All that one pupil did about one throw."""

    entrant: int
    total: int
    outcome: Kind | None
    """None if the hand ended before their turn."""
    wrong: int

    @property
    def is_troubled(self) -> bool:
        return self.outcome == "missed" or self.wrong > 0

    @property
    def is_tried(self) -> bool:
        return self.outcome != "computer" or self.wrong > 0


def report(names: Mapping[int, str], answers: Iterable[KeptAnswer]) -> ClassReport:
    """Pupils come in the order of their names, never of their figures."""
    throws = _throws(answers)
    by_pupil, by_total = defaultdict[int, list[_Throw]](list), defaultdict[int, list[_Throw]](list)
    for throw in throws:
        by_pupil[throw.entrant].append(throw)
        by_total[throw.total].append(throw)
    in_order = sorted(names, key=lambda entrant: _without_accents(names[entrant]))
    return {
        "pupils": [_pupil(entrant, names[entrant], by_pupil[entrant]) for entrant in in_order],
        "totals": [_total(total, by_total[total]) for total in sorted(by_total)],
        "everyone": _figures(throws),
    }


def report_csv(figures: ClassReport, language: str) -> bytes:
    """A row for each pupil, with a column for their trouble with each total that was thrown."""
    totals = [each["total"] for each in figures["totals"]]
    headings = [say(f"class-figure-{name}", language) for name in ("pupil", *_FIGURES)]
    headings += [say("class-trouble-with", language, total=total) for total in totals]

    def row(pupil: PupilFigures) -> list[object]:
        times = {each["total"]: each["times"] for each in pupil["trouble"]}
        counts = [pupil[name] for name in _FIGURES]
        return [as_text(pupil["name"]), *counts, *(times.get(total, 0) for total in totals)]

    return csv_file([headings, *map(row, figures["pupils"])])


def _throws(answers: Iterable[KeptAnswer]) -> list[_Throw]:
    grouped = defaultdict[tuple[int, int, str, int, int], list[Kind]](list)
    for each in answers:
        grouped[each.entrant, each.total, each.table_id, each.hand, each.throw].append(each.kind)
    return [
        _Throw(
            entrant, total, next(filter(kinds.__contains__, _OUTCOMES), None), kinds.count("wrong")
        )
        for (entrant, total, *_), kinds in grouped.items()
    ]


def _figures(throws: Sequence[_Throw]) -> Figures:
    outcomes = Counter(throw.outcome for throw in throws)
    return {
        "found": outcomes["found"],
        "missed": outcomes["missed"],
        "wrong": sum(throw.wrong for throw in throws),
        "passed": outcomes["passed"],
        "computer": outcomes["computer"],
    }


def _pupil(entrant: int, name: str, throws: Sequence[_Throw]) -> PupilFigures:
    times = Counter(throw.total for throw in throws if throw.is_troubled)
    in_order = sorted(times, key=lambda total: (-times[total], total))
    trouble = [Trouble(total=total, times=times[total]) for total in in_order]
    return {"entrant": entrant, "name": name, **_figures(throws), "trouble": trouble}


def _total(total: int, throws: Sequence[_Throw]) -> TotalFigures:
    return {
        "total": total,
        **_figures(throws),
        "tried": sum(throw.is_tried for throw in throws),
        "troubled": sum(throw.is_troubled for throw in throws),
    }


def _without_accents(name: str) -> str:
    return "".join(char for char in normalize("NFD", name.casefold()) if not combining(char))
