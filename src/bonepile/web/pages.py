"""The browser client's page, files and words."""

import re
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from bonepile.web.builds import PLAIN_PATH, Build, build_in
from bonepile.web.manifest import manifest_in
from bonepile.web.packing import FOR_GOOD, TYPES, PackedFile, compact_json, file_reply, packed
from bonepile.words import choose_language
from bonepile.words.catalogues import areas
from bonepile.words.compiling import browser_catalogue

STATIC = Path(__file__).with_name("static")
router = APIRouter(include_in_schema=False)
_READ = ["GET", "HEAD"]
_MOST_REDIRECTS = 12
"""A browser follows 20."""
_latest: Build | None = None


@router.api_route("/", methods=_READ)
async def first_page(request: Request) -> Response:
    """HEAD is how a page asks whether the server is there, and which build it has."""
    build = await _build(afresh=request.method == "GET")
    request.scope["script_hashes"] = build.script_hashes
    response = file_reply(build.page, ".html", request)
    response.headers["Bonepile-Build"] = build.name
    return response


@router.api_route("/service-worker.js", methods=_READ)
async def service_worker(request: Request) -> Response:
    return file_reply((await _build(afresh=True)).worker, ".js", request)


@router.api_route("/manifest.webmanifest", methods=_READ)
def manifest(request: Request) -> Response:
    wanted = re.sub(r";[^,]*|\s", "", request.headers.get("accept-language", "")[:200])
    language = choose_language(wanted.replace(",", ":") or "en")
    response = file_reply(manifest_in(language), ".webmanifest", request)
    response.headers.add_vary_header("Accept-Language")
    return response


@router.get("/builds/{name}/bundle.json")
async def bundle(name: str, request: Request) -> Response:
    if not (build := await _build_named(name)):
        return _ask_another_server(request)
    request.scope["script_hashes"] = build.script_hashes  # the saved page gets this one's policy
    return file_reply(await run_in_threadpool(build.bundle), ".json", request, FOR_GOOD)


@router.get("/builds/{name}/static/words/{language}/{names}.json")
async def words_of_build(name: str, language: str, names: str, request: Request) -> Response:
    if not await _build_named(name):
        return _ask_another_server(request)
    return file_reply(await run_in_threadpool(_words, language, names), ".json", request, FOR_GOOD)


@router.api_route("/builds/{name}/static/{path:path}", methods=_READ)
async def file_of_build(name: str, path: str, request: Request) -> Response:
    if not (build := await _build_named(name)):
        return _ask_another_server(request)
    if not (file := build.file(path)):
        raise HTTPException(404)
    return file_reply(file, Path(path).suffix, request, FOR_GOOD)


@router.get("/static/words/{language}/{names}.json")
def words(language: str, names: str, request: Request) -> Response:
    # Not `async`, so that compiling a catalogue takes a thread and holds up no move.
    return file_reply(_words(language, names), ".json", request)


@router.api_route("/static/{name:path}", methods=_READ)
async def static_file(name: str, request: Request) -> Response:
    path = STATIC / name
    if not PLAIN_PATH.fullmatch(name) or path.suffix not in TYPES:
        raise HTTPException(404)
    try:
        file = _read(path, path.stat().st_mtime_ns)
    except OSError:
        raise HTTPException(404) from None
    return file_reply(file, path.suffix, request)


async def _build(afresh: bool) -> Build:
    """Looking afresh is what shows an edit in a checkout at the next reload."""
    global _latest
    if afresh or not _latest:
        _latest = await run_in_threadpool(build_in, STATIC)
    return _latest


async def _build_named(name: str) -> Build | None:
    build = await _build(afresh=False)
    return build if build.name == name else None


def _ask_another_server(request: Request) -> Response:
    """During a rolling upgrade, the next request may reach a server that has this build."""
    tried = request.query_params.get("try", "")
    tries = int(tried) if re.fullmatch("[0-9]{1,2}", tried) else 0
    uncached = {"Cache-Control": "no-store"}
    if tries >= _MOST_REDIRECTS:
        kind = TYPES.get(Path(request.url.path).suffix)  # or a browser would blame the type
        return Response(status_code=404, headers=uncached, media_type=kind)
    return RedirectResponse(f"?try={tries + 1}", headers=uncached)


@lru_cache(maxsize=512)
def _read(path: Path, modified: int) -> PackedFile:
    return packed(path.read_bytes())


def _words(language: str, names: str) -> PackedFile:
    """The areas, joined by "+", in the language that is nearest to the one asked for."""
    return _catalogue(choose_language(language), areas().intersection(names.split("+")))


@lru_cache(maxsize=128)
def _catalogue(language: str, wanted: frozenset[str]) -> PackedFile:
    return packed(compact_json(browser_catalogue(language, sorted(wanted))))
