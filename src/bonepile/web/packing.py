"""Answers that do not change: compressed once, and revalidated by ETag or kept for good."""

import gzip
import json
from hashlib import sha256
from typing import NamedTuple

from fastapi import Request, Response

# Our own list, because the Windows registry can call a script plain text.
TYPES = {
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
FOR_GOOD = "public, max-age=31536000, immutable"


class PackedFile(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str


def packed(plain: bytes) -> PackedFile:
    return PackedFile(plain, gzip.compress(plain, mtime=0), sha256(plain).hexdigest()[:20])


def compact_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def file_reply(
    file: PackedFile, suffix: str, request: Request, caching: str = "no-cache"
) -> Response:
    headers = {"ETag": f'W/"{file.etag}"', "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.gzipped) < len(file.plain):
        headers["Content-Encoding"] = "gzip"
        return Response(file.gzipped, headers=headers, media_type=TYPES[suffix])
    return Response(file.plain, headers=headers, media_type=TYPES[suffix])
