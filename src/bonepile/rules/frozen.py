"""Frozen dataclasses that are quick to make: their own constructors would take half a move's time.

A value is filled in as a draft, an instance of a subclass that allows assignment, and then frozen.
"""

import dataclasses
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, TypeVar, dataclass_transform

__all__ = ["Draft", "Frozen", "frozen", "named_tuple", "remember", "replace"]

T = TypeVar("T")
F = TypeVar("F", bound="Frozen")
F_co = TypeVar("F_co", covariant=True)


class Draft(Protocol[F_co]):
    def __setattr__(self, name: str, value: object) -> None: ...

    def frozen(self) -> F_co:
        """The same object, which can change no more. Every field must be set, default or not."""


class Frozen:
    """The base of a `@frozen` class."""

    __slots__ = ("__weakref__", "_memo")

    _memo: Any
    """What `remember` was given, or None. It is no part of the value, and no copy has it."""
    _blank: ClassVar[Callable[[], Draft[Self]]]
    """Makes a draft with no field set."""

    def __init_subclass__(cls) -> None:
        if "frozen" not in vars(cls):
            cls._blank = _draft_class(cls)
            cls._draft = Frozen._draft  # type: ignore[method-assign]

    def _draft(self) -> Draft[Self]:
        """A copy to change. The first call puts a quick method of the class's own in its place."""
        copy = type(self)._draft = _copier(self)  # type: ignore[assignment, method-assign]
        return copy(self)

    def __post_init__(self) -> None:
        remember(self, None)

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _field_names(self)}

    def __setstate__(self, state: Mapping[str, object]) -> None:
        for name, value in state.items():
            object.__setattr__(self, name, value)
        remember(self, None)

    __dict__ = property(__getstate__)  # for `vars`


remember: Callable[[Frozen, object], None] = vars(Frozen)["_memo"].__set__

named_tuple = tuple.__new__
"""Makes a NamedTuple from its class and a tuple of all its fields, in half the usual time."""


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def frozen(*, repr: bool = False, kw_only: bool = False) -> Callable[[type[F]], type[F]]:
    """Declares a frozen dataclass with slots, in which `super()` works."""

    def declare(written: type[F]) -> type[F]:
        made = dataclasses.dataclass(frozen=True, slots=True, repr=repr, kw_only=kw_only)(written)
        del made.__getstate__, made.__setstate__  # ours go by the fields' names
        # Slots take a new class, but its methods still refer to the one that was written.
        for member in vars(made).values():
            function = getattr(member, "__func__", getattr(member, "fget", member))
            for cell in getattr(function, "__closure__", None) or ():
                if cell.cell_contents is written:
                    cell.cell_contents = made
        return made

    return declare


if TYPE_CHECKING:  # which knows how to check the fields of this one
    from dataclasses import replace
else:

    def replace(value: T, /, **changes: object) -> T:
        """Also for a plain dataclass without slots. It runs no `__post_init__`."""
        if not isinstance(value, Frozen):
            copy = object.__new__(type(value))
            object.__setattr__(copy, "__dict__", value.__dict__ | changes)
            return copy
        draft = value._draft()
        for name in changes:
            setattr(draft, name, changes[name])
        return draft.frozen()


def _draft_class(kind: type[F]) -> Any:
    def frozen(draft: Any) -> Any:
        draft._memo = None
        draft.__class__ = kind
        return draft

    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"{kind.__name__}Draft", (kind,), {"__slots__": (), "frozen": frozen, **plain})


def _copier(like: F) -> Callable[[F], Draft[F]]:
    """Written out field by field, as `dataclass` writes a constructor: a loop is far slower."""
    lines = [f"draft.{name} = self.{name}" for name in _field_names(like)]
    names: dict[str, Any] = {"blank": type(like)._blank}
    exec("\n ".join(["def copy(self):", "draft = blank()", *lines, "return draft"]), names)
    copy: Callable[[F], Draft[F]] = names["copy"]
    return copy


def _field_names(value: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(value)]
