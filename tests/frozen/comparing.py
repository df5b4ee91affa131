"""Still there and still the same: a dictionary or a set may grow, and nothing else may change."""

from hashlib import sha256


def differences(promised, found, path=""):
    """Each way in which what was found breaks the promise, as text."""
    if isinstance(found, set):
        yield from (f"{path}: {each!r} is gone" for each in promised if each not in found)
    elif isinstance(promised, dict) and isinstance(found, dict):
        for key, value in promised.items():
            if key in found:
                yield from differences(value, found[key], f"{path}/{key}")
            else:
                yield f"{path}: {key!r} is gone"
    elif isinstance(promised, list) and isinstance(found, list) and len(promised) == len(found):
        for index, pair in enumerate(zip(promised, found, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif promised != found or isinstance(promised, bool) != isinstance(found, bool):
        yield f"{path}: was {promised!r}, is {found!r}"


def additions(promises, found):
    """What none of the promises has, as JSON values."""
    if isinstance(found, set):
        return sorted(found.difference(*promises))
    if not isinstance(found, dict):
        return None if promises else found
    added = {}
    for key, value in found.items():
        earlier = [promise[key] for promise in promises if key in promise]
        if (new := additions(earlier, value)) or not earlier:
            added[key] = new
    return added


def keys_of(*values):
    """The path of every key in these JSON values, such as `seats[].name`."""
    return {path.lstrip(".") for value in values for path in _paths(value)}


def _paths(value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f".{key}"
            yield from (f".{key}{path}" for path in _paths(inner))
    elif isinstance(value, list):
        yield from (f"[]{path}" for inner in value for path in _paths(inner))


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:16]
