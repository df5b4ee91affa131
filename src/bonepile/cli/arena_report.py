"""What the arena found, as text and as JSON."""

from dataclasses import dataclass
from typing import Any

from bonepile.cli.arena_records import AllRecords, ForfeitRecords
from bonepile.cli.screen import Screen, options_text, print_table
from bonepile.lab.arena import Arena, Standings
from bonepile.lab.entrants import short_name
from bonepile.lab.estimates import about_the_sign, as_data, as_text
from bonepile.lab.referee import Thinking
from bonepile.lab.round_robin import RoundRobin
from bonepile.rules.words import printable

_LONGEST_LABEL = 14
_FORFEITS_SHOWN = 3


@dataclass(frozen=True)
class Report:
    job: Arena | RoundRobin
    total: Standings
    seconds: float
    stopped: str | None
    records: ForfeitRecords

    def as_data(self) -> dict[str, Any]:
        job, total = self.job, self.total
        return {
            "game": job.options.game,
            "options": job.rules,
            "seed": job.seed,
            "matches": total.matches,
            "hands": total.hands,
            "seconds": self.seconds,
            "complete": self.stopped is None,
            "players": [
                {
                    "name": name,
                    "wins": as_data(side.wins.share()),
                    "points": as_data(side.points.mean()),
                    "net_points": as_data(side.net_points.mean()),
                    "decisions": side.thinking.decisions,
                    "mean_ms": side.thinking.mean_ms,
                    "longest_ms": side.thinking.longest / 1e6,
                    "forfeits": side.forfeits,
                }
                for name, side in zip(job.side_names, total.sides, strict=True)
            ],
            "forfeits": [
                {"match": match, "bot": bot, "reason": why, "record": self.records.path_of(match)}
                for match, bot, why, _ in total.forfeits
            ],
        }

    def show(self) -> None:
        job, screen = self.job, Screen()
        screen.say(options_text(job.options), style="title")
        screen.say(f"{self._what_was_played()} Seed {job.seed}, {self.seconds:.1f} s.")
        self._show_tables(screen)
        screen.say(
            f"Intervals are 95%. Par is {1 / len(job.options.sides):.1%}. Net is a side's points "
            "less the mean of the others'; ms is thinking time for a decision."
            + about_the_sign(job.options),
            style="quiet",
        )
        self._show_forfeits(screen)
        self._show_folder(screen)

    def _what_was_played(self) -> str:
        matches, deals = self.total.matches, self.total.matches // self.job.turns
        return f"{matches:,} matches: {deals} deal{'s' * (deals != 1)}, each from every seat."

    def _show_tables(self, screen: Screen) -> None:
        rows = [["", "Matches won", "Points a hand", "Net a hand", "ms (most)"]]
        for label, side in zip(labels(self.job.side_names), self.total.sides, strict=True):
            wins, points = as_text(side.wins.share(), "percent"), as_text(side.points.mean())
            net = as_text(side.net_points.mean(), "signed")
            rows.append([label, wins, points, net, time_text(side.thinking)])
        print_table(rows)

    def _show_forfeits(self, screen: Screen) -> None:
        if not self.total.forfeits:
            return
        print()
        for name, side in zip(self.job.side_names, self.total.sides, strict=True):
            if count := side.forfeits:
                screen.say(f"{printable(name)} forfeited {count:,} of the matches.", "warning")
        for forfeit in self.total.forfeits[:_FORFEITS_SHOWN]:
            reason = f"{printable(forfeit.bot)} {self.records.reason_for(forfeit)}"
            screen.say(f"Match {forfeit.match}: {reason}", indent=2)

    def _show_folder(self, screen: Screen) -> None:
        if self.records.folder:
            has_all = isinstance(self.records, AllRecords)
            screen.say("Every match's record is in" if has_all else "Their records are in")
            print(f"  {printable(str(self.records.folder))}")


def time_text(thinking: Thinking) -> str:
    if not thinking.decisions:
        return "-"
    mean = thinking.mean_ms
    return f"{mean:.{2 if mean < 1 else 1}f} ({thinking.longest / 1e6:.0f})"


def labels(names: list[str]) -> list[str]:
    """A user's bot goes by a short name, if its own is long and that tells it from the rest."""
    short = [
        "+".join(map(short_name, name.split(" + "))) if len(name) > _LONGEST_LABEL else name
        for name in names
    ]
    labelled = list(zip(names, short, strict=True))
    is_clear = {label: len({n for n, other in labelled if other == label}) == 1 for label in short}
    return [printable(label if is_clear[label] else name) for name, label in labelled]
