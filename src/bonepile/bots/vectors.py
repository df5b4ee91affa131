"""The inner loops of the networks, for kernels to call on the arrays of their records.

They are written as LLVM code with a whole row in one vector, which LLVM then fits to the CPU at
hand. Plain loops take four times as long, since Numba cannot know that the arrays do not overlap.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from bonepile.bots.compiled import Array, F

Reals = Array[float]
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


def _emitted_by(emit: Callable[..., None]) -> Callable[[F], F]:
    """Makes an intrinsic of a function that only declares its parameters."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        kinds = signature.args
        arguments = [
            # A slice of a field has lost its shape. Its rows are as long as the first argument's.
            _Array(context, builder, kind, value, getattr(kind, "shape", kinds[0].shape))
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(kinds, values, strict=True)
        ]
        emit(builder, *arguments)

    def declare(declaration: F) -> F:
        def typed(typing: Any, *kinds: Any) -> Any:
            widened = (kind if isinstance(kind, types.Array) else types.int64 for kind in kinds)
            return types.void(*widened), generate

        # Like `emit`, this takes one parameter more than the declaration, and Numba counts them.
        vars(typed)["__signature__"] = inspect.signature(emit)
        return cast(F, _intrinsic(typed))

    return declare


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


@contextmanager
def _each_that_counts(builder: Any, inputs: _Array) -> Iterator[Any]:
    """Most inputs are zero, so this loop visits only the others, by a mask of them."""
    counted = builder.fcmp_ordered("!=", inputs.load(), inputs.vector(None))
    mask = builder.bitcast(counted, ir.IntType(inputs.shape[0]))
    waiting = _llvm.alloca_once_value(builder, mask)

    def as_index(number: Any) -> Any:
        return builder.zext(builder.trunc(number, ir.IntType(16)), _INDEX)

    with _llvm.for_range(builder, as_index(builder.ctpop(mask))):
        rest = builder.load(waiting)
        builder.store(builder.and_(rest, builder.sub(rest, rest.type(1))), waiting)
        yield as_index(builder.cttz(rest, ir.IntType(1)(1)))


def _add_product(builder: Any, sums: _Array, inputs: _Array, matrix: _Array) -> None:
    total = _llvm.alloca_once_value(builder, sums.load())
    with _each_that_counts(builder, inputs) as row:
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
    with _each_that_counts(builder, inputs) as row:
        value = builder.load(inputs.at(row))
        gradient.store(_plus_scaled(builder, gradient.load(row), value, error), row)
        terms = builder.fmul(matrix.load(row), error)
        builder.store(builder.call(add_up, [_FLOAT(0), terms], fastmath=["fast"]), out.at(row))
    zero = out.vector(None)
    out.store(builder.select(builder.fcmp_ordered(">", inputs.load(), zero), out.load(), zero))


@_emitted_by(_sum_rows)
def sum_rows(matrix: Reals, rows: Array[int], count: int, out: Reals) -> None:
    """`out = max(0, matrix[rows[:count]].sum(axis=0))`"""


@_emitted_by(_add_product)
def add_product(sums: Reals, inputs: Reals, matrix: Reals) -> None:
    """`sums += inputs @ matrix`"""


@_emitted_by(_last_layer)
def last_layer(inputs: Reals, matrix: Reals, out: Reals) -> None:
    """`out = inputs @ matrix[:-1] + matrix[-1]`"""


@_emitted_by(_hidden_layer)
def hidden_layer(inputs: Reals, matrix: Reals, out: Reals) -> None:
    """The same, and then `out = max(0, out)`."""


@_emitted_by(_add_to_rows)
def add_to_rows(matrix: Reals, rows: Array[int], count: int, vector: Reals) -> None:
    """For training: `sum_rows` backwards."""


@_emitted_by(_back_through)
def back_through(inputs: Reals, matrix: Reals, errors: Reals, gradient: Reals, out: Reals) -> None:
    """For training: add to a layer's gradient, and put the errors of its inputs in `out`."""
