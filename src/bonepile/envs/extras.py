"""Says which extra to install when a framework is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        reason = f'{error.name} is not installed: pip install ".[{extra}]" in the clone'
        raise ModuleNotFoundError(reason, name=error.name) from None
