"""Kernels that a game may override, much as `functools.singledispatch` allows for plain Python.

Numba cannot cache a kernel that is handed a function, and a choice made as it runs would be slow.
So each class of position gets its own copy of a kernel, whose global names lead to its own rules.
"""

from collections.abc import Callable
from functools import cache, partial
from types import CodeType, FunctionType, ModuleType
from typing import Any, Concatenate, ParamSpec, TypeVar, cast, get_type_hints, overload

from bonepile.bots.compiled import F, kernel

Base = TypeVar("Base")
Own = TypeVar("Own")
P = ParamSpec("P")
R = TypeVar("R")


class _Generic:
    def __init__(self, function: Any, **options: Any) -> None:
        self.versions, self.options = {object: function}, options

    def __call__(self, position: Any, *arguments: Any) -> Any:
        return _compiled(self, position.dtype.type)(position, *arguments)


@overload
def generic(function: F, /) -> F: ...
@overload
def generic(**options: Any) -> Callable[[F], F]: ...
def generic(function: Any = None, /, **options: Any) -> Any:
    """In place of `@kernel`, where the first argument is a position or an array of them."""
    return _Generic(function, **options) if function else partial(_Generic, **options)


def overrides(
    rule: Callable[Concatenate[Base, P], R],
) -> Callable[[Callable[Concatenate[Own, P], R]], None]:
    """Replace a generic kernel for the class that the new function's `position` is declared as.

    It belongs in that class's own module, so that an edit to it renews the cache.
    """

    def register(function: Callable[..., R]) -> None:
        cast(_Generic, rule).versions[get_type_hints(function)["position"]] = function

    return register


@cache
def _compiled(rule: _Generic, kind: type) -> Any:
    function = next(rule.versions[each] for each in kind.__mro__ if each in rule.versions)
    copy = FunctionType(function.__code__, _bound(function.__globals__, function, kind))
    # Numba names files and symbols after this, and two games must share neither.
    copy.__qualname__ = f"{kind.__name__}.{function.__name__}"
    return kernel(depends_on=[kind.__module__], **rule.options)(copy)


def _bound(names: dict[str, Any], function: FunctionType, kind: type) -> dict[str, Any]:
    """A module's names, where each generic kernel that the function uses is that of a class."""
    bound = dict(names)
    for name in names.keys() & _names_used(function.__code__):
        if isinstance(value := names[name], _Generic):
            bound[name] = _compiled(value, kind)
        elif isinstance(value, ModuleType) and _Generic in map(type, vars(value).values()):
            bound[name] = ModuleType(value.__name__)
            vars(bound[name]).update(_bound(vars(value), function, kind))
    return bound


def _names_used(code: CodeType) -> set[str]:
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return set(code.co_names).union(*map(_names_used, inner))
