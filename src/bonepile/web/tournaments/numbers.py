"""Numbers in a request's body. Left to itself, Pydantic would read true as 1."""

from typing import Annotated

from pydantic import BeforeValidator


def _number(given: object) -> object:
    if isinstance(given, bool | str):
        raise ValueError("give a number")
    return given


Number = Annotated[float, BeforeValidator(_number)]
Whole = Annotated[int, BeforeValidator(_number)]
