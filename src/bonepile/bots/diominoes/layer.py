"""The inner loop of the value network, written for LLVM so that its sums stay in registers."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

_intrinsic: Any = intrinsic
_cgutils: Any = cgutils


def _add_product(typing: Any, sums: Any, inputs: Any, weights: Any) -> Any:
    number = ir.FloatType()
    row = ir.VectorType(number, sums.shape[0])
    lanes = ir.VectorType(ir.IntType(32), row.count)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums_at, inputs_at, weights_at = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args, arguments, strict=True)
        )
        sums_at, weights_at = (
            builder.bitcast(at, row.as_pointer()) for at in (sums_at, weights_at)
        )
        running = _cgutils.alloca_once_value(builder, builder.load(sums_at, align=4))
        with _cgutils.for_range(builder, _cgutils.intp_t(inputs.shape[0])) as loop:
            signal = builder.load(builder.gep(inputs_at, [loop.index]))
            first_lane = builder.insert_element(row(None), signal, ir.IntType(32)(0))
            every_lane = builder.shuffle_vector(first_lane, first_lane, lanes(None))
            start = builder.mul(loop.index, _cgutils.intp_t(row.count))
            row_at = builder.gep(builder.bitcast(weights_at, number.as_pointer()), [start])
            weight = builder.load(builder.bitcast(row_at, row.as_pointer()), align=4)
            product = builder.fmul(every_lane, weight)
            builder.store(builder.fadd(builder.load(running), product), running)
        builder.store(builder.load(running), sums_at, align=4)
        return context.get_dummy_value()

    return numba.void(sums, inputs, weights), emit


add_product: Callable[[Any, Any, Any], None] = _intrinsic(_add_product)
"""`sums += inputs @ weights` in float32, from a kernel.

`sums` and `inputs` are fields of a record, whose lengths are known when compiling; `weights` is
contiguous and of the matching shape.
"""
