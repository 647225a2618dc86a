# mypy: disable-error-code="untyped-decorator, misc"
"""A vector of `WIDTH` small numbers that Numba keeps in registers: one lane for each guess.

LLVM turns each operation into the machine's own vector instructions.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

WIDTH = 128
CACHE_LINE = 64
READ_INTO_SECOND_LEVEL = (0, 2, 1)  # the arguments of llvm.prefetch


class Vector(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Vector({dtype})")


@register_model(Vector)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Vector) -> None:
        super().__init__(manager, lanes, ir.VectorType(ir.IntType(lanes.dtype.bitwidth), WIDTH))


def _address(context: Any, builder: Any, array_type: Any, array: Any, index: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    vector = context.get_value_type(Vector(array_type.dtype))
    return builder.bitcast(builder.gep(data, [index]), vector.as_pointer())


def _call_llvm(builder: Any, operation: str, vector: Any, result_type: Any) -> Any:
    name = f"llvm.{operation}.v{WIDTH}i{vector.type.element.width}"
    kind = ir.FunctionType(result_type, [vector.type])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [vector])


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """array.flat[index : index + WIDTH], with no check of the bounds."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, array, *args), align=1)

    return Vector(array.dtype)(array, types.int64), build


@intrinsic
def store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """array.flat[index : index + WIDTH] = lanes, with no check of the bounds."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, array, *args[:2]), align=1)

    return types.void(array, types.int64, lanes), build


@intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start bringing what `load` would read into the cache. Harmless past the array's end."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        start = builder.bitcast(_address(context, builder, array, *args), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [start.type, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for offset in range(0, WIDTH * array.dtype.bitwidth // 8, CACHE_LINE):
            line = builder.gep(start, [cgutils.int32_t(offset)])
            builder.call(function, [line, *map(cgutils.int32_t, READ_INTO_SECOND_LEVEL)])

    return types.void(array, types.int64), build


@intrinsic
def full_like(_: Any, lanes: Any, number: Any) -> Any:
    """`number` in every lane."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = args[0].type
        element = builder.trunc(args[1], vector.element)
        first = builder.insert_element(vector(None), element, cgutils.int32_t(0))
        return builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, WIDTH)(None))

    return lanes(lanes, types.int64), build


@intrinsic
def count_bits(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _call_llvm(builder, "ctpop", args[0], args[0].type)

    return lanes(lanes), build


@intrinsic
def largest(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        reduced = _call_llvm(builder, "vector.reduce.umax", args[0], args[0].type.element)
        return builder.zext(reduced, ir.IntType(64))

    return types.int64(lanes), build


def _lane_by_lane(operation: Any) -> Any:
    def typed(_: Any, left: Any, right: Any) -> Any:
        return left(left, right), lambda context, builder, sig, args: operation(builder, *args)

    return intrinsic(typed)


add = _lane_by_lane(lambda builder, a, b: builder.add(a, b))
xor = _lane_by_lane(lambda builder, a, b: builder.xor(a, b))
least = _lane_by_lane(lambda builder, a, b: builder.select(builder.icmp_unsigned("<", a, b), a, b))
both = _lane_by_lane(lambda builder, a, b: builder.and_(a, b))
either = _lane_by_lane(lambda builder, a, b: builder.or_(a, b))
shift_left = _lane_by_lane(lambda builder, a, b: builder.shl(a, b))
# All bits set where the lanes are equal, and none elsewhere.
equal = _lane_by_lane(lambda builder, a, b: builder.sext(builder.icmp_unsigned("==", a, b), a.type))
