"""What makes a server fit for the internet."""

import json
from dataclasses import replace
from http.client import HTTPConnection

import pytest
from websockets.exceptions import InvalidStatus

from bonepile.cli.addresses import origin_of
from bonepile.cli.output import CommandError
from bonepile.web.limits import Limits, Rate
from tests.web.client import Browser, answer, refusal, two_seated
from tests.web.forked import ForkedServer

TABLE = {"game": "draw", "seats": ["human", "human"]}


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("home")) as server:
        yield [server]
    assert server.log == ""


def test_tokens_and_cookies_are_stored_only_as_digests(servers, ada):
    made = ada.ask("POST", "/api/tables", TABLE)
    flags = made.headers["set-cookie"].lower()
    assert "httponly" in flags and "samesite" in flags and "secure" not in flags
    places = two_seated(ada, ada)
    stored = b"".join(path.read_bytes() for path in servers[0].home.iterdir())
    assert places[0].id.encode() in stored
    for secret in [ada.http.cookies["bonepile"], *(place.token for place in places)]:
        assert len(secret) == 43 and secret.encode() not in stored


def test_other_sites_and_other_names_are_refused(servers, ada):
    table = ada.create()
    for headers in ({"Origin": "http://other.test"}, {"Origin": "null"}, {"Host": "other.test"}):
        assert refusal(ada.ask("POST", "/api/tables", TABLE, headers=headers)) == (403, "forbidden")
    assert ada.ask("POST", "/api/tables", TABLE, headers={"Origin": servers[0].url}).is_success
    assert ada.ask("GET", "/healthz", headers={"Host": "localhost:9"}).is_success
    with pytest.raises(InvalidStatus, match="403"), table.socket(origin="http://other.test"):
        pass


def test_a_shared_home_server_answers_to_addresses_but_not_to_strangers_names(host):
    with Browser(host(host="0.0.0.0", personal=True)) as ada:  # it listens on loopback all the same
        assert answer(ada.ask("GET", "/api/catalog", headers={"Host": "192.0.2.7:80"}))["shared"]
        assert ada.ask("GET", "/healthz", headers={"Host": "other.test"}).status_code == 403


@pytest.mark.parametrize("personal", [True, False])
def test_only_a_personal_server_gives_solo_games_to_any_browser_at_home(host, personal):
    server = host(personal=personal)
    with Browser(server) as old, Browser(server) as new, Browser(server) as proxied:
        solo, online = old.sit(old.create("human", "club", online=False)), old.create()
        proxied.http.headers["X-Forwarded-For"] = "192.0.2.7"
        assert proxied.games() == {} and proxied.visit(solo).post("/access")["seats"] == []
        assert list(new.games()) == [solo.id] * personal
        assert new.visit(online).post("/access")["host_token"] is None
        access = new.visit(solo).post("/access")
        assert len(access["seats"]) == personal
        if personal:
            assert replace(solo, browser=new, token=access["host_token"]).ask("DELETE").is_success
            assert list(old.games()) == [online.id]


@pytest.mark.parametrize("proxies", [(), ("127.0.0.1/32",)])
def test_forwarded_headers_count_only_from_a_trusted_proxy(host, proxies):
    limits = Limits(new_tables=Rate(1, 1e-6))
    server = host(proxies=proxies, limits=limits, public_url="https://bones.test")
    with Browser(server) as proxy:

        def create_for(address):
            headers = {"X-Forwarded-For": address, "X-Forwarded-Proto": "https"}
            return proxy.ask(
                "POST", "/api/tables", TABLE, headers={"Host": "bones.test", **headers}
            )

        assert ("Secure" in create_for("192.0.2.1").headers["set-cookie"]) == bool(proxies)
        assert create_for("192.0.2.2").status_code == (200 if proxies else 429)
        link = answer(proxy.ask("POST", "/api/links", {"fragment": "/t/abc"}))
    assert link["url"] == "https://bones.test/#/t/abc" and link["qr"][0].startswith("11111110")


@pytest.mark.parametrize("url", ["https://ada:x@bones.test", "https://bones.test?x"])
def test_a_public_url_that_no_browser_would_send_is_refused(url):
    with pytest.raises(CommandError, match="--public-url is like"):
        origin_of(url)


