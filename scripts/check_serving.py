"""Start the installed server on an empty data folder, fetch the client, and play a hand."""

import json
import socket
import subprocess
import sys
import time
from contextlib import suppress
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

TIMEOUT = 60


def fetch(url: str, body: object = None, token: str = "") -> bytes:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Authorization": f"Bearer {token}"} if token else {})
    with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as answer:
        return bytes(answer.read())


def wait_for(server: "subprocess.Popen[bytes]", site: str) -> None:
    give_up = time.monotonic() + TIMEOUT
    while server.poll() is None and time.monotonic() < give_up:
        with suppress(OSError):
            fetch(f"{site}/healthz")
            return
        time.sleep(0.1)
    raise SystemExit("the server did not start")


def play_a_hand(site: str) -> None:
    plan = {"game": "draw", "options": {"hands": 1}, "seats": ["human", "greedy"]}
    table = f"{site}/api/tables/{json.loads(fetch(f'{site}/api/tables', plan))['id']}"
    token = json.loads(fetch(f"{table}/seats", {"name": "Ada"}))["token"]
    with connect(f"{table.replace('http', 'ws')}/live", proxy=None) as line:
        line.send(json.dumps({"type": "hello", "tokens": [token]}))
        state: dict[str, Any] = {"over": False}
        while not state["over"]:
            (state,) = json.loads(line.recv(TIMEOUT))["states"]
            if state["legal"]:
                version = state["version"]
                move = {"id": str(version), "version": version, "move": state["legal"][0]}
                fetch(f"{table}/moves", move, token)
    if b"reveal:" not in fetch(f"{table}/record"):
        raise SystemExit("the finished match has no proof")


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = f"http://127.0.0.1:{port}"
    command = [sys.executable, "-m", "bonepile", "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            wait_for(server, site)
            for path, body, expected in (
                ("/", None, b"Bonepile"),
                ("/static/main.js", None, b"import"),
                ("/openapi.json", None, b"/api/tables"),
                ("/api/links", {"fragment": "/"}, b"qr"),
            ):
                if expected not in fetch(site + path, body):
                    raise SystemExit(f"{path} has the wrong content")
            play_a_hand(site)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
