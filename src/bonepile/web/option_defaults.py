"""Each game's options and defaults as data, for a browser that cannot ask the server.

`static/games/option-defaults.js` reads it. The rules stay the only place that knows a default.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import Any

from bonepile.rules.errors import OptionError
from bonepile.rules.games import GAMES
from bonepile.rules.options import Options, Value

_MOST_VALUES = 12
"""An option with more is a number, on which no other's default depends."""


def option_defaults() -> dict[str, Any]:
    return {name: _of_game(game.options) for name, game in GAMES.items()}


def _of_game(options: type[Options]) -> dict[str, Any]:
    """`cases` pairs each choice of the `deciding` options, null for none, with its defaults."""
    declared = options.declared().values()
    values = {each.name: [*each.spellings.values()] for each in declared}
    deciding = _deciding(options, values)
    cases = [
        [choice, _defaults(options, dict(zip(deciding, choice, strict=True)))]
        for choice in product(*([None, *values[name]] for name in deciding))
    ]
    return {
        "declared": [
            {"name": each.name, "values": values[each.name], "default": each.default}
            for each in declared
        ],
        "lengths": options.lengths,
        "deciding": deciding,
        "cases": [case for case in cases if case[1]],
    }


def _deciding(options: type[Options], values: Mapping[str, list[Value]]) -> list[str]:
    """The options that change another's default, alone or beside one that does so alone."""

    def decides(name: str, beside: Mapping[str, Value]) -> bool:
        outcomes = (_defaults(options, {**beside, name: value}) for value in values[name])
        return len({frozenset((each | {name: 0}).items()) for each in outcomes if each}) > 1

    few = [n for n in values if len(values[n]) <= _MOST_VALUES and n not in options.lengths]
    alone = [name for name in few if decides(name, {})]
    settings = [{name: value} for name in alone for value in values[name]]
    return [n for n in few if n in alone or any(decides(n, beside) for beside in settings)]


def _defaults(options: type[Options], chosen: Mapping[str, Value | None]) -> dict[str, Value]:
    """Empty if no deal makes these playable."""
    for deal in _deals(options):
        with suppress(OptionError):
            settled = options.settle({**chosen, **deal}).as_dict()
            return {name: value for name, value in settled.items() if name != "first"}
    return {}


def _deals(options: type[Options]) -> Iterator[dict[str, Value]]:
    """The usual one, and for a table too large for that, the smallest."""
    yield {}
    yield {"tiles": next(iter(options.declared()["tiles"].spellings.values()))}