def test_large_requests_are_refused(servers, ada):
    in_chunks = iter([b" " * 10_000] * 2)
    assert refusal(ada.ask("POST", "/api/tables", content=in_chunks)) == (413, "too_large")
    unsent = HTTPConnection("127.0.0.1", servers[0].port, timeout=10)
    unsent.request("POST", "/api/records", headers={"Content-Length": "1000001"})
    assert unsent.getresponse().status == 413
    unsent.close()


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("{", "bad_request", "not JSON"),
        ("[" * 9000, "bad_request", "not JSON"),
        ("9" * 5000, "bad_request", "not JSON"),
        ("[]", "bad_request", "a JSON object"),
        ("", "bad_request", "a JSON object"),
        ({"game": "draw"}, "bad_request", "seats"),
        (TABLE | {"game": "drow\ud800"}, "unknown_game", "draw"),
        (TABLE | {"clock": 5}, "bad_request", "clock"),
        (TABLE | {"options": {"players": 3}}, "bad_request", "3 players need 3 seats"),
        (TABLE | {"options": {"{x}": [1]}}, "unknown_option", "{x}"),
        (TABLE | {"options": {"target": {"a": 1e99}}}, "bad_option", "1 to 1000"),
        (TABLE | {"seats": ["human"] * 6, "options": {"set": 6}}, "too_few_tiles", "42"),
    ],
    ids=range(12),
)
def test_bad_input_is_explained(ada, body, code, words):
    sent = body if isinstance(body, str) else json.dumps(body)
    response = ada.ask("POST", "/api/tables", content=sent)
    error = response.json()["error"]
    assert response.status_code == 422 and error["code"] == code and words in error["message"]


@pytest.mark.parametrize(
    "path",
    ["/api/tables", "/api/tables/%00", "/api/codes/%00", "/static/%2e%2e/app.py", "/static/%00.js"],
)
def test_odd_addresses_get_an_error_in_the_usual_shape(ada, path):
    assert refusal(ada.ask("GET", path)) in [(404, "not_found"), (405, "bad_request")]


def test_a_body_with_nothing_to_say_may_be_left_out(ada):
    assert ada.create().post("/seats")["seat"] == 0
    assert ada.ask("HEAD", "/healthz").status_code == 200


def test_a_token_without_its_scheme_is_not_taken_for_a_spectator(ada):
    player = ada.sit(ada.create())
    bare = ada.visit(player).ask("GET", headers={"Authorization": player.token})
    assert refusal(bare) == (401, "bad_token") and "Bearer" in bare.text
    assert ada.visit(player).ask("GET", headers={"Authorization": "Basic eDp5"}).is_success


def test_the_page_is_compressed_revalidated_and_confined(ada):
    page = ada.ask("GET", "/")
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    assert page.headers["content-encoding"] == "gzip" and "<html" in page.text
    assert ada.ask("GET", "/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304


def test_the_catalog_and_the_options_check(ada):
    catalog = answer(ada.ask("GET", "/api/catalog"))
    options = {option["name"]: option for option in catalog["games"][0]["options"]}
    assert options["teams"]["values"] == [False, True] and options["reserve"]["default"] == 2
    assert catalog["levels"][0] == "random" and not catalog["shared"]
    rules = {"game": "draw", "options": {"players": 6}}
    assert answer(ada.ask("POST", "/api/options", rules))["options"]["set"] == 9


def test_openapi_describes_every_answer(ada):
    description = answer(ada.ask("GET", "/openapi.json"))
    for path, methods in description["paths"].items():
        for operation in methods.values():
            if success := operation["responses"].get("200"):
                assert all(body["schema"] for body in success["content"].values()), path
    assert set(description["components"]["schemas"]["State"]["required"]) == set(ada.create().get())


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("{", "bad_request", "not JSON"),
        (b"\xff", "bad_request", "not JSON"),
        ("", "bad_request", "a JSON object"),
        ('{"id": "", "version": 0, "move": "draw"}', "bad_request", "id"),
        ('{"id": "1", "version": 0.5, "move": "draw"}', "bad_request", "version"),
        ('{"id": "1", "version": 0, "move": "draw"}', "bad_token", "token"),
    ],
    ids=range(6),
)
def test_a_bad_move_is_explained_with_the_usual_headers(ada, body, code, words):
    response = ada.visit(ada.create()).ask("POST", "/moves", content=body)
    error = response.json()["error"]
    assert error["code"] == code and words in error["message"]
    assert response.headers["cache-control"] == "no-store"
