"""Who takes a seat: one of our levels, or a user's class named as `module:Class`."""

import importlib
import inspect
import random
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from zlib import crc32

from bonepile.bots.ladder import Bot, bot, level_named
from bonepile.rules.errors import OptionError
from bonepile.rules.words import printable, quoted, suggestion

_LONGEST_REASON = 200
_loaded_versions: dict[str, int] = {}


@dataclass(frozen=True, slots=True)
class Entrant:
    """Only names, so that it can be sent to a worker, which imports the class for itself."""

    name: str
    module: str | None = None
    """A dotted name or a .py file; None for one of our levels."""
    folder: str = ""
    version: int = 0
    """A checksum of the module, since a cluster's workers may hold one from an earlier run."""

    @staticmethod
    def named(name: str) -> "Entrant":
        """Raises OptionError unless there is such a player."""
        if ":" not in name and "." not in name:
            return Entrant(level_named(name))
        where = name.rpartition(":")[0]
        if not where:
            raise OptionError(f"name a bot of your own as module:Class, not {quoted(name)}")
        entrant = Entrant(name, where, str(Path.cwd()))
        is_file = where.endswith(".py")
        source = Path(where if is_file else getattr(_imported(entrant), "__file__", None) or "")
        entrant = replace(entrant, version=crc32(source.read_bytes()) if source.is_file() else 0)
        entrant.load()
        return entrant

    @property
    def is_ours(self) -> bool:
        return self.module is None

    def load(self) -> None:
        _maker(self)

    def seated(self, seed: int) -> Bot:
        """A new player, for one match."""
        return _maker(self)(seed)


def described(error: BaseException) -> str:
    """An exception on one short line."""
    lines = traceback.format_exception_only(error)
    line = printable(" ".join(lines[-1 if isinstance(error, SyntaxError) else 0].split()))
    return line if len(line) <= _LONGEST_REASON else line[:_LONGEST_REASON] + "..."


@cache
def _maker(entrant: Entrant) -> Callable[[int], Bot]:
    if entrant.module is None:
        return lambda seed: bot(entrant.name, seed)
    stale = _loaded_versions.get(entrant.module, entrant.version) != entrant.version
    module = _imported(entrant, afresh=stale)
    _loaded_versions[entrant.module] = entrant.version
    player = _class_in(module, entrant)
    takes_seed = _takes_seed(player, entrant.name)

    def make(seed: int) -> Bot:
        random.seed(seed)  # most short bots take their luck from here
        return player(seed=seed) if takes_seed else player()

    return make


def _imported(entrant: Entrant, afresh: bool = False) -> ModuleType:
    name = str(entrant.module)
    file = Path(entrant.folder, name) if name.endswith(".py") else None
    if file and not file.is_file():
        raise OptionError(f"there is no file {file}")
    folder = str(file.parent) if file else entrant.folder
    sys.path[:] = [folder, *(other for other in sys.path if other != folder)]
    importlib.invalidate_caches()
    if afresh:
        sys.modules.pop(name, None)
    try:
        return _run_file(file) if file else importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            reason = f"there is no module {quoted(name)} in {entrant.folder}, or installed"
        elif isinstance(error, SyntaxError):
            reason = f"{error.filename}, line {error.lineno}: {described(error)}"
        else:
            reason = f"{quoted(name)} cannot be imported: {described(error)}"
        raise OptionError(reason) from None


def _run_file(file: Path) -> ModuleType:
    """Under a name of its own, since old/bot.py may well play new/bot.py."""
    loader = SourceFileLoader(f"bot_{crc32(bytes(file)):x}", str(file))
    module = sys.modules[loader.name] = ModuleType(loader.name)
    module.__file__ = loader.path
    loader.exec_module(module)
    return module


def _class_in(module: ModuleType, entrant: Entrant) -> Callable[..., Bot]:
    name = entrant.name.rpartition(":")[2]
    player: Callable[..., Bot] | None = getattr(module, name, None)
    if player is None:
        classes = [key for key, value in vars(module).items() if _can_choose(value)]
        hint = suggestion(name, classes) if classes else "it has none with a choose method"
        raise OptionError(f"{entrant.module} has no class {quoted(name)}: {hint}")
    if not callable(player) or (inspect.isclass(player) and not _can_choose(player)):
        raise OptionError(f"{name} is not a class with a method choose(self, view)")
    return player


def _can_choose(value: object) -> bool:
    return inspect.isclass(value) and callable(getattr(value, "choose", None))


def _takes_seed(player: Callable[..., Bot], name: str) -> bool:
    try:
        signature = inspect.signature(player)
    except ValueError:  # compiled classes may not say
        return False
    keywords = {"seed": 0} if "seed" in signature.parameters else {}
    try:
        signature.bind(**keywords)
    except TypeError as error:
        raise OptionError(f"{name} must need no argument other than seed: {error}") from None
    return bool(keywords)
