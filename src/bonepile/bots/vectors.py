"""The inner loops of the networks, for kernels to call on the arrays of their records.

They are written as LLVM code with a whole row in one vector, which LLVM then fits to the CPU at
hand. Plain loops take four times as long, since Numba cannot know that the arrays do not overlap.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

_llvm: Any = cgutils
_intrinsic: Any = extending.intrinsic
_INDEX, _FLOAT = ir.IntType(64), ir.FloatType()
ROW_GRAIN = 1 / 512
"""What a unit is worth, where rows are whole numbers."""


class _Array:
    """Emits the loads and stores of an array whose rows have a length known at compile time."""

    def __init__(self, context: Any, builder: Any, kind: Any, value: Any, shape: Any) -> None:
        self.builder, self.shape = builder, shape
        self.data = context.make_array(kind)(context, builder, value).data
        self.vector = ir.VectorType(context.get_value_type(kind.dtype), shape[-1])

    def at(self, index: Any) -> Any:
        return self.builder.gep(self.data, [index])

    def load(self, row: Any = None) -> Any:
        return self.builder.load(self._row(row), align=4)

    def store(self, vector: Any, row: Any = None) -> None:
        self.builder.store(vector, self._row(row), align=4)

    def _row(self, row: Any) -> Any:
        start = self.at(self.builder.mul(row or _INDEX(0), _INDEX(self.shape[-1])))
        return self.builder.bitcast(start, self.vector.as_pointer())


def _emitted_by(emit: Callable[..., None], *kinds: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        arguments = [
            # A slice of a field has lost its shape. Its rows are as long as the first argument's.
            _Array(context, builder, kind, value, getattr(kind, "shape", kinds[0].shape))
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(kinds, values, strict=True)
        ]
        emit(builder, *arguments)

    return types.void(*kinds), generate


def _rectified(builder: Any, vector: Any) -> Any:
    zero = vector.type(None)
    return builder.select(builder.fcmp_ordered(">", vector, zero), vector, zero)


def _plus_scaled(builder: Any, total: Any, scale: Any, vector: Any) -> Any:
    zero, everywhere = vector.type(None), ir.VectorType(ir.IntType(32), vector.type.count)(None)
    spread = builder.shuffle_vector(
        builder.insert_element(zero, scale, _INDEX(0)), zero, everywhere
    )
    return builder.fadd(total, builder.fmul(spread, vector, flags=["contract"]), flags=["contract"])


def _sum_rows(builder: Any, matrix: _Array, rows: _Array, count: Any, out: _Array) -> None:
    is_whole = matrix.vector != out.vector
    add = builder.add if is_whole else builder.fadd
    so_far = _llvm.alloca_once_value(builder, matrix.vector(None))
    with _llvm.for_range(builder, count) as loop:
        row = builder.zext(builder.load(rows.at(loop.index)), _INDEX)
        builder.store(add(builder.load(so_far), matrix.load(row)), so_far)
    total = builder.load(so_far)
    if is_whole:
        total = builder.fmul(builder.sitofp(total, out.vector), out.vector(ROW_GRAIN))
    out.store(_rectified(builder, total))


def _add_product(builder: Any, sums: _Array, inputs: _Array, matrix: _Array) -> None:
    """Most inputs are zero, so it visits only the others, by a mask of them."""
    total = _llvm.alloca_once_value(builder, sums.load())
    counted = builder.fcmp_ordered("!=", inputs.load(), inputs.vector(None))
    mask = builder.bitcast(counted, ir.IntType(inputs.shape[0]))
    waiting = _llvm.alloca_once_value(builder, mask)

    def as_index(number: Any) -> Any:
        return builder.zext(builder.trunc(number, ir.IntType(16)), _INDEX)

    with _llvm.for_range(builder, as_index(builder.ctpop(mask))):
        rest = builder.load(waiting)
        row = as_index(builder.cttz(rest, ir.IntType(1)(1)))
        builder.store(builder.and_(rest, builder.sub(rest, rest.type(1))), waiting)
        value = builder.load(inputs.at(row))
        builder.store(_plus_scaled(builder, builder.load(total), value, matrix.load(row)), total)
    sums.store(builder.load(total))


def _last_layer(builder: Any, inputs: _Array, matrix: _Array, out: _Array) -> None:
    out.store(matrix.load(_INDEX(inputs.shape[0])))
    _add_product(builder, out, inputs, matrix)


def _hidden_layer(builder: Any, inputs: _Array, matrix: _Array, out: _Array) -> None:
    _last_layer(builder, inputs, matrix, out)
    out.store(_rectified(builder, out.load()))


def _add_to_rows(builder: Any, matrix: _Array, rows: _Array, count: Any, vector: _Array) -> None:
    term = vector.load()
    with _llvm.for_range(builder, count) as loop:
        row = builder.zext(builder.load(rows.at(loop.index)), _INDEX)
        matrix.store(builder.fadd(matrix.load(row), term), row)


def _back_through(
    builder: Any, inputs: _Array, matrix: _Array, errors: _Array, gradient: _Array, out: _Array
) -> None:
    error, bias = errors.load(), _INDEX(inputs.shape[0])
    name, kind = f"llvm.vector.reduce.fadd.v{errors.shape[0]}f32", [_FLOAT, errors.vector]
    add_up = builder.module.declare_intrinsic(name, fnty=ir.FunctionType(_FLOAT, kind))
    gradient.store(builder.fadd(gradient.load(bias), error), bias)
    with _llvm.for_range(builder, bias) as loop:
        row, value = loop.index, builder.load(inputs.at(loop.index))
        gradient.store(_plus_scaled(builder, gradient.load(row), value, error), row)
        terms = builder.fmul(matrix.load(row), error)
        builder.store(builder.call(add_up, [_FLOAT(0), terms], fastmath=["fast"]), out.at(row))
    zero = out.vector(None)
    out.store(builder.select(builder.fcmp_ordered(">", inputs.load(), zero), out.load(), zero))


@_intrinsic  # type: ignore[untyped-decorator]
def sum_rows(typing: Any, matrix: Any, rows: Any, count: Any, out: Any) -> Any:
    """`out = max(0, matrix[rows[:count]].sum(axis=0))`"""
    return _emitted_by(_sum_rows, matrix, rows, types.int64, out)


@_intrinsic  # type: ignore[untyped-decorator]
def add_product(typing: Any, sums: Any, inputs: Any, matrix: Any) -> Any:
    """`sums += inputs @ matrix`"""
    return _emitted_by(_add_product, sums, inputs, matrix)


@_intrinsic  # type: ignore[untyped-decorator]
def last_layer(typing: Any, inputs: Any, matrix: Any, out: Any) -> Any:
    """`out = inputs @ matrix[:-1] + matrix[-1]`"""
    return _emitted_by(_last_layer, inputs, matrix, out)


@_intrinsic  # type: ignore[untyped-decorator]
def hidden_layer(typing: Any, inputs: Any, matrix: Any, out: Any) -> Any:
    """The same, and then `out = max(0, out)`."""
    return _emitted_by(_hidden_layer, inputs, matrix, out)


@_intrinsic  # type: ignore[untyped-decorator]
def add_to_rows(typing: Any, matrix: Any, rows: Any, count: Any, vector: Any) -> Any:
    """For training: `sum_rows` backwards."""
    return _emitted_by(_add_to_rows, matrix, rows, types.int64, vector)


@_intrinsic  # type: ignore[untyped-decorator]
def back_through(
    typing: Any, inputs: Any, matrix: Any, errors: Any, gradient: Any, out: Any
) -> Any:
    """For training: add to a layer's gradient, and put the errors of its inputs in `out`."""
    return _emitted_by(_back_through, inputs, matrix, errors, gradient, out)
