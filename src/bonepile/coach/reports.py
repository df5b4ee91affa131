"""Putting the parts of a review together."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from bonepile.coach.games import decimals_for
from bonepile.coach.parts import Part, examine, parts_of
from bonepile.coach.shapes import Decision, Findings, Luck, Review, SeatSummary, Story
from bonepile.coach.story import story_of
from bonepile.records import dumps
from bonepile.records.reader import read
from bonepile.rules.match import Match


def review(match: Match, seed: int = 0) -> Review:
    """Grade every decision and measure all luck, in this process. Lines are those of `dumps`."""
    record, parts = dumps(match), parts_of(match.all_hands())
    found = {part: examine(record, part, seed) for part in parts}
    return report(match, read(record).move_lines, found)


def report(match: Match, move_lines: Sequence[int], found: Mapping[Part, Findings]) -> Review:
    """The review of all the match's hands, as far as their parts have been found."""
    lengths = [len(hand.events) for hand in match.all_hands()]
    moves_before = [0, *accumulate(lengths)]
    parts = sorted(found, key=lambda part: (part.hand, part.steps.start))
    decisions: list[Decision] = [
        {**each, "line": move_lines[moves_before[part.hand - 1] + each["step"]]}
        for part in parts
        for each in found[part]["decisions"]
    ]
    luck = [each for part in parts for each in found[part]["luck"]]
    seats = [_summary(match, seat, decisions, luck) for seat in range(match.options.players)]
    done, total = sum(len(part.steps) for part in parts), sum(lengths) + len(lengths)
    if done == total and match.finished:
        for summary, story in zip(seats, _stories(match, decisions, luck), strict=True):
            summary["story"] = story
    leader = match.scoring.ranking(match.banked)[0][0]
    return {
        "status": "done" if done == total else "running" if done else "queued",
        "done": done,
        "total": total,
        "lengths": lengths,
        "decimals": decimals_for(match.options),
        "sign": match.scoring.sign,
        "decisions": decisions,
        "luck": luck,
        "scored": [each for part in parts for each in found[part]["scored"]],
        "seats": seats,
        "story": seats[seats[leader]["rival"]]["story"],
    }


def _summary(match: Match, seat: int, decisions: list[Decision], luck: list[Luck]) -> SeatSummary:
    losses = [each["loss"] for each in decisions if each["seat"] == seat]
    return {
        "loss": round(sum(losses) / max(len(losses), 1), 4),
        "lost": round(sum(losses, 0.0), 3),
        "luck": round(sum((each["points"][seat] for each in luck), 0.0), 3),
        "decisions": len(losses),
        "rival": match.scoring.rival(match.banked, seat),
        "story": None,
    }


def _stories(match: Match, decisions: list[Decision], luck: list[Luck]) -> list[Story]:
    """An unfinished hand is left out, as its luck has not yet turned into points."""
    hands, seats = len(match.finished), range(match.options.players)
    decisions = [each for each in decisions if each["hand"] <= hands]
    luck = [each for each in luck if each["hand"] <= hands]
    totals = [_summary(match, seat, decisions, luck) for seat in seats]
    lost, lucks = [each["lost"] for each in totals], [each["luck"] for each in totals]
    return [story_of(match, lost, lucks, seat) for seat in seats]
