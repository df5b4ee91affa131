"""Rules and estimates as people read them."""

from collections.abc import Mapping
from typing import Any

from bonepile.lab.estimates import Estimate
from bonepile.rules.games import game_named


def rules_text(game: str, options: Mapping[str, Any]) -> str:
    declared = game_named(game).options.declared()
    spelled = (f"{name} {declared[name].spell(value)}" for name, value in options.items())
    return f"{game.title()}: {', '.join(spelled)}"


def with_margin(estimate: Estimate | None, percent: bool = False, sign: bool = False) -> str:
    """Such as "57.3% +/- 1.2"."""
    if estimate is None:
        return "-"
    scale, unit = (100, "%") if percent else (1, "")
    margin = None if estimate.margin is None else scale * estimate.margin
    places = 1 if percent and (margin is None or margin >= 0.5) else 2
    value = f"{scale * estimate.value:{'+' if sign else ''}z.{places}f}{unit}"
    if margin is None:
        return value
    return f"{value} +/- {max(margin, 0.01) if margin else 0:.{places}f}"


def as_data(estimate: Estimate | None) -> dict[str, float | None] | None:
    return None if estimate is None else estimate._asdict()
