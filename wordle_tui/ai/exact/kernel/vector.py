# mypy: disable-error-code="untyped-decorator, misc"
"""A vector of `WIDTH` small numbers that Numba keeps in registers: one lane for each guess.

LLVM turns each operation into the machine's own vector instructions. Lanes have no sign.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from wordle_tui.ai.exact.kernel.memory import CACHE_LINE, INT64
from wordle_tui.ai.exact.kernel.processor import VECTORS

WIDTH = VECTORS.width
FULL_BYTE = 255
READ_INTO_SECOND_LEVEL = (0, 2, 1)  # the arguments of llvm.prefetch
LANE_BITS = ir.IntType(WIDTH)

Lanes = Any  # a vector, in the annotations of compiled code


class Vector(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Vector({dtype})")


@register_model(Vector)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Vector) -> None:
        super().__init__(manager, lanes, ir.VectorType(ir.IntType(lanes.dtype.bitwidth), WIDTH))


def _whole(builder: Any, pointer: Any) -> Any:
    return builder.bitcast(pointer, ir.VectorType(pointer.type.pointee, WIDTH).as_pointer())


def _call_llvm(builder: Any, operation: str, result_type: Any, *vectors: Any) -> Any:
    name = f"llvm.{operation}.v{vectors[0].type.count}i{vectors[0].type.element.width}"
    kind = ir.FunctionType(result_type, [vector.type for vector in vectors])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), vectors)


def _spread(builder: Any, vector_type: Any, number: Any) -> Any:
    element = builder.trunc(number, vector_type.element)
    first = builder.insert_element(vector_type(None), element, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, WIDTH)(None))


def _compared(builder: Any, comparison: str, vector: Any, number: Any) -> Any:
    """A bit for each lane."""
    flags = builder.icmp_unsigned(comparison, vector, _spread(builder, vector.type, number))
    return builder.bitcast(flags, LANE_BITS)


@intrinsic
def load(_: Any, pointer: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_whole(builder, args[0]), align=1)

    return Vector(pointer.dtype)(pointer), build


@intrinsic
def store(_: Any, pointer: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[1], _whole(builder, args[0]), align=1)

    return types.void(pointer, lanes), build


@intrinsic
def prefetch(_: Any, pointer: Any) -> Any:
    """Start bringing what `load` would read into the cache. Harmless past an array's end."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        start = builder.bitcast(args[0], cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [start.type, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for offset in range(0, WIDTH * pointer.dtype.bitwidth // 8, CACHE_LINE):
            line = builder.gep(start, [cgutils.int32_t(offset)])
            builder.call(function, [line, *map(cgutils.int32_t, READ_INTO_SECOND_LEVEL)])

    return types.void(pointer), build


@intrinsic
def full(_: Any, like: Any, number: Any) -> Any:
    """`number` in every lane. `like` is a NumPy type, or a pointer or vector that has one."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _spread(builder, context.get_value_type(signature.return_type), args[1])

    return Vector(like.dtype)(like, types.int64), build


@intrinsic
def convert(_: Any, like: Any, lanes: Any) -> Any:
    """The same numbers in wider or narrower lanes. `like` is as for `full`."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        resize = builder.zext if like.dtype.bitwidth > lanes.dtype.bitwidth else builder.trunc
        return resize(args[1], context.get_value_type(signature.return_type))

    return Vector(like.dtype)(like, lanes), build


def _slice(builder: Any, vector: Any, start: int, count: int, other: Any = None) -> Any:
    lanes = ir.VectorType(cgutils.int32_t, count)([*range(start, start + count)])
    return builder.shuffle_vector(vector, other or vector, lanes)


def _bit_by_shifting(builder: Any, numbers: Any, first: int) -> Any:
    amounts = builder.sub(numbers, numbers.type(first))
    is_within = builder.icmp_unsigned("<", amounts, numbers.type(8))
    return builder.select(is_within, builder.shl(numbers.type(1), amounts), numbers.type(0))


