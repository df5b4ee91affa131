"""Odd and endless bytes, below the level of routes and frames."""

import socket
import time
from contextlib import suppress
from http.client import HTTPResponse

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode

from bonepile.web import guard, play_routes, protocols, server
from tests.web.client import TIMEOUT, Browser, refusal, two_seated
from tests.web.forked import ForkedServer
from tests.web.server import wait_until

POST = b"POST /api/options HTTP/1.1\r\nHost: localhost\r\n"
BODY = b'{"game": "draw"}'
NO_MASK = bytes(4)


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("home")) as running:
        yield [running]
    assert running.log == ""


def connection_to(running):
    return socket.create_connection(("127.0.0.1", running.port), timeout=TIMEOUT)


def status_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        response.read()
        return response.status


def is_dropped(connection):
    with suppress(ConnectionError):
        return connection.recv(100) == b""
    return True


@pytest.mark.parametrize(
    "headers",
    [
        b"Content-Length: " + b"0" * 5000 + b"16",
        b"Connection: Upgrade, HTTP2-Settings\r\nContent-Length: 16\r\nUpgrade: h2c",
    ],
    ids=["a padded length", "an offer of HTTP/2"],
)
def test_odd_but_lawful_requests_are_answered(servers, headers):
    with connection_to(servers[0]) as connection:
        for _ in range(20):  # more than the limit on one request's headers, all together
            connection.sendall(POST + headers + b"\r\n\r\n" + BODY)
            assert status_on(connection) == 200


@pytest.mark.parametrize(
    "start", [POST, POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\n"], ids=["headers", "trailers"]
)
def test_endless_headers_are_cut_off(servers, start):
    with connection_to(servers[0]) as connection:
        connection.sendall(start + b"X: y\r\n" * 11_000)
        assert is_dropped(connection)


def wait_briefly_for_bodies():
    guard._BODY_SECONDS = 0.2


def test_a_body_that_stops_halfway_is_refused(host):
    with connection_to(host(prepare=wait_briefly_for_bodies)) as connection:
        connection.sendall(POST + b"Content-Length: 16\r\n\r\n" + BODY)
        assert status_on(connection) == 200
        connection.sendall(POST + b"Content-Length: 16\r\n\r\n" + BODY[:8])
        assert status_on(connection) == 408


def break_moves():
    play_routes.submit_move = None


def test_a_fault_in_a_move_is_answered_in_the_usual_shape_and_logged(tmp_path):
    with ForkedServer(tmp_path, prepare=break_moves) as running, Browser(running) as ada:
        assert refusal(ada.create().send(0, "draw")) == (500, "internal")
        wait_until(lambda: "TypeError" in running.log)


def wait_briefly_for_requests():
    protocols._REQUEST_SECONDS = 1


def test_a_request_has_a_deadline_even_once_refused_but_a_socket_has_none(host):
    running = host(prepare=wait_briefly_for_requests)
    with Browser(running) as ada, ada.create().socket() as line, connection_to(running) as endless:
        endless.sendall(POST + b"Content-Length: 99999\r\n\r\n")
        assert status_on(endless) == 413
        endless.sendall(b"{")
        assert is_dropped(endless)
        line.send(type="ping")
        assert line.frame("pong")


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ((b"\x8a\xfd" + NO_MASK + b"x" * 125) * 1000, 4429),
        (b"\x01\x80" + NO_MASK + (b"\x00\x80" + NO_MASK) * 20_000, 4429),
        (b"\x81\x81" + NO_MASK + b"\xff", 1007),
    ],
    ids=["control frames", "empty fragments", "not UTF-8"],
)
def test_what_never_becomes_a_frame_closes_the_socket(servers, ada, sent, code):
    with connection_to(servers[0]) as connection, ada.create().socket(sock=connection) as line:
        line.state()
        with suppress(OSError):
            connection.sendall(sent)
        assert line.close_code() in (code, None)  # a reset may overtake the code


def give_up_soon_on_a_full_socket():
    server._PING_SECONDS = server._PONG_SECONDS = 0.5
    made = protocols.BoundedSocket.connection_made

    def with_a_small_buffer(protocol, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        made(protocol, transport)

    protocols.BoundedSocket.connection_made = with_a_small_buffer


def test_a_player_who_stops_reading_counts_as_away(host):
    running = host(prepare=give_up_soon_on_a_full_socket)
    with Browser(running) as ada, socket.socket() as deaf:
        table, player, _ = two_seated(ada, ada)
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", running.port))
        with player.socket(sock=deaf, max_queue=1, ping_interval=None, close_timeout=0) as line:
            with suppress(ConnectionClosed):  # a slow machine may miss the first ping
                line.state()
                for _ in range(20):
                    line.send(type="hello", tokens=[player.token] * 9)
            wait_until(lambda: not table.get()["seats"][0]["connected"])


def ask_after_a_second_of_silence():
    server._PING_SECONDS = 1


def test_a_socket_is_sent_a_websocket_ping_once_it_falls_silent(host, monkeypatch):
    running = host(prepare=ask_after_a_second_of_silence)
    asked = []
    monkeypatch.setattr(ClientProtocol, "recv_frame", noting_pings(asked))
    with Browser(running) as ada, ada.create().socket(ping_interval=None) as line:
        for _ in range(30):
            line.send(type="ping")
            assert line.frame("pong")
            time.sleep(0.05)
        assert not asked
        wait_until(lambda: asked)


def ask_at_least_every_second():
    server._PING_SECONDS = server._PONG_SECONDS = 0.5
    protocols._LONGEST_UNASKED_SECONDS = 1


def test_a_player_who_sends_but_never_answers_counts_as_away(host, monkeypatch):
    running = host(prepare=ask_at_least_every_second)
    monkeypatch.setattr(ClientProtocol, "recv_frame", lambda protocol, frame: None)
    with Browser(running) as ada:
        table, player, _ = two_seated(ada, ada)

        def is_connected():
            return table.get()["seats"][0]["connected"]

        def is_away_although_sending():
            with suppress(ConnectionClosed):
                line.send(type="ping")
            time.sleep(0.1)
            return not is_connected()

        with player.socket(ping_interval=None, close_timeout=0) as line:
            wait_until(is_connected)
            wait_until(is_away_although_sending)


def noting_pings(pings):
    receive = ClientProtocol.recv_frame

    def recv_frame(protocol, frame):
        if frame.opcode is Opcode.PING:
            pings.append(frame)
        receive(protocol, frame)

    return recv_frame
