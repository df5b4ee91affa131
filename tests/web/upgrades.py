"""Servers with changed copies of the client, and a proxy that can fail in a network's ways."""

import shutil
import threading
from functools import partial
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

from bonepile.web import pages
from tests.web.forked import ForkedServer


def release(folder, mark, **settings):
    """A server whose every module and sheet bears this mark."""
    static = shutil.copytree(pages.STATIC, folder / mark / "static")
    for module in static.rglob("*.js"):
        if module.name not in ("start.js", "service-worker.js"):
            with module.open("a", encoding="utf-8") as file:
                file.write(f"\n(globalThis.marks ??= new Set()).add('{mark}');")
    for sheet in static.rglob("*.css"):
        with sheet.open("a", encoding="utf-8") as file:
            file.write(f"\n.mark-{mark} {{ top: 0 }}")
    return ForkedServer(folder / mark, prepare=partial(_serve_from, static), **settings)


def _serve_from(static):
    pages.STATIC = static


class Proxy(ThreadingHTTPServer):
    """Gives GET and HEAD to each of `servers` in turn, and answers 502 for one that is down."""

    def __init__(self, *servers):
        super().__init__(("127.0.0.1", 0), _Forwarding)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.servers = servers
        self.turns = count()
        self.flowing = threading.Event()
        """While it is clear, requests hang."""
        self.flowing.set()
        self.cuts_bundles = False
        self.asked = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser hangs up on what it no longer wants."""


class _Forwarding(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def do_GET(self):
        proxy = self.server
        proxy.flowing.wait()
        port = proxy.servers[next(proxy.turns) % len(proxy.servers)].port
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        try:
            connection.request(self.command, self.path, headers=dict(self.headers))
            answer = connection.getresponse()
            body = answer.read()
        except OSError:
            return self.send_error(502)
        finally:
            connection.close()
        self.send_response_only(answer.status)
        for header in answer.getheaders():
            self.send_header(*header)
        self.end_headers()
        if proxy.cuts_bundles and "bundle.json" in self.path:
            body, self.close_connection = body[: len(body) // 2], True
        self.wfile.write(body)
        return proxy.asked.append(self.path)

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *_):
        pass
