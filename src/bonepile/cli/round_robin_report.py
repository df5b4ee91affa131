"""A round robin adds ratings and a cross-table to the arena's report."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bonepile.cli.arena_report import Report, labels, time_text
from bonepile.cli.screen import Screen, print_table
from bonepile.lab.estimates import Estimate, Ratio, as_data, as_text
from bonepile.lab.ratings import ratings
from bonepile.lab.round_robin import CrossTable


@dataclass(frozen=True)
class RoundRobinReport(Report):
    cross: CrossTable

    @cached_property
    def _ratings(self) -> list[Estimate | None]:
        return ratings(len(self.total.sides), self.cross.tables)

    def as_data(self) -> dict[str, Any]:
        data, bots = super().as_data(), range(len(self.total.sides))
        for bot, player in enumerate(data["players"]):
            deals = sum(each.deals for table, each in self.cross.tables.items() if bot in table)
            player |= {"matches": deals * self.job.turns, "rating": as_data(self._ratings[bot])}
        rows = [[as_data(self._ahead(bot, other)) for other in bots] for bot in bots]
        return {**data, "tables": len(self.cross.tables), "cross_table": rows}

    def _ahead(self, bot: int, other: int) -> Estimate | None:
        return self.cross.ahead.get((bot, other), Ratio()).share()

    def _what_was_played(self) -> str:
        tables = f"{len(self.cross.tables):,} table{'s' * (len(self.cross.tables) != 1)}"
        return (
            f"Round robin: {self.total.matches:,} matches at {tables}, each deal from every seat."
        )

    def _show_tables(self, screen: Screen) -> None:
        names, found = labels(self.job.side_names), self._ratings
        order = sorted(range(len(names)), key=lambda bot: -(found[bot] or Estimate(0)).value)
        width = len(str(len(order)))
        titles = [f"{place:>{width}} {names[bot]}" for place, bot in enumerate(order, 1)]
        standings = [["", "Rating", "Matches won", "Net a hand", "ms (most)"]]
        cross = [["% ahead of", *(str(place + 1) for place in range(len(order)))]]
        for title, bot in zip(titles, order, strict=True):
            side, rating = self.total.sides[bot], _rating_text(found[bot])
            wins, net = side.wins.share(), side.net_points.mean()
            results = as_text(wins, "percent"), as_text(net, "signed"), time_text(side.thinking)
            standings.append([title, rating, *results])
            shares = (self._ahead(bot, other) for other in order)
            cross.append([title, *(f"{100 * s.value:.1f}" if s else "-" for s in shares)])
        print_table(standings, end="")
        print_table(cross)
        screen.say(
            "Ratings are on the Elo scale, with a mean of 0. The cross-table shows how often a "
            "row's bot finished ahead of a column's; a tie is half.",
            style="quiet",
        )


def _rating_text(rating: Estimate | None) -> str:
    if rating is None:
        return "-"
    margin = "" if rating.high is None else f" +/- {rating.high - rating.value:.0f}"
    return f"{rating.value:+z.0f}{margin}"
