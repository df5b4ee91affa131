"""From a reason's code and details to its sentences, as `static/coach/review.js` does."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from math import inf
from typing import NamedTuple

from bonepile.coach.shapes import Detail, Reason
from bonepile.words import ENGLISH, Listed, Message, say


class Weight(IntEnum):
    """How large a loss a fact can account for. `choosing.py` has the limits."""

    SLIGHT = 1
    CLEAR = 2
    DECISIVE = 3


class Point(NamedTuple):
    """Something to be said for a move. Its words are the message `reason-CODE`."""

    code: str
    details: dict[str, Detail]
    weight: Weight


def point(code: str, weight: Weight = Weight.DECISIVE, /, **details: Detail) -> Point:
    return Point(code, details, weight)


def by_size(difference: float, clear: float, decisive: float = inf) -> Weight:
    """The weight of a difference between two moves, given the least that earns each."""
    if difference >= decisive:
        return Weight.DECISIVE
    return Weight.CLEAR if difference >= clear else Weight.SLIGHT


def weightiest_first(points: Iterable[Point]) -> list[Point]:
    """Those of equal weight keep their order."""
    return sorted(points, key=lambda each: -each.weight)


def worded(code: str, details: dict[str, Detail], names: Sequence[str]) -> Reason:
    code = f"reason.{code}"
    details = {key: round(v, 1) if isinstance(v, float) else v for key, v in details.items()}
    return {"code": code, "details": details, "text": reason_text(code, details, names, ENGLISH)}


def reason_text(
    code: str, details: Mapping[str, Detail], names: Sequence[str], language: str
) -> str:
    """A list is of things that all hold, except `wanted`, of which any one will do."""
    values: dict[str, object] = {
        key: Listed(value, "or" if key == "wanted" else "and") if isinstance(value, list) else value
        for key, value in details.items()
    }
    if "against" in details:
        values["against"] = Message("coach-quoted-plain", move=details["against"])
    if isinstance(seat := details.get("seat"), int):
        values |= {"name": names[seat], "you": False}
    codes = [str(details["preface"]), code] if "preface" in details else [code]
    return " ".join(say(each.replace(".", "-"), language, **values) for each in codes)


def as_shown(loss: float, decimals: int) -> float:
    """Halves go up, as they do in the browser."""
    step = {1: 100, 2: 10}[decimals]
    return (round(1000 * loss) + step // 2) // step * step / 1000


def percent(chance: float) -> int:
    """Never 0 for what can happen, nor 100 for what can fail."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
