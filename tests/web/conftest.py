import os
from contextlib import ExitStack

import pytest

from tests.web.client import Browser
from tests.web.forked import ForkedServer
from tests.web.postgres import Postgres, find_or_install, wait_for_listeners


@pytest.fixture(scope="session")
def postgres():
    if (programs := find_or_install()) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with Postgres(programs) as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "two servers on postgres"])
def servers(request, tmp_path_factory):
    """With two, a `Browser` sends each request to the one that did not get its last."""
    home = tmp_path_factory.mktemp("home")
    if request.param == "sqlite":
        wanted = [ForkedServer(home)]
    else:
        database = request.getfixturevalue("postgres").new_database()
        wanted = [ForkedServer(home, database), ForkedServer(home, database)]
    with ExitStack() as stack:
        for server in wanted:
            stack.enter_context(server)
        if len(wanted) > 1:  # a reaction sent before both listen would be lost
            wait_for_listeners(database, len(wanted))
        yield wanted
    assert [server.log for server in wanted] == [""] * len(wanted)


@pytest.fixture
def ada(servers):
    with Browser(*servers) as browser:
        yield browser


@pytest.fixture
def ben(servers):
    with Browser(*reversed(servers)) as browser:
        yield browser


@pytest.fixture
def stranger(servers):
    with Browser(*servers) as browser:
        yield browser


@pytest.fixture
def host(tmp_path):
    """Starts servers with settings of a test's own."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(ForkedServer(tmp_path, **settings))
    for log in tmp_path.glob("*.log"):
        assert "Traceback" not in log.read_text()
