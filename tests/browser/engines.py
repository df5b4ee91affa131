"""The system's own Firefox and WebKit, which Playwright cannot drive.

Each sends whatever is not for 127.0.0.1 to a proxy that refuses it. Run as a program, this fails
if either is missing.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.web.server import free_port, wait_until

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
_PATIENCE = 90


class Firefox:
    """Speaks WebDriver BiDi, which needs no driver program."""

    def __init__(self, line):
        self._line = line
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def visit(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_click_at(x, y))

    def _ask(self, method, **params):
        self._line.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._line.recv(_PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    """Speaks classic WebDriver."""

    def __init__(self, client, proxy):
        self._client = client
        proxies = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        wanted = {"alwaysMatch": {"proxy": {"proxyType": "manual", **proxies}}}
        self._session = "/session/" + self._ask("/session", capabilities=wanted)["sessionId"]

    def visit(self, url):
        self._ask(f"{self._session}/url", url=url)

    def evaluate(self, expression):
        return self._ask(f"{self._session}/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x, y):
        self._ask(f"{self._session}/actions", actions=_click_at(x, y))

    def _ask(self, path, **body):
        answer = self._client.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


@contextmanager
def firefox(home):
    with _refusing_port() as proxy:
        preferences = {
            "network.proxy.type": 1,
            **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
            **{f"network.proxy.{scheme}_port": proxy for scheme in ("http", "ssl")},
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "network.websocket.delay-failed-reconnects": True,  # as for every user
            "dom.ipc.processPrelaunch.enabled": False,
            "ui.prefersReducedMotion": 1,
        }
        lines = [f'user_pref("{key}", {json.dumps(value)});' for key, value in preferences.items()]
        (home / "user.js").write_text("\n".join(lines))
        flags = "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"
        with _running(home, FIREFOX, *flags, "about:blank") as log:
            ready = r"BiDi listening on (\S+)\n"
            address = wait_until(lambda: re.search(ready, log.read_text()), _PATIENCE)[1]
            with connect(f"{address}/session", proxy=None, open_timeout=_PATIENCE) as line:
                yield Firefox(line)


@contextmanager
def webkit(home):
    port = free_port()
    with _running(home, "Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24") as log:
        display = wait_until(lambda: re.search(r"^(\d+)\n", log.read_text(), re.M), _PATIENCE)[1]
        screen = {"DISPLAY": f":{display}", "GDK_BACKEND": "x11"}
        without_gpu = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with (
            _refusing_port() as proxy,
            _running(home, WEBKIT, f"--port={port}", **screen, **without_gpu),
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", timeout=_PATIENCE, trust_env=False
            ) as client,
        ):
            wait_until(lambda: _answers(client), _PATIENCE)
            yield WebKit(client, f"127.0.0.1:{proxy}")


def _answers(client):
    with suppress(httpx.ConnectError):
        return client.get("/status").is_success


def _click_at(x, y):
    presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}, *presses]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def _refusing_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def _running(home, program, *arguments, **variables):
    """Apart from the user's own files and desktop. Gives the file that its output goes to."""
    log = home / f"{os.path.basename(program)}.log"
    no_buses = {f"DBUS_{bus}_BUS_ADDRESS": "disabled:" for bus in ("SESSION", "SYSTEM")}
    with log.open("w") as output:
        process = subprocess.Popen(
            [program, *arguments],
            env={"PATH": os.environ["PATH"], "HOME": str(home), **no_buses, **variables},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


if __name__ == "__main__":
    sys.exit(not (FIREFOX and WEBKIT))
