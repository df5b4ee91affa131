"""The coach's reason codes, each with the keys of its details."""

import json
from itertools import islice
from pathlib import Path

import pytest

from bonepile import coach
from tests.frozen.matches import positions, start

POSITIONS = json.loads((Path(__file__).parent / "reason_positions.json").read_text())
"""For each code, the rules, seed and step of positions whose hint has it.

They are no promise. If a better search prefers another move in all of them, find a new one.
"""


def reason_at(rules, seed, step):
    match = next(islice(positions(start(rules, seed), "club", "greedy"), step, None))
    return coach.hint(match.view(match.to_move))["reason"]


@pytest.mark.slow
def test_hints_give_each_reason(frozen):
    given = {}
    for code, places in POSITIONS.items():
        reasons = (reason_at(*place) for place in places)
        if reason := next((each for each in reasons if each["code"] == f"reason.{code}"), None):
            given[code] = set(reason["details"])
            assert reason["text"]
    frozen("reasons", given)
