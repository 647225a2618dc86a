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


class Lanes(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Lanes({dtype})")


@register_model(Lanes)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, ir.VectorType(ir.IntType(lanes.dtype.bitwidth), WIDTH))


def _address(context: Any, builder: Any, array_type: Any, array: Any, index: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    vector = context.get_value_type(Lanes(array_type.dtype))
    return builder.bitcast(builder.gep(data, [index]), vector.as_pointer())


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """array.flat[index : index + WIDTH], with no check of the bounds."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, array, *args), align=1)

    return Lanes(array.dtype)(array, types.int64), build


@intrinsic
def store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """array.flat[index : index + WIDTH] = lanes, with no check of the bounds."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, array, *args[:2]), align=1)

    return types.void(array, types.int64, lanes), build


@intrinsic
def ones_like(_: Any, lanes: Any) -> Any:
    return lanes(lanes), lambda context, builder, signature, args: args[0].type([1] * WIDTH)


@intrinsic
def largest(_: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = args[0].type
        name = f"llvm.vector.reduce.umax.v{WIDTH}i{vector.element.width}"
        kind = ir.FunctionType(vector.element, [vector])
        reduced = builder.call(cgutils.get_or_insert_function(builder.module, kind, name), args)
        return builder.zext(reduced, ir.IntType(64))

    return types.int64(lanes), build


def _lane_by_lane(operation: Any) -> Any:
    def typed(_: Any, left: Any, right: Any) -> Any:
        return left(left, right), lambda context, builder, sig, args: operation(builder, *args)

    return intrinsic(typed)


add = _lane_by_lane(lambda builder, a, b: builder.add(a, b))
xor = _lane_by_lane(lambda builder, a, b: builder.xor(a, b))
least = _lane_by_lane(lambda builder, a, b: builder.select(builder.icmp_unsigned("<", a, b), a, b))
