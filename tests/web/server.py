"""A real server in a process of its own, on loopback, for tests to start, kill and start again."""

import os
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    """The condition's first true value."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"still not so after {seconds} s"
        time.sleep(0.01)
    return value


class Server:
    """`with Server(folder) as server:` runs `bonepile serve`; with `personal`, plain `bonepile`.

    It keeps its port across restarts. `discreet` is how long bots hold a draw or a pass.
    """

    def __init__(self, home, *flags, database=None, personal=False, discreet=0.0):
        self.home = Path(home)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = [
            *(["--no-browser"] if personal else ["serve", "--host", "127.0.0.1"]),
            *["--port", str(self.port)],
            *(["--database", database] if database else []),
            *flags,
        ]
        self.environment = {"BONEPILE_HOME": str(home), "BONEPILE_DISCREET_SECONDS": str(discreet)}
        self.log_file = self.home / f"server-{self.port}.log"
        self.process = None

    @property
    def log(self):
        return self.log_file.read_text()

    def start(self):
        self.launch()
        return self.wait()

    def launch(self):
        self.home.mkdir(parents=True, exist_ok=True)
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "bonepile", *self.arguments],
                env=os.environ | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def wait(self):
        try:
            wait_until(self._is_ready, 90)
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """SIGKILL: the server gets no chance to tidy up."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def restart(self):
        self.kill()
        return self.start()

    def _is_ready(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.log}"
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
