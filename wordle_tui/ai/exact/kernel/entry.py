"""The ways into compiled code. They release the GIL, and are cached on disk."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba import config, njit, typeof

from wordle_tui.ai.exact.kernel.choices import rate
from wordle_tui.ai.exact.kernel.hard_mode import legal_mask
from wordle_tui.ai.exact.kernel.memory import Pointer
from wordle_tui.ai.exact.kernel.recursion import best_of, stopped, trace
from wordle_tui.ai.exact.kernel.shares import halvings
from wordle_tui.ai.exact.kernel.slab import gather, worth_keeping
from wordle_tui.ai.exact.kernel.sources import kernel_digest
from wordle_tui.ai.exact.kernel.state import NO_GUESS, Choices, Context, Memo, Node, Slab
from wordle_tui.ai.exact.kernel.vector import WIDTH
from wordle_tui.system import cache_folder


def _entry_points(sources: bytes, cache: bool) -> list[Any]:
    # Numba's cache watches only this file, but its key includes the variables of a closure.
    # Naming `sources` below makes a change to any compiled module bring a new compilation.

    def rank(
        context: Context, node: Node, prunes: bool, room: Slab, merits: Pointer
    ) -> tuple[int, int]:
        """Fill `room`, whose arrays are large enough, with the node's slab.

        Returns the number of its guesses, and the `halvings` of their merits.
        """
        sources  # noqa: B018
        unsorted, top = rate(context, node, legal_mask(context, node), 0)
        order, count = worth_keeping(context, node, unsorted, top, prunes)
        for at in range(count):
            merits[at] = unsorted[order[at]]
        columns = (count + WIDTH - 1) // WIDTH * WIDTH
        slab = Slab(count, columns, *room[2:])
        gather(context, node, order, merits, slab)
        return count, halvings(node)

    def solve(
        context: Context, memo: Memo, choices: Choices, beta: int, steps: Pointer
    ) -> tuple[int, int]:
        """The cost, and the number of steps in the plan if that is below `beta`."""
        sources  # noqa: B018
        cost, guess, _ = best_of(context, memo, choices, 0, beta)
        if guess == NO_GUESS or stopped(context):
            return cost, 0
        return cost, trace(context, memo, choices.node, guess, steps, 0)

    def add_parts(context: Context, node: Node, sums: Pointer) -> None:
        """Add each column's number of parts to `sums`. It needs equal odds."""
        sources  # noqa: B018
        merits, _ = rate(context, node, legal_mask(context, node), 0)
        for column in range(node.slab.words):
            sums[column] += merits[column] >> 1

    entry_point = njit(cache=cache, nogil=True, no_cfunc_wrapper=True)
    return [entry_point(function) for function in (rank, solve, add_parts)]


def _cached_if_possible(sources: bytes) -> list[Any]:
    """In a folder of Numba's choosing, or else in ours. It raises if it can write to none."""
    its_own = config.CACHE_DIR
    try:
        for folder in (its_own, str(cache_folder() / "numba")):
            config.CACHE_DIR = folder
            with suppress(RuntimeError):
                return _entry_points(sources, cache=True)
    finally:
        config.CACHE_DIR = its_own
    return _entry_points(sources, cache=False)


def _typed_once(dispatcher: Any) -> Callable[..., Any]:
    """Numba would take longer to find the arguments' types than many a call takes.

    They differ only in how wide a pattern is.
    """
    by_width: dict[int, Callable[..., Any]] = {}

    def call(context: Context, *rest: object) -> Any:
        if (width := context.numbers.array.itemsize) not in by_width:
            by_width[width] = dispatcher.compile(tuple(map(typeof, (context, *rest))))
        return by_width[width](context, *rest)

    return call


_dispatchers = _cached_if_possible(kernel_digest())
rank, solve, add_parts = map(_typed_once, _dispatchers)
CACHE_FOLDER: str | None = _dispatchers[0].stats.cache_path
