"""Where compiled kernels are kept between runs. Cheap to import: Numba is not needed here."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

_SOURCES = Path(__file__).parents[2]
_IMPORT = re.compile(r"^ *from (bonepile\.bots[\w.]*) import ([\w, ]*)", re.MULTILINE)
_PROCESSOR_SETTINGS = "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX"


@cache
def kernel_folder(module: str, *others: str) -> Path | None:
    """A folder for this version of a module's kernels, or None if nowhere can be written.

    Numba notices an edit only in a kernel's own file, and would go on running old copies of what
    it calls. So the folder is named after every source that the module and the others draw on, and
    after the processor, since unlike machines may share a home folder or a container image.
    """
    if (root := _root()) is None:
        return None
    numba = find_spec("numba")
    digest = blake2b(repr((sys.version, _processor())).encode(), digest_size=8)
    for path in [*sorted(_sources(module, *others)), Path((numba and numba.origin) or __file__)]:
        status = path.stat()
        digest.update(repr((str(path), status.st_size, status.st_mtime_ns)).encode())
    return root / f"{module.removeprefix('bonepile.bots.')}-{digest.hexdigest()}"


@cache
def _processor() -> tuple[str | None, ...]:
    """What Numba compiles for: this processor, unless its settings name another."""
    from llvmlite import binding

    features = ""
    with suppress(RuntimeError):  # LLVM cannot tell on every system
        features = binding.get_host_cpu_features().flatten()
    settings = map(os.environ.get, _PROCESSOR_SETTINGS)
    return binding.get_process_triple(), binding.get_host_cpu_name(), features, *settings


def _sources(*modules: str) -> set[Path]:
    """The files of some modules and of all that they import from `bots`, however indirectly."""
    found: set[Path] = set()
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        path = _SOURCES.joinpath(*module.split(".")).with_suffix(".py")
        if not module.startswith("bonepile."):  # a training program, or somebody's own game
            path = Path(getattr(sys.modules.get(module), "__file__", None) or path)
        if path not in found and path.is_file():
            found.add(path)
            for source, names in _IMPORT.findall(path.read_text(encoding="utf-8")):
                waiting += [source, *(f"{source}.{name}" for name in re.findall(r"\w+", names))]
    return found


@cache
def _root() -> Path | None:
    for folder in _candidates():
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        # The cache holds code, so a folder that somebody else made cannot be trusted.
        if sys.platform == "win32" or folder.stat().st_uid == os.getuid():
            return folder
    return None


def _candidates() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen).absolute() / "bonepile"
    yield user_cache_path("bonepile", appauthor=False) / "kernels"
    try:
        shared = Path(tempfile.gettempdir())
    except OSError:
        return
    yield shared / f"bonepile-kernels-{0 if sys.platform == 'win32' else os.getuid()}"
