"""The defaults that follow from other options, as a table for a client with no network."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import Any

from typing_extensions import TypedDict

from bonepile.rules.options import Options, Value


class Defaults(TypedDict):
    """A row has a value for each of `by`, null if it is not chosen, and then one for each of `of`.

    A length's default holds only while no length is chosen.
    """

    by: list[str]
    of: list[str]
    rows: list[list[Value | None]]


@cache
def defaults_of(kind: type[Options]) -> Defaults:
    declared = kind.declared()
    choices = [name for name, option in declared.items() if not option.is_range]
    by = ["players", *(name for name in choices if name != "players" and _decides(kind, name))]
    of = [name for name, option in declared.items() if option.default is None]
    rows = []
    for values in product(*([None, *declared[name].spellings.values()] for name in by)):
        filled = _filled_in(kind, dict(zip(by, values, strict=True)))
        rows.append([*values, *map(filled.get, of)])
    return Defaults(by=by, of=of, rows=rows)


def _decides(kind: type[Options], name: str) -> bool:
    """Whether choosing it changes the default of another option, at a table of any size."""
    declared, aside = kind.declared(), {name: None}
    return any(
        _filled_in(kind, {"players": players, name: value}) | aside
        != _filled_in(kind, {"players": players}) | aside
        for players in declared["players"].spellings.values()
        for value in declared[name].spellings.values()
    )


def _filled_in(kind: type[Options], given: Mapping[str, Value | None]) -> dict[str, Any]:
    """Not `settle`, which would refuse a table that a smaller deal makes playable."""
    chosen = {name: value for name, value in given.items() if value is not None}
    kind._fill_in(chosen)
    return chosen
