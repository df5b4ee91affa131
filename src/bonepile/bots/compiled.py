"""What the kernels of every game are made of: the decorator, records, bit tricks, a generator.

Masks and generator states are plain signed 64-bit integers, since Numba turns a mix of signed and
unsigned into floats. A mask uses at most 63 bits.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar, cast, get_type_hints, overload

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray

from bonepile.bots.cache import kernel_folder
from bonepile.bots.compiling.dispatchers import Kernel

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
_numba: Any = numba
_intrinsic: Any = intrinsic
_USUAL_OPTIONS = {
    "nopython": True,
    "nogil": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
    # Or a kernel would take these from whichever caller was compiled first.
    "fastmath": False,
    "forceinline": False,
}
_SLOW_AT_PDEP = "bdver4", "znver1", "znver2"
"""AMD's processors before Zen 3 run it in microcode, slower than a loop."""


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(*, depends_on: Sequence[str] = (), **options: Any) -> Callable[[F], F]: ...
def kernel(
    function: Any = None, /, *, depends_on: Sequence[str] = (), cache: bool = True, **options: Any
) -> Any:
    """Compile on first call, cache on disk, and release the GIL. Options are `numba.njit`'s.

    `depends_on` names modules whose kernels it calls although its own does not import them.
    """

    def compiled(function: Any) -> Any:
        can_be_kept = cache and not function.__closure__
        folder = kernel_folder(function.__module__, *depends_on) if can_be_kept else None
        return Kernel(function, _USUAL_OPTIONS | options, folder)

    return compiled(function) if function else compiled


class Array(Protocol[T]):
    """An array as a kernel uses it, where an element of any width counts as an `int` or `float`."""

    def __getitem__(self, index: int | tuple[int, ...], /) -> T: ...
    def __setitem__(self, index: int | tuple[int, ...], value: T, /) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


if TYPE_CHECKING:
    _Struct = object
else:
    _Struct = np.void


class Record(_Struct):
    """A NumPy record, declared as a class. Kernels get it by reference and change it in place.

    A field is an `int`, `float`, `bool` or another record, or else says how it is stored:
    `Annotated[int, np.uint8]`, `Annotated[Array[int], np.uint8, 8, 16]`. A subclass has its base's
    fields, and may declare one again.
    """

    if TYPE_CHECKING:
        stored: np.dtype[np.void]
        """For making an array of them."""

    @classmethod
    def zeros(cls, count: int) -> "Array[Self]":
        """They start on a cache line: a vector that straddles two loads at half the speed."""
        size, line = count * cls.stored.itemsize, 64
        memory = np.zeros(size + line, np.uint8)
        return memory[-memory.ctypes.data % line :][:size].view(cls.stored)

    def __init_subclass__(cls) -> None:
        fields = []
        for name, hint in get_type_hints(cls, include_extras=True).items():
            kind, *shape = getattr(hint, "__metadata__", [np.int64 if hint is int else hint])
            fields.append((name, getattr(kind, "stored", kind), tuple(shape)))
            setattr(cls, name, property(itemgetter(name), _setter(name)))
        cls.stored = np.dtype((cls, np.dtype(fields, align=True)), align=True)


def _setter(field: str) -> Callable[[Any, object], None]:
    return lambda record, value: record.__setitem__(field, value)


def _popcount(typing: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return _numba.int64(_numba.int64), emit


def _lowest_bit(typing: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return _numba.int64(_numba.int64), emit


def _nth_bit(typing: Any, mask: Any, n: Any) -> Any:
    def by_clearing(mask: int, n: int) -> int:
        for _ in range(n):
            mask &= mask - 1
        return mask

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        mask, n = arguments
        _, processor, features = context.codegen().magic_tuple()
        if "+bmi2" in features.split(",") and processor not in _SLOW_AT_PDEP:
            kind = ir.FunctionType(mask.type, [mask.type, mask.type])
            deposit = builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", fnty=kind)
            from_nth = builder.call(deposit, [builder.shl(mask.type(1), n), mask])
        else:
            from_nth = context.compile_internal(builder, by_clearing, signature, arguments)
        return builder.cttz(from_nth, ir.IntType(1)(0))

    return _numba.int64(_numba.int64, _numba.int64), emit


def _dot(typing: Any, terms: Any, weights: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        total, row = ir.DoubleType()(0), context.make_array(weights)(context, builder, arguments[1])
        for i in range(len(terms)):
            weight = builder.load(builder.gep(row.data, [ir.IntType(64)(i)]))
            term = builder.fmul(builder.extract_value(arguments[0], i), weight, flags=["contract"])
            total = builder.fadd(total, term, flags=["contract"])
        return total

    return _numba.float64(terms, _numba.float64[::1]), emit


# These can be called only from a kernel. On most processors the first three are instructions.
popcount: Callable[[int], int] = _intrinsic(_popcount)
"""How many bits are set."""
lowest_bit: Callable[[int], int] = _intrinsic(_lowest_bit)
"""The index of the lowest set bit; 64 if there is none."""
nth_bit: Callable[[int, int], int] = _intrinsic(_nth_bit)
"""`nth_bit(mask, n)`: the index of a set bit, counting from 0 at the lowest."""
dot: Callable[[tuple[float, ...], Floats], float] = _intrinsic(_dot)
"""Of a tuple and an array. Numba's own loop over a tuple is slow: it jumps at each term."""

whole = cast(Callable[[Any], int], np.int64)
"""In a kernel: a flag, a small integer or a constant as a plain integer. Numba compiles a callee
again for each type of argument, and for each constant."""
unsigned = cast(Callable[[int], int], np.uint64)
"""In a kernel: an index that need not be checked for counting from the end."""

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


@kernel
def random_bits(state: int) -> tuple[int, int]:
    """SplitMix64: the next state, and 63 random bits. Any integer is a good first state."""
    stepped = np.uint64(state) + _STEP
    mixed = (stepped ^ (stepped >> np.uint64(30))) * _FIRST_MIX
    mixed = (mixed ^ (mixed >> np.uint64(27))) * _SECOND_MIX
    return np.int64(stepped), np.int64(mixed >> np.uint64(1))  # type: ignore[return-value]


@kernel
def below(state: int, limit: int) -> tuple[int, int]:
    """The next state, and an even pick from `range(limit)`, for a limit under 2**31."""
    state, bits = random_bits(state)
    return state, ((bits >> 31) * limit) >> 32


@kernel
def uniform(state: int) -> tuple[int, float]:
    """The next state, and an even pick from [0, 1)."""
    state, bits = random_bits(state)
    return state, (bits >> 10) * 2.0**-53


def first_state(seed: int) -> int:
    """The generator's state for a seed of any size or sign."""
    return seed % 2**63
