"""From what `--vary` says to the rule sets that a study compares."""

from collections.abc import Mapping
from contextlib import suppress

from bonepile.rules.errors import OptionError
from bonepile.rules.options import Options, Value
from bonepile.rules.words import quoted

_MOST_VALUES = 20


def study(
    rules: type[Options], given: Mapping[str, object], vary: str
) -> tuple[str, tuple[Options, ...]]:
    """The option and its rule sets, for `set=6,9`, `tiles=5..9` or just `players`."""
    name, equals, listing = vary.partition("=")
    name = name.strip().lstrip("-").lower()
    if name not in rules.declared():
        rules.read(name, "")  # refuses, with the likely name
    if given.get(name) is not None:
        raise OptionError(f"{name} is both fixed and varied: give it once")
    every = list(rules.declared()[name].spellings.values())
    values = (
        _listed(rules, name, listing, every) if equals else _playable(rules, given, name, every)
    )
    if len(values) > _MOST_VALUES:
        raise OptionError(f"a study takes at most {_MOST_VALUES} values, not {len(values)}")
    return name, tuple(rules.settle({**given, name: value}) for value in values)


def _listed(rules: type[Options], name: str, listing: str, every: list[Value]) -> list[Value]:
    values = []
    for item in listing.split(","):
        first, dots, last = item.partition("..")
        start, stop = (
            every.index(rules.read(name, end)) for end in (first, last if dots else first)
        )
        if stop < start:
            raise OptionError(f"{quoted(item)} runs backwards: put the lower value first")
        values += every[start : stop + 1]
    return list(dict.fromkeys(values))


def _playable(
    rules: type[Options], given: Mapping[str, object], name: str, every: list[Value]
) -> list[Value]:
    """With fewer than two there is nothing to compare: then all, so that the reason is told."""
    values = []
    for value in every:
        with suppress(OptionError):
            rules.settle({**given, name: value})
            values.append(value)
    return values if len(values) > 1 else every