def _bit_by_table(builder: Any, numbers: Any, first: int) -> Any:
    """x86 cannot shift bytes. Its look-up reads an index's low half, or gives 0 from 128 on."""
    size = VECTORS.register
    register = ir.VectorType(cgutils.int8_t, size)
    bits = [1 << (at - first) if first <= at < first + 8 else 0 for at in range(16)]
    table, kind = register(bits * (size // 16)), ir.FunctionType(register, [register, register])
    look_up = cgutils.get_or_insert_function(builder.module, kind, VECTORS.shuffle)
    indices = _call_llvm(builder, "uadd.sat", numbers.type, numbers, numbers.type(128 - 16))
    pieces = [
        builder.call(look_up, [table, _slice(builder, indices, start, size)])
        for start in range(0, WIDTH, size)
    ]
    while len(pieces) > 1:
        pairs = zip(pieces[::2], pieces[1::2], strict=True)
        pieces = [_slice(builder, a, 0, 2 * a.type.count, b) for a, b in pairs]
    return pieces[0]


def _bit_of_byte(first: int) -> Any:
    """For lanes of bytes: a bit for each number from `first` to `first + 7`, and 0 for others."""
    build = _bit_by_table if VECTORS.shuffle else _bit_by_shifting

    def typed(_: Any, lanes: Any) -> Any:
        return lanes(lanes), lambda context, builder, sig, args: build(builder, args[0], first)

    return intrinsic(typed)


low_bit, high_bit = _bit_of_byte(0), _bit_of_byte(8)


@intrinsic
def count_bits(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _call_llvm(builder, "ctpop", args[0].type, args[0])

    return lanes(lanes), build


@intrinsic
def as_bytes(_: Any, lanes: Any) -> Any:
    """What does not fit a byte becomes 255."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        capped = _call_llvm(builder, "umin", args[0].type, args[0], args[0].type(FULL_BYTE))
        return builder.trunc(capped, context.get_value_type(signature.return_type))

    return Vector(types.uint8)(lanes), build


@intrinsic
def largest(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        reduced = _call_llvm(builder, "vector.reduce.umax", args[0].type.element, args[0])
        return builder.zext(reduced, INT64)

    return types.int64(lanes), build


@intrinsic
def any_above(_: Any, lanes: Any, number: Any) -> Any:
    """`number` must fit a lane."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.icmp_unsigned("!=", _compared(builder, ">", *args), LANE_BITS(0))

    return types.boolean(lanes, types.int64), build


@intrinsic
def find(_: Any, lanes: Any, number: Any) -> Any:
    """The first lane that holds `number`, or else `WIDTH`."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.cttz(_compared(builder, "==", *args), cgutils.false_bit)
        return builder.trunc(first, INT64)

    return types.int64(lanes, types.int64), build


@intrinsic
def count_nonzero(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.trunc(builder.ctpop(_compared(builder, ">", args[0], INT64(0))), INT64)

    return types.int64(lanes), build


def _lane_by_lane(operation: Any) -> Any:
    def typed(_: Any, left: Any, right: Any) -> Any:
        return left(left, right), lambda context, builder, sig, args: operation(builder, *args)

    return intrinsic(typed)


def _llvm_operation(name: str) -> Any:
    return _lane_by_lane(lambda builder, a, b: _call_llvm(builder, name, a.type, a, b))


def _mask(comparison: str) -> Any:
    """All bits set where it holds, and none elsewhere."""
    return _lane_by_lane(
        lambda builder, a, b: builder.sext(builder.icmp_unsigned(comparison, a, b), a.type)
    )


add = _lane_by_lane(lambda builder, a, b: builder.add(a, b))
subtract = _lane_by_lane(lambda builder, a, b: builder.sub(a, b))
multiply = _lane_by_lane(lambda builder, a, b: builder.mul(a, b))
xor = _lane_by_lane(lambda builder, a, b: builder.xor(a, b))
both = _lane_by_lane(lambda builder, a, b: builder.and_(a, b))
either = _lane_by_lane(lambda builder, a, b: builder.or_(a, b))
least = _llvm_operation("umin")
greatest = _llvm_operation("umax")
add_up_to_full = _llvm_operation("uadd.sat")
subtract_down_to_zero = _llvm_operation("usub.sat")
equal = _mask("==")
at_least = _mask(">=")
