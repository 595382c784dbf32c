"""Eight integers that a kernel works on at once: one lane for each column, and a spare.

Lanes take the operators of integers, and an integer beside them counts as the same value in every
lane. So the functions of `engine.bitboard` answer for all seven moves in one pass. LLVM picks the
processor's widest vector instructions. A right shift brings in zeros, even for a negative lane.
All that is here can be called from kernels only.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

Lanes = NDArray[np.int64]
"""To a type checker, lanes are a short array."""

Emitter = Callable[..., Any]

WIDTH = 8
WORD = ir.IntType(64)
VECTOR = ir.VectorType(WORD, WIDTH)
INSTRUCTIONS: dict[Callable[..., Any], str] = {
    operator.add: "add",
    operator.sub: "sub",
    operator.mul: "mul",
    operator.and_: "and_",
    operator.or_: "or_",
    operator.xor: "xor",
    operator.lshift: "shl",
    operator.rshift: "lshr",
}


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Lanes")


LANES = LanesType()
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, VECTOR))


def _vectors(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    """The arguments of a call, with each integer copied into every lane."""

    def widen(value: Any, kind: Any) -> Any:
        word = context.cast(builder, value, kind, types.int64)
        first = builder.insert_element(VECTOR(None), word, WORD(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))

    pairs = zip(values, signature.args, strict=True)
    return [value if kind == LANES else widen(value, kind) for value, kind in pairs]


def _llvm(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


def _define_operator(operation: Callable[..., Any], instruction: str) -> None:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return getattr(builder, instruction)(*_vectors(context, builder, signature, values))

    type_callable(operation)(
        lambda _: lambda left, right: LANES if LANES in (left, right) else None
    )
    for operands in (LANES, LANES), (LANES, types.Integer), (types.Integer, LANES):
        lower_builtin(operation, *operands)(emit)


for _operation, _instruction in INSTRUCTIONS.items():
    _define_operator(_operation, _instruction)


def _builtin(result: Any) -> Callable[[Emitter], Any]:
    """Make a function for kernels out of one that takes an LLVM builder and then vectors."""

    def define(emit: Emitter) -> Any:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return emit(builder, *_vectors(context, builder, signature, values))

        def generic(template: Any, kinds: Any, keywords: Any) -> Any:
            return result(*map(types.unliteral, kinds))

        template = type(emit.__name__, (AbstractTemplate,), {"key": emit, "generic": generic})
        infer_global(emit, types.Function(template))
        lower_builtin(emit, types.VarArg(types.Any))(lower)
        return emit

    return define


_gives_lanes: Callable[[Emitter], Callable[..., Lanes]] = _builtin(LANES)
_gives_integer: Callable[[Emitter], Callable[..., int]] = _builtin(types.int64)
_gives_truth: Callable[[Emitter], Callable[..., bool]] = _builtin(types.boolean)


@_gives_lanes
def lane_numbers(builder: Any) -> Any:
    """0 to 7."""
    return VECTOR(list(range(WIDTH)))


@_gives_lanes
def spread(builder: Any, value: Any) -> Any:
    """One integer in every lane."""
    return value


@_gives_lanes
def where(builder: Any, condition: Any, chosen: Any, otherwise: Any) -> Any:
    """`chosen` in the lanes where `condition` is not zero."""
    return builder.select(builder.icmp_signed("!=", condition, VECTOR(None)), chosen, otherwise)


@_gives_lanes
def bit_counts(builder: Any, lanes: Any) -> Any:
    return _llvm(builder, "llvm.ctpop.v8i64", VECTOR, lanes)


@_gives_integer
def largest(builder: Any, lanes: Any) -> Any:
    return _llvm(builder, "llvm.vector.reduce.smax.v8i64", WORD, lanes)


@_gives_truth
def any_lane(builder: Any, lanes: Any) -> Any:
    """Whether any lane is not zero."""
    flags = builder.bitcast(builder.icmp_signed("!=", lanes, VECTOR(None)), ir.IntType(WIDTH))
    return builder.icmp_unsigned("!=", flags, flags.type(0))


@_gives_lanes
def maximum(builder: Any, left: Any, right: Any) -> Any:
    return _llvm(builder, "llvm.smax.v8i64", VECTOR, left, right)


@_gives_lanes
def minimum(builder: Any, left: Any, right: Any) -> Any:
    return _llvm(builder, "llvm.smin.v8i64", VECTOR, left, right)


@_gives_lanes
def at_least(builder: Any, lanes: Any, least: Any) -> Any:
    """1 in the lanes that reach `least`, and 0 in the others."""
    return builder.zext(builder.icmp_signed(">=", lanes, least), VECTOR)


@_gives_integer
def lane(builder: Any, lanes: Any, number: Any) -> Any:
    return builder.extract_element(lanes, builder.extract_element(number, WORD(0)))


@intrinsic  # type: ignore[untyped-decorator]
def gather(typing: Any, words: Any, indices: Any) -> Any:
    """`words[index]` for each lane's index, with all the reads under way at once."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        start = context.make_array(words)(context, builder, values[0]).data
        found = VECTOR(None)
        for number in map(WORD, range(WIDTH)):
            address = builder.gep(start, [builder.extract_element(values[1], number)])
            found = builder.insert_element(found, builder.load(address), number)
        return found

    return LANES(words, indices), emit
