"""What the server assumes of the database, the proxy and the operating system."""

import asyncio
import errno
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from bonepile.web import protocols, server
from bonepile.web.addresses import both_forms
from tests.web.client import TIMEOUT, Browser, answer
from tests.web.server import Server
from tests.web.test_protocols import is_dropped


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_name_is_kept_whatever_the_databases_encoding(host, postgres, encoding):
    running, name = host(database=postgres.new_database_in(encoding)), "Zoë 花子"
    with Browser(running) as ada:
        player = ada.sit(ada.create("human", "greedy"), name)
        state = player.turn()
        answer(player.send(state["version"], state["legal"][0], command=name))
        running.restart()
        assert player.get()["seats"][0]["name"] == name
        assert player.get()["version"] > state["version"]


@pytest.mark.slow
@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_an_ipv4_proxy_is_trusted_by_a_server_on_every_address(tmp_path):
    with Server(tmp_path, "--host", "::", "--trust-proxy", "127.0.0.1") as running:
        made = httpx.post(
            f"{running.url}/api/tables",
            json={"game": "draw", "seats": ["human", "human"]},
            headers={"X-Forwarded-Proto": "https"},
            trust_env=False,
        )
    assert "Secure" in made.headers["set-cookie"]


def test_a_proxys_network_is_as_large_in_either_form():
    both = ["10.1.0.0/16", "::ffff:10.1.0.0/112"]
    assert both_forms(both[0]) == both_forms(both[1]) == both
    assert both_forms("fd00::/8") == ["fd00::/8"]


def configuration(monkeypatch):
    found = []
    monkeypatch.setattr("uvicorn.Server.run", lambda self, sockets: found.append(self.config))
    monkeypatch.setattr(server, "allow_many_sockets", lambda: None)
    monkeypatch.setattr("logging.Logger.setLevel", lambda *_: None)
    server.run_app(None, None, (), lambda: None)
    return found[0]


def system(platform):
    return SimpleNamespace(platform=platform, setswitchinterval=lambda seconds: None)


def test_an_idle_connection_outlasts_caddys(monkeypatch):
    monkeypatch.setattr(server, "sys", system("linux"))
    assert configuration(monkeypatch).timeout_keep_alive > 120


def wait_longer_for_idle_connections_than_for_requests():
    protocols._REQUEST_SECONDS, server._KEEP_ALIVE_SECONDS = 0.1, 2


def test_a_connection_that_was_never_used_is_idle_like_any_other(host):
    running = host(prepare=wait_longer_for_idle_connections_than_for_requests)
    with socket.create_connection(("127.0.0.1", running.port), timeout=0.5) as unused:
        with pytest.raises(TimeoutError):
            unused.recv(1)
        unused.settimeout(TIMEOUT)
        assert unused.recv(1) == b""


def test_windows_gets_the_event_loop_that_keeps_listening(monkeypatch):
    monkeypatch.setattr(server, "sys", system("win32"))
    assert configuration(monkeypatch).get_loop_factory() is asyncio.SelectorEventLoop


def pretend_to_be_a_small_windows():
    server.sys = protocols.sys = system("win32")
    protocols._MOST_ON_WINDOWS = 3


def test_windows_takes_no_more_connections_than_that_loop_can_watch(host):
    running = host(prepare=pretend_to_be_a_small_windows)
    with Browser(running) as ada, ada.create().socket() as line:
        line.state()
        with ExitStack() as stack:
            for _ in range(2):
                last = stack.enter_context(socket.create_connection(("127.0.0.1", running.port)))
            last.settimeout(TIMEOUT)
            assert is_dropped(last)
        line.send(type="ping")
        assert line.frame("pong")
        assert ada.ask("GET", "/healthz").status_code == 200


@pytest.mark.parametrize(("first", "second"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_on_macos_a_port_is_busy_on_loopback_and_everywhere_alike(monkeypatch, first, second):
    def bind_as_macos_does(listener, address, bind=socket.socket.bind):
        if address == (first, 8766):
            raise OSError(errno.EADDRINUSE, "only the very same address is refused")
        bind(listener, ("127.0.0.1", 0))

    monkeypatch.setattr(server, "sys", system("darwin"))
    monkeypatch.setattr(socket.socket, "bind", bind_as_macos_does)
    server.listen_on(second, 8767).close()
    with pytest.raises(OSError) as refused:
        server.listen_on(second, 8766).close()
    assert refused.value.errno == errno.EADDRINUSE
