"""Asks the processor for a record ahead of its use. Thousands of them do not fit in its cache."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba.extending import intrinsic

from bonepile.bots.compiled import Record

_CACHE_LINE = 64


def _prefetch(typing: Any, record: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        flag = ir.IntType(32)
        start = builder.bitcast(arguments[0], ir.IntType(8).as_pointer())
        kind = ir.FunctionType(ir.VoidType(), [start.type, flag, flag, flag])
        fetch = builder.module.declare_intrinsic("llvm.prefetch", [start.type], kind)
        for offset in range(0, record.size, _CACHE_LINE):
            # To be read, into every level of the cache, as data.
            builder.call(fetch, [builder.gep(start, [flag(offset)]), flag(0), flag(3), flag(1)])
        return arguments[0]

    return record(record), emit


prefetch: Callable[[Record], object] = cast(Any, intrinsic)(_prefetch)
"""In a kernel. It changes nothing."""
