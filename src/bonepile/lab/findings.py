"""What a simulation found: the one list of measures that every form of report shows."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bonepile.lab.estimates import Estimate, Style, about_the_sign, as_data, proportion
from bonepile.lab.simulation import Simulation
from bonepile.lab.tally import Histogram, Tally
from bonepile.rules.options import Options, Value
from bonepile.rules.words import SEAT_LETTERS


class Measure(NamedTuple):
    label: str
    estimates: dict[str, Estimate | None]
    """By the name of the rule set."""
    style: Style


@dataclass(frozen=True, slots=True)
class Findings:
    simulation: Simulation
    tallies: tuple[Tally, ...]
    seconds: float
    complete: bool

    @property
    def deals(self) -> int:
        """Of each rule set."""
        return self.tallies[0].hands

    @property
    def names(self) -> list[str]:
        """Of the rule sets: the varied option's values, as they are typed."""
        job = self.simulation
        if job.varied is None:
            return [job.player.name]
        option = job.rule_sets[0].declared()[job.varied]
        return [option.spell(getattr(options, job.varied)) for options in job.rule_sets]

    @property
    def rules_text(self) -> str:
        """The options that a single hand feels. One that follows the varied one reads "6/6/9"."""
        job, parts = self.simulation, []
        for name, option in job.rule_sets[0].declared().items():
            if name not in (*job.rule_sets[0].lengths, "first", job.varied):
                values = [option.spell(getattr(options, name)) for options in job.rule_sets]
                parts.append(f"{name}={'/'.join(values) if len(set(values)) > 1 else values[0]}")
        return ", ".join(parts)

    @property
    def run_text(self) -> str:
        job = self.simulation
        hands = f"{self.deals:,} {'hand' if self.deals == 1 else 'hands'}"
        hands += " for each value" if job.varied else ""
        hands += "" if self.complete else f" (stopped short of {job.deals:,})"
        return f"{hands}, played by {job.player.name}. Seed {job.seed}, {self.seconds:.1f} s."

    @property
    def note(self) -> str:
        return (
            "Intervals are 95%. The opener moves first. The opener's lead is its side's points "
            "less the mean of the other sides'; its wins are counted among the hands that one side "
            f"won outright.{about_the_sign(self.simulation.rule_sets[0])}"
        )

    def measures(self) -> dict[str, Measure]:
        """By a key that suits a column's heading."""
        endings = sorted({end for tally in self.tallies for end, n in tally.endings.items() if n})
        measures: dict[str, Measure] = {}
        for name, options, tally in self._each():
            for key, label, style, estimate in _measured(options, tally, endings):
                blank = Measure(label, dict.fromkeys(self.names), style)
                measures.setdefault(key, blank).estimates[name] = estimate
        return measures

    def as_data(self) -> dict[str, object]:
        job = self.simulation
        run = {
            "game": job.game,
            "bot": job.player.name,
            "seed": job.seed,
            "deals": sum(tally.hands for tally in self.tallies),
            "seconds": self.seconds,
            "complete": self.complete,
        }
        results = [_as_data(options, tally) for _, options, tally in self._each()]
        if job.varied is None:
            return run | results[0]
        values: list[Value] = [getattr(options, job.varied) for options in job.rule_sets]
        study = [{"value": value} | result for value, result in zip(values, results, strict=True)]
        return run | {"vary": job.varied, "results": study}

    def as_csv(self) -> str:
        """A row for each rule set, and for an estimate three columns: itself, low and high."""
        job, measures = self.simulation, self.measures()
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        declared = job.rule_sets[0].declared()
        suffixes = {
            key: ("",) if measure.style == "whole" or key.endswith("_sd") else ("", "_low", "_high")
            for key, measure in measures.items()
        }
        headings = [key + suffix for key in measures for suffix in suffixes[key]]
        writer.writerow(["game", "bot", "seed", "deals", *declared, *headings])
        for name, options, tally in self._each():
            given = options.as_dict()
            row: list[object] = [job.game, _inert(job.player.name), job.seed, tally.hands]
            row += [declared[key].spell(given[key]) if key in given else "" for key in declared]
            for key, measure in measures.items():
                numbers = (measure.estimates[name] or (None,) * 3)[: len(suffixes[key])]
                row += ["" if number is None else round(number, 6) for number in numbers]
            writer.writerow(row)
        return text.getvalue()

    def _each(self) -> Iterable[tuple[str, Options, Tally]]:
        return zip(self.names, self.simulation.rule_sets, self.tallies, strict=True)


def _measured(
    options: Options, tally: Tally, endings: list[str]
) -> Iterable[tuple[str, str, Style, Estimate | None]]:
    yield "opener_lead", "Opener's lead, points", "signed", tally.opener_lead.mean()
    yield "opener_wins", "Opener wins", "percent", _opener_wins(tally)
    yield "ties", "Tied hands", "percent", proportion(tally.ties, tally.hands)
    for end in endings:
        share = proportion(tally.endings.get(end, 0), tally.hands)
        yield f"end_{end.replace('-', '_')}", f"Ends: {end}", "percent", share
    for key, label, values in (
        ("moves", "Moves a hand", tally.moves),
        ("best_score", "Best score", tally.best_scores),
    ):
        yield key, label, "number", values.sums().mean()
        yield f"{key}_sd", "  standard deviation", "number", Estimate(values.deviation())
        yield f"{key}_p10", "  10th percentile", "whole", Estimate(values.percentile(10))
        yield f"{key}_median", "  median", "whole", Estimate(values.percentile(50))
        yield f"{key}_p90", "  90th percentile", "whole", Estimate(values.percentile(90))
    for letter, points in zip(SEAT_LETTERS[: options.players], tally.points, strict=True):
        yield f"points_{letter.lower()}", f"Points of seat {letter}", "number", points.mean()


def _opener_wins(tally: Tally) -> Estimate | None:
    return proportion(tally.opener_wins, tally.hands - tally.ties)


def _as_data(options: Options, tally: Tally) -> dict[str, object]:
    return {
        "options": options.as_dict(),
        "deals": tally.hands,
        "ends": {end: n / tally.hands for end, n in tally.endings.items()},
        "points": [points.x / points.y for points in tally.points],
        "intervals": {
            "ends": {end: as_data(proportion(n, tally.hands)) for end, n in tally.endings.items()},
            "points": [as_data(points.mean()) for points in tally.points],
        },
        "opener_lead": as_data(tally.opener_lead.mean()),
        "opener_wins": as_data(_opener_wins(tally)),
        "ties": as_data(proportion(tally.ties, tally.hands)),
        "moves": _spread(tally.moves),
        "best_score": _spread(tally.best_scores),
    }


def _spread(values: Histogram) -> dict[str, object]:
    return {
        **(as_data(values.sums().mean()) or {}),
        "sd": values.deviation(),
        "p10": values.percentile(10),
        "median": values.percentile(50),
        "p90": values.percentile(90),
        "most": max(values),
    }


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
