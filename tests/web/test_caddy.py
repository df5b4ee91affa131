"""Behind a real Caddy, with the Caddyfile that hosts are given, over TLS."""

import os
import shutil
import sqlite3
from contextlib import closing

import httpx
import psutil
import pytest

from bonepile.tables.model.identity import digest
from bonepile.tables.storage.database import disposing, open_database
from bonepile.tables.storage.invitations import require_invitation
from tests.web.caddy import Caddy
from tests.web.client import TIMEOUT, Browser, answer, play_out, refusal, two_seated
from tests.web.members import cookie_header, enter

pytestmark = pytest.mark.slow


@pytest.fixture
def caddy(tmp_path_factory):
    if shutil.which("caddy") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Caddy is not installed")
    with Caddy(tmp_path_factory.mktemp("caddy")) as proxy:
        yield proxy


def verifying(caddy, address):
    """A browser at that address, which checks the certificate."""
    browser = Browser(caddy)
    transport = httpx.HTTPTransport(verify=caddy.trust(), local_address=address)
    browser.http = httpx.Client(transport=transport, trust_env=False, timeout=TIMEOUT)
    return browser


def test_members_play_a_match_and_hold_a_socket_through_caddy(caddy, host):
    server = host(public_url=caddy.url, proxies=("127.0.0.1/32",))
    caddy.start(server)
    with disposing(open_database(server.database)) as engine:
        invitation = require_invitation(engine, caddy.url)
    with pytest.raises(httpx.ConnectError, match="CERTIFICATE_VERIFY_FAILED"):
        httpx.get(caddy.url, trust_env=False)  # so its root was not installed

    # Only Linux has more than one address on loopback.
    home = "127.0.0.2" if psutil.LINUX else "127.0.0.1"
    with verifying(caddy, home) as ada, verifying(caddy, "127.0.0.1") as ben:
        first_page = ada.ask("GET", "/")
        assert "Bonepile" in first_page.text and "strict-transport-security" in first_page.headers
        cookies = enter(ada, invitation.key).headers.get_list("set-cookie")
        assert refusal(ben.ask("GET", "/api/catalog")) == (403, "members_only")
        enter(ben, invitation.key)
        ada.http.headers["X-Forwarded-For"] = "203.0.113.9"  # which must not be believed
        cookies += ada.ask("PATCH", "/api/me", {"name": "Ada"}).headers.get_list("set-cookie")
        assert {cookie.partition("=")[0] for cookie in cookies} == {"bonepile", "bonepile_member"}
        assert all("Secure" in cookie and "HttpOnly" in cookie for cookie in cookies)

        table, *players = two_seated(ada, ben, options={"hands": 1})
        link = answer(ada.ask("POST", "/api/links", {"fragment": f"/t/{table.id}"}))
        assert link["url"] == f"{caddy.url}/#/t/{table.id}"
        with players[1].socket(
            ssl=caddy.trust(), origin=caddy.url, additional_headers=cookie_header(ben)
        ) as socket:
            assert not socket.state()["over"]
            end = play_out(*players)
            assert socket.state(lambda state: state["over"])["scores"] == end["scores"]
            socket.send(type="ping")
            socket.frame("pong")
            sockets = psutil.Process(caddy.process.pid).net_connections("inet")

    ends = [end for each in sockets for end in (each.laddr, each.raddr) if end]
    assert {end.ip for end in ends} == {"127.0.0.1", home}
    assert {each.laddr.port for each in sockets if not each.raddr} == {caddy.port}
    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("SELECT maker FROM tables").fetchall() == [(digest(home)[:16],)]
    assert f"/api/tables/{table.id}/moves" in caddy.log
    assert invitation.key not in caddy.log and invitation.cookie not in caddy.log
