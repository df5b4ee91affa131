"""Quick ways to make frozen dataclasses, whose own constructors would take half of a move's time.

They suit those without slots or `__post_init__`.
"""

from typing import TYPE_CHECKING, TypeVar

__all__ = ["assembled", "replace"]

T = TypeVar("T")


def assembled(kind: type[T], fields: dict[str, object], **more_fields: object) -> T:
    value = object.__new__(kind)
    object.__setattr__(value, "__dict__", fields | more_fields)
    return value


if TYPE_CHECKING:  # which knows how to check the fields of this one
    from dataclasses import replace
else:

    def replace(value: T, **changes: object) -> T:
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", value.__dict__ | changes)
        return copy
