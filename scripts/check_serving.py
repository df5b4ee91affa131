"""Start the installed server on an empty data folder, and fetch the page and a script."""

import socket
import subprocess
import sys
import time
from urllib.request import ProxyHandler, build_opener


def fetch(address: str) -> bytes:
    for _ in range(300):
        try:
            with build_opener(ProxyHandler({})).open(address, timeout=10) as answer:
                return bytes(answer.read())
        except OSError:
            time.sleep(0.1)
    raise SystemExit(f"{address} did not answer")


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "bonepile",
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            for path, expected in (("/", b"Bonepile"), ("/static/main.js", b"import")):
                if expected not in fetch(f"http://127.0.0.1:{port}{path}"):
                    raise SystemExit(f"{path} is not the browser client")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
