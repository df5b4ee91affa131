"""From a claim to its sentence, as `static/coach/outlook-words.js` does."""

from collections.abc import Sequence

from bonepile.coach.outlook.shapes import Claim, Clause
from bonepile.words import Message


def sentence(claim: Claim | None, exact: bool, names: Sequence[str], other: Message) -> Message:
    """`other` names the move that it is compared with."""
    if claim is None:
        return Message("outlook-nothing", other=other)
    first, *rest = (_clause(each, names) for each in claim["clauses"])
    what = Message("outlook-both", first=first, second=rest[0]) if rest else first
    direction = "more" if claim["times"] > claim["other_times"] else "less"
    return Message(
        f"outlook-exact-{direction}" if exact else f"outlook-{direction}",
        what=what,
        other=other,
        often=claim["often"],
        tenths=claim["tenths"],
        other_often=claim["other_often"],
        other_tenths=claim["other_tenths"],
    )


def _clause(clause: Clause, names: Sequence[str]) -> Message:
    name = Message("side-inner", name=names[clause["seat"]], team=clause["team"], you=False)
    values = {key: value for key, value in clause.items() if value is not None}
    return Message(f"outlook-{clause['kind']}", **values, name=name, you=False)
