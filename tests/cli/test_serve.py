"""`bonepile` and `bonepile serve`, as a user starts them."""

import re
import signal
import socket
import sys
from types import SimpleNamespace

import pytest
import segno

from bonepile.cli import main
from bonepile.web.addresses import lan_addresses
from tests.lab.commands import command  # noqa: F401
from tests.web.client import Browser, answer
from tests.web.members import enter, key_in
from tests.web.server import Server, wait_until

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell script")


@pytest.mark.slow
@on_posix
def test_bonepile_takes_another_port_opens_the_browser_and_stops_quietly(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"')
    browser.chmod(0o755)
    server = Server(tmp_path, personal=True)
    server.arguments.remove("--no-browser")
    server.environment["BROWSER"] = str(browser)
    with socket.create_server(("127.0.0.1", server.port)):
        server.launch()
        try:
            wait_until(opened.exists, 90)
            url = opened.read_text().strip()
            assert url != server.url and f"Bonepile is at {url}\n" in server.log
            ada = Browser(SimpleNamespace(url=url))
            with ada, ada.sit(ada.create("human", "club")).socket() as line:
                line.state()
                server.process.send_signal(signal.SIGINT)
                assert server.process.wait(30) == 0
        finally:
            server.kill()
    assert len(server.log.splitlines()) == 2
    assert (tmp_path / "bonepile.sqlite3").stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_share_prints_the_networks_address_with_its_qr_code(tmp_path):
    with Server(tmp_path, "--share", personal=True) as server, Browser(server) as ada:
        wait_until(lambda: "Ctrl+C" in server.log)
        assert answer(ada.ask("GET", "/api/catalog"))["shared"]
        link = answer(ada.ask("POST", "/api/links", {"fragment": "/t/1"}))["url"]
    assert server.log.isascii() and max(map(len, server.log.splitlines())) <= 80
    if not lan_addresses():
        assert "no network" in server.log
        return
    url = re.search(r"can join at (\S+)", server.log)[1]
    assert (url, link) == (f"http://{lan_addresses()[0]}:{server.port}", f"{url}/#/t/1")
    drawn = [line[4:-4:2] for line in server.log.splitlines() if "#" in line]
    assert drawn == ["".join(" #"[dot] for dot in row) for row in segno.make_qr(url).matrix]


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.0.9", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert lan_addresses() == ["10.0.0.7", "172.17.0.1"]


@pytest.mark.slow
def test_serve_takes_its_flags(tmp_path, command):  # noqa: F811
    flags = "--public-url", "https://Bones.test:443/", "--trust-proxy", "127.0.0.1", "--no-limits"
    database = f"sqlite:///{tmp_path}/elsewhere.db"
    server = Server(tmp_path, *flags, "--members", database=database)
    with server, Browser(server) as ada:
        assert ada.ask("GET", "/api/catalog").status_code == 403
        invitation = command("members --database", database)[1]
        assert "https://bones.test/#/members/" in invitation
        enter(ada, invitation)
        wait_until(lambda: "bonepile members" in server.log)
        assert key_in(invitation) not in server.log
        link = answer(ada.ask("POST", "/api/links", {"fragment": ""}))
        assert link["url"] == "https://bones.test/#"
        assert {ada.ask("GET", "/api/codes/x").status_code for _ in range(70)} == {404}
    assert (tmp_path / "elsewhere.db").exists() and not (tmp_path / "bonepile.sqlite3").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("serve --port {busy}", "the port is in use"),
        ("serve --port 0 --database redis://127.0.0.1", "postgresql://"),
        ("serve --port 0 --public-url bones.test", "https://"),
        ("serve --port 0 --trust-proxy everyone", "an address or network"),
        ("--share serve", "--share"),
    ],
)
def test_what_cannot_start_says_why(monkeypatch, capsys, tmp_path, arguments, words):
    monkeypatch.setenv("BONEPILE_HOME", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(SystemExit) as stopped:
        typed = arguments.format(busy=busy.getsockname()[1])
        monkeypatch.setattr(sys, "argv", ["bonepile", *typed.split()])
        main()
    assert stopped.value.code == 1 and words in capsys.readouterr().err
