"""The client's files under their build's name, and the manifest."""

import re
import struct

import httpx
import pytest

from tests.web.upgrades import release


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("releases")


@pytest.fixture(scope="module")
def site(folder):
    with release(folder, "one") as server, httpx.Client(base_url=server.url) as client:
        yield client


def folder_of(site):
    return f"/builds/{site.get('/').headers['bonepile-build']}"


def test_an_edit_makes_a_new_build_and_an_address_never_changes_its_content(site, folder):
    before, worker = folder_of(site), site.get("/service-worker.js").text
    assert not re.search('(href|src)="static/', site.get("/").text)
    module = site.get(f"{before}/static/lib/dom.js")
    assert "immutable" in module.headers["cache-control"]
    assert module.text == site.get("/static/lib/dom.js").text
    assert site.get(f"{before}/static/%2e%2e/app.py").status_code == 404

    (folder / "one" / "static" / "lib" / "dom.js").write_text("// edited")
    assert site.get(f"{before}/static/lib/dom.js").text == module.text
    after = folder_of(site)
    assert site.get(f"{after}/static/lib/dom.js").text == "// edited"
    assert site.get("/service-worker.js").text != worker
    for path in "static/lib/dom.js", "static/words/en/home.json", "bundle.json?try=x":
        gone = site.get(f"{before}/{path}", follow_redirects=True)
        assert (gone.status_code, gone.headers["cache-control"]) == (404, "no-store")


def test_the_manifest_names_real_icons_in_the_browsers_language(site):
    asked = {"Accept-Language": "fr-CA, es-MX;q=0.8, en;q=0.5"}
    manifest = site.get("/manifest.webmanifest", headers=asked).json()
    assert manifest["lang"] == "es" and site.get("/manifest.webmanifest").json()["lang"] == "en"
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        width, height = struct.unpack_from(">II", site.get(icon["src"]).content, 16)
        assert f"{width}x{height}" == icon["sizes"]
