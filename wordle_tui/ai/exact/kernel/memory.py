# mypy: disable-error-code="untyped-decorator, misc"
"""Bare pointers, and a stack to allocate from.

Numba's arrays count references and carry their shapes. Without those the search runs much faster,
and compiles in half the time. Nothing here checks a bound.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import (
    NativeValue,
    intrinsic,
    lower_builtin,
    models,
    register_model,
    type_callable,
    typeof_impl,
    unbox,
)

from wordle_tui.ai.model.patterns import Array

CACHE_LINE = 64
# The first cells of a stack, in bytes. What is optional must fit below SPARE; the rest always fits.
TOP, SPARE = range(2)
INT64 = ir.IntType(64)


class Pointer:
    """To the whole numbers in an array, which it keeps alive. Compiled code reads each as int64."""

    def __init__(self, array: Array) -> None:
        assert array.flags.c_contiguous
        self.array, self.address = array.ravel(), array.ctypes.data

    def __getitem__(self, index: int) -> int:
        return int(self.array[index])

    def __setitem__(self, index: int, number: int) -> None:
        self.array[index] = number

    def __add__(self, cells: int) -> "Pointer":
        return Pointer(self.array[cells:])


def new_stack(spare: int, reserve: int) -> Pointer:
    """Only the pages in use cost anything."""
    stack = Pointer(np.empty((spare + reserve) // 8 + 2 * CACHE_LINE, np.int64))
    stack[TOP], stack[SPARE] = CACHE_LINE + -stack.address % CACHE_LINE, spare
    return stack


class PointerType(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Pointer({dtype})")


@register_model(PointerType)
class _PointerModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: PointerType) -> None:
        super().__init__(manager, kind, ir.IntType(kind.dtype.bitwidth).as_pointer())


@typeof_impl.register(Pointer)
def _typeof(pointer: Pointer, _: Any) -> PointerType:
    return PointerType(from_dtype(pointer.array.dtype))


@unbox(PointerType)
def _unbox(kind: PointerType, pointer: Any, c: Any) -> Any:
    address = c.pyapi.object_getattr_string(pointer, "address")
    raw = c.pyapi.long_as_voidptr(address)
    c.pyapi.decref(address)
    return NativeValue(c.builder.bitcast(raw, c.context.get_value_type(kind)))


@type_callable(operator.getitem)
def _type_read(_: Any) -> Any:
    return lambda pointer, index: types.int64 if isinstance(pointer, PointerType) else None


@type_callable(operator.setitem)
def _type_write(_: Any) -> Any:
    return lambda pointer, index, number: types.void if isinstance(pointer, PointerType) else None


@type_callable(operator.add)
def _type_advance(_: Any) -> Any:
    return lambda pointer, cells: pointer if isinstance(pointer, PointerType) else None


@lower_builtin(operator.add, PointerType, types.Integer)
def _advance(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.gep(args[0], [context.cast(builder, args[1], signature.args[1], types.int64)])


@lower_builtin(operator.getitem, PointerType, types.Integer)
def _read(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    cell = builder.load(_advance(context, builder, signature, args))
    return context.cast(builder, cell, signature.args[0].dtype, types.int64)


@lower_builtin(operator.setitem, PointerType, types.Integer, types.Any)
def _write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    cell = context.cast(builder, args[2], signature.args[2], signature.args[0].dtype)
    builder.store(cell, _advance(context, builder, signature, args))
    return context.get_dummy_value()


@intrinsic
def take(_: Any, stack: Any, like: Any, cells: Any) -> Any:
    """Room for so many numbers of a NumPy type, or of a pointer's. Resetting TOP frees it."""
    kind = PointerType(like.dtype)

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        top = builder.load(args[0])
        size = builder.mul(args[2], INT64(kind.dtype.bitwidth // 8))
        lines = builder.and_(builder.add(size, INT64(CACHE_LINE - 1)), INT64(-CACHE_LINE))
        builder.store(builder.add(top, lines), args[0])
        start = builder.gep(builder.bitcast(args[0], ir.IntType(8).as_pointer()), [top])
        return builder.bitcast(start, context.get_value_type(kind))

    return kind(stack, like, types.int64), build


@intrinsic
def clear(_: Any, pointer: Any, cells: Any) -> Any:
    """Set so many numbers to 0."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        size = builder.mul(args[1], INT64(pointer.dtype.bitwidth // 8))
        cgutils.memset(builder, args[0], size, 0)

    return types.void(pointer, types.int64), build
