"""Finds and imports a user's class, and says plainly what is wrong with it."""

import importlib
import inspect
import random
import sys
import traceback
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from bonepile.bots.ladder import Bot
from bonepile.rules.errors import OptionError
from bonepile.rules.words import printable, quoted, suggestion

_LONGEST_REASON = 200


def maker_of(name: str, folder: str) -> Callable[[int], Bot]:
    """What makes a player from a seed, for `module:Class` or `file.py:Class`."""
    where, _, class_name = name.rpartition(":")
    player = _class_in(_imported(where, folder), where, class_name)
    takes_seed = _takes_seed(player, name)

    def make(seed: int) -> Bot:
        # Most short bots take their luck from one of these.
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed % 2**32)
        return player(seed=seed) if takes_seed else player()

    return make


def described(error: BaseException) -> str:
    """An exception on one short line."""
    lines = traceback.format_exception_only(error)
    line = printable(" ".join(lines[-1 if isinstance(error, SyntaxError) else 0].split()))
    return line if len(line) <= _LONGEST_REASON else line[:_LONGEST_REASON] + "..."


def _imported(where: str, folder: str) -> ModuleType:
    file = Path(folder, where) if where.endswith(".py") else None
    if file and not file.is_file():
        raise OptionError(f"there is no file {file}")
    sys.path.insert(0, str(file.parent) if file else folder)
    try:
        return _run_file(file) if file else importlib.import_module(where)
    except BaseException as error:
        if isinstance(error, ModuleNotFoundError) and f"{where}.".startswith(f"{error.name}."):
            reason = f"there is no module {quoted(where)} in {folder}, or installed"
        elif isinstance(error, SyntaxError):
            reason = f"{error.filename}, line {error.lineno}: {described(error)}"
        else:
            reason = f"{quoted(where)} cannot be imported: {described(error)}"
        raise OptionError(reason) from None


def _run_file(file: Path) -> ModuleType:
    """Not under the file's own name, which may be that of a module in use."""
    loader = SourceFileLoader("bonepile_entrant", str(file))
    module = sys.modules[loader.name] = ModuleType(loader.name)
    module.__file__ = loader.path
    loader.exec_module(module)
    return module


def _class_in(module: ModuleType, where: str, name: str) -> Callable[..., Bot]:
    player: Callable[..., Bot] | None = getattr(module, name, None)
    if player is None:
        classes = [key for key, value in vars(module).items() if _can_choose(value)]
        hint = suggestion(name, classes) if classes else "it has none with a choose method"
        raise OptionError(f"{where} has no class {quoted(name)}: {hint}")
    if not callable(player) or (inspect.isclass(player) and not _can_choose(player)):
        raise OptionError.of("bot-not-a-class", name=name)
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
        if not inspect.isclass(player):  # a function may make a player, but cannot be one
            raise OptionError.of("bot-not-a-class", name=name) from None
        raise OptionError(f"{name} must need no argument other than seed: {error}") from None
    return bool(keywords)
