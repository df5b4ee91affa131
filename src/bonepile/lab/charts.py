"""A simulation's charts, as SVG text."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from bonepile.lab.estimates import about_the_sign, as_text
from bonepile.lab.findings import Findings, Measure
from bonepile.lab.tally import Histogram

_GREEN, _AMBER, _INK, _RULE = "#1c6b4e", "#d98a1f", "#22302a", "#ddd6c3"
_SLICES = (_GREEN, "#e8b04b", "#3c5a8a", "#a9bfb3")
_WIDTH = 5.0
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "bonepile",
    "font.size": 11,
    "text.color": _INK,
    "axes.edgecolor": _RULE,
    "axes.labelcolor": _INK,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": _RULE,
    "xtick.color": _RULE,
    "xtick.labelcolor": _INK,
    "ytick.labelcolor": _INK,
    "ytick.left": False,
}


class Chart(NamedTuple):
    title: str
    caption: str
    svg: str


def charts(findings: Findings) -> Iterator[Chart]:
    measures, tallies = findings.measures(), findings.tallies
    endings = [measure for key, measure in measures.items() if key.startswith("end_")]
    spread = "Each shape shows how often a value comes; the amber line is its mean."
    yield Chart(
        "What opening is worth",
        "The opener's points a hand, less the mean of the other sides', with the 95% interval."
        + about_the_sign(findings.simulation.rule_sets[0]),
        _drawn(findings, lambda axes: _lead(axes, measures["opener_lead"])),
    )
    yield Chart(
        "How hands end",
        "The share of hands with each ending.",
        _drawn(findings, lambda axes: _endings(axes, endings)),
    )
    yield Chart(
        "How long a hand lasts",
        f"Moves, forced ones included. {spread}",
        _drawn(findings, lambda axes: _ridges(axes, [t.moves for t in tallies], "moves")),
    )
    yield Chart(
        "The spread of scores",
        f"The best score of the hand. {spread}",
        _drawn(findings, lambda axes: _ridges(axes, [t.best_scores for t in tallies], "points")),
    )


def _drawn(findings: Findings, draw: Callable[[Axes], None]) -> str:
    """Every chart has a row for each rule set, the first on top."""
    rows, varied = len(findings.names), findings.simulation.varied
    with matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure((_WIDTH, 1.3 + 0.45 * max(rows, 2)), layout="constrained")
        axes = figure.subplots()
        axes.set_yticks(range(rows), findings.names if varied else [""])
        axes.set(ylim=(rows - 0.45, -0.55), ylabel=varied or "")
        axes.grid(axis="x")
        draw(axes)
        text = io.StringIO()
        unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(text, format="svg", transparent=True, metadata=unsigned)
    svg = text.getvalue()
    # Inside a page the charts share one set of ids, and only clip paths and marks need theirs.
    return re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])


def _lead(axes: Axes, lead: Measure) -> None:
    axes.axvline(0, color=_INK, linewidth=1)
    for row, estimate in enumerate(lead.estimates.values()):
        if estimate is None:
            continue
        value, low, high = estimate
        low, high = (value, value) if low is None or high is None else (low, high)
        axes.barh(row, value, 0.5, color=_GREEN if value >= 0 else _AMBER, alpha=0.55)
        axes.plot([low, high], [row, row], color=_INK, marker="|", markersize=9, linewidth=1.3)
        label = as_text(estimate, "signed").partition(" ")[0]
        at = (max(high, 0), row)
        axes.annotate(label, at, xytext=(6, 0), textcoords="offset points", va="center")
    left, right = axes.get_xlim()
    axes.set(xlim=(left, right + 0.2 * (right - left)), xlabel="points a hand")
    axes.xaxis.set_major_locator(MaxNLocator(6))


def _endings(axes: Axes, endings: Sequence[Measure]) -> None:
    starts = [0.0] * len(endings[0].estimates)
    for place, ending in enumerate(endings):
        shares = [estimate.value if estimate else 0 for estimate in ending.estimates.values()]
        name, colour = ending.label.removeprefix("Ends: "), _SLICES[place % len(_SLICES)]
        bars = axes.barh(range(len(shares)), shares, 0.6, starts, color=colour, label=name)
        labels = [f"{share:.0%}" if share > 0.09 else "" for share in shares]
        axes.bar_label(bars, labels, label_type="center", color=_INK if place % 2 else "white")
        starts = [start + share for start, share in zip(starts, shares, strict=True)]
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.figure.legend(loc="outside lower center", ncols=len(endings), frameon=False)


def _ridges(axes: Axes, histograms: Sequence[Histogram], unit: str) -> None:
    """One scale for all rows, cut off where only one hand in 200 is left."""
    last = max(1, *(histogram.percentile(99.5) for histogram in histograms))
    first = min(0, *map(min, histograms))
    width = 1 + (last - first) // 70
    edges = range(first, last + width + 1, width)
    rows = [
        [sum(h[value] for value in range(edge, edge + width)) / h.total() for edge in edges[:-1]]
        for h in histograms
    ]
    tallest = max(map(max, rows))
    for row, (shares, histogram) in enumerate(zip(rows, histograms, strict=True)):
        floor, sums = row + 0.4, histogram.sums()
        heights = [floor - 0.85 * share / tallest for share in shares]
        axes.stairs(heights, [e - 0.5 for e in edges], baseline=floor, fill=True, color=_GREEN)
        axes.plot([sums.x / sums.y] * 2, [floor, floor - 0.85], color=_AMBER, linewidth=2)
    axes.set(xlim=(first - 0.5, edges[-1] - 0.5), xlabel=unit)
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
