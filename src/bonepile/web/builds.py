"""A build: the client's files and words at one moment, named by their digest.

A page asks for everything under its build's name, and a name only ever has one content. So no
cache, tab or second server can give a page a file of another version.
"""

import json
import os
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from threading import Lock

from bonepile import __version__
from bonepile.web.option_defaults import option_defaults
from bonepile.web.packing import TYPES, PackedFile, compact_json, packed
from bonepile.words.catalogues import LOCALES, areas, languages, sources
from bonepile.words.compiling import browser_catalogue

PLAIN_PATH = re.compile(r"([\w-]+/)*[\w-][\w.-]*", re.ASCII)
_TEXT_SUFFIXES = (".css", ".js", ".json", ".svg")
_TERMINAL_AREAS = ("help", "terminal")

_Listing = tuple[tuple[str, int, int], ...]
"""Each file's name, time of change and size."""


class Build:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._packed: dict[str, PackedFile] = {}
        self._bundle: PackedFile | None = None
        self._bundling = Lock()
        digests = {name: sha256(content).hexdigest() for name, content in files.items()}
        self.name = sha256(compact_json([__version__, digests, _words_digest()])).hexdigest()[:12]

        folder = f"builds/{self.name}/static/"
        # So that a module imported by its plain address is the page's own instance.
        import_map = json.dumps({"imports": {"./static/": f"./{folder}"}})
        start = self._text("start.js")
        page = self._text("index.html").replace('"static/', f'"{folder}')
        page = page.replace("BUILD_NAME", self.name).replace("IMPORT_MAP", import_map)
        self.page = packed(page.replace("START_SCRIPT", start).encode())
        self.script_hashes = [_policy_hash(import_map), _policy_hash(start)]
        worker = self._text("service-worker.js").replace("BUILD_NAME", self.name)
        self.worker = packed(worker.encode())

    def file(self, name: str) -> PackedFile | None:
        if name in self._files and name not in self._packed:
            self._packed[name] = packed(self._files[name])
        return self._packed.get(name)

    def bundle(self) -> PackedFile:
        """All that the service worker saves, as one answer that arrives whole or not at all."""
        with self._bundling:  # a whole class asks at once
            self._bundle = self._bundle or packed(compact_json(self._bundled()))
            return self._bundle

    def _bundled(self) -> dict[str, object]:
        texts = [name for name in self._files if name.endswith(_TEXT_SUFFIXES)]
        shown = sorted(area for area in areas() if not area.startswith(_TERMINAL_AREAS))
        return {
            "page": self.page.plain.decode(),
            "types": TYPES,
            "files": {name: self._text(name) for name in texts},
            "words": {
                language: {area: browser_catalogue(language, [area]) for area in shown}
                for language in languages()
            },
        }

    def _text(self, name: str) -> str:
        """With the line ends that a browser gives an inline script before it checks its hash."""
        return self._files[name].decode(errors="replace").replace("\r\n", "\n")


_reading = Lock()


def build_in(folder: Path) -> Build:
    """The same object until a file changes."""
    with _reading:
        return _read(folder, tuple(sorted(_listed(str(folder)))))


def _listed(folder: str, prefix: str = "") -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            name = prefix + entry.name
            if entry.is_dir():
                yield from _listed(entry.path, f"{name}/")
            elif name.endswith(tuple(TYPES)) and PLAIN_PATH.fullmatch(name):
                status = entry.stat()
                yield name, status.st_mtime_ns, status.st_size


@lru_cache(maxsize=1)
def _read(folder: Path, listing: _Listing) -> Build:
    files = {name: (folder / name).read_bytes() for name, _, _ in listing}
    return Build(files | {"option-defaults.json": _option_defaults()})


@cache
def _option_defaults() -> bytes:
    return compact_json(option_defaults())


@cache
def _words_digest() -> str:
    """`sources` reads a file only once, so this is of the words that are served."""
    paths = sorted(LOCALES.glob("*/*.ftl"), key=Path.as_posix)
    texts = {path.relative_to(LOCALES).as_posix(): sources(path) for path in paths}
    return sha256(compact_json(texts)).hexdigest()


def _policy_hash(script: str) -> str:
    return f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}"
