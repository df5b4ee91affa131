import os
import signal
from pathlib import Path

import pytest

# A job in a shell's background ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The terminal follows the locale, and the tests expect English whatever the developer's is.
os.environ["LANGUAGE"] = "en"

BROWSER_TESTS = Path(__file__).parent / "browser"


@pytest.hookimpl(tryfirst=True)  # before -m selects by the marks
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker("browser")
        if _needs_postgres(item):
            item.add_marker("postgres")


def _needs_postgres(item):
    """Some ask for the fixture only as they run, by a parameter that ends in its name."""
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    words = [*item.fixturenames, *(each for each in parameters if isinstance(each, str))]
    return any(word.endswith("postgres") for word in words)
