"""The browser client's files and words, compressed once and revalidated by ETag."""

import gzip
import json
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from fastapi import APIRouter, HTTPException, Request, Response

from bonepile.words import choose_language
from bonepile.words.catalogues import areas
from bonepile.words.compiling import browser_catalogue

STATIC = Path(__file__).with_name("static")
router = APIRouter(include_in_schema=False)
_PLAIN_PATH = re.compile(r"([\w-]+/)*[\w-][\w.-]*", re.ASCII)
# Our own list, because the Windows registry can call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class PackedFile(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str


@router.get("/")
@router.head("/")
async def first_page(request: Request) -> Response:
    return await static_file("index.html", request)


@router.get("/static/words/{language}/{names}.json")
def words(language: str, names: str, request: Request) -> Response:
    """The areas, joined by "+", in the language that is nearest to the one asked for."""
    # Not `async`, so that compiling a catalogue takes a thread and holds up no move.
    file = _catalogue(choose_language(language), areas().intersection(names.split("+")))
    return file_reply(file, ".json", request)


@router.get("/static/{name:path}")
@router.head("/static/{name:path}")
async def static_file(name: str, request: Request) -> Response:
    path = STATIC / name
    if not _PLAIN_PATH.fullmatch(name) or path.suffix not in _TYPES:
        raise HTTPException(404)
    try:
        file = _read(path, path.stat().st_mtime_ns)
    except OSError:
        raise HTTPException(404) from None
    return file_reply(file, path.suffix, request)


def file_reply(file: PackedFile, suffix: str, request: Request) -> Response:
    headers = {"ETag": f'W/"{file.etag}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.gzipped) < len(file.plain):
        headers["Content-Encoding"] = "gzip"
        return Response(file.gzipped, headers=headers, media_type=_TYPES[suffix])
    return Response(file.plain, headers=headers, media_type=_TYPES[suffix])


@lru_cache(maxsize=512)
def _read(path: Path, modified: int) -> PackedFile:
    return packed(path.read_bytes())


@lru_cache(maxsize=128)
def _catalogue(language: str, wanted: frozenset[str]) -> PackedFile:
    catalogue = browser_catalogue(language, sorted(wanted))
    return packed(json.dumps(catalogue, ensure_ascii=False, separators=(",", ":")).encode())


def packed(plain: bytes) -> PackedFile:
    return PackedFile(plain, gzip.compress(plain, mtime=0), sha256(plain).hexdigest()[:20])
