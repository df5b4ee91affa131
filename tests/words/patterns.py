"""What a compiled message needs in order to be said."""

from itertools import product

COUNTS = (0, 1, 2, 5, 21, 1000, 1_000_000, 1.5)


def slots(pattern):
    if isinstance(pattern, list):
        for part in pattern:
            yield from slots(part)
    elif isinstance(pattern, dict):
        yield pattern
        for _, case in pattern.get("cases", ()):
            yield from slots(case)


def variables(pattern):
    return {slot["var"] for slot in slots(pattern)}


def sample_values(*patterns):
    """Values that reach every case of these patterns."""
    choices = {name: {f"<{name}>"} for name in variables(list(patterns))}
    for slot in slots(list(patterns)):
        name, keys = slot["var"], {key for key, _ in slot.get("cases", ())}
        if "yes" in keys or "no" in keys:
            choices[name] = {True, False}
        elif keys - {"zero", "one", "two", "few", "many", "other", *range(100)}:
            choices[name] |= keys
        elif keys or "format" in slot:
            choices[name] = {*COUNTS, *(key for key in keys if not isinstance(key, str))}
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]
