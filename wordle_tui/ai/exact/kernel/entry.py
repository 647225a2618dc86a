"""The two ways into compiled code. Both release the GIL, and both are cached on disk."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba import config, njit

from wordle_tui.ai.exact.kernel.choices import expand
from wordle_tui.ai.exact.kernel.counting import stopped
from wordle_tui.ai.exact.kernel.recursion import best_of, trace
from wordle_tui.ai.exact.kernel.state import NO_GUESS, Choices, Context, Memo, Slab
from wordle_tui.ai.model.patterns import Array
from wordle_tui.paths import cache_folder


def _entry_points(sources: bytes, cache: bool) -> tuple[Any, Any]:
    # Numba's cache watches only this file, but its key includes the variables of a closure.
    # Naming `sources` below makes a change to any compiled module bring a new compilation.

    def rank(
        context: Context, slab: Slab, rows: Array, must: Array, left: int, beta: int
    ) -> Choices:
        sources  # noqa: B018
        return expand(context, slab, rows, must, left, beta)

    def solve(
        context: Context,
        memo: Memo,
        first: Slab,
        rows: Array,
        choices: Choices,
        must: Array,
        left: int,
        beta: int,
    ) -> tuple[int, list[tuple[int, int]]]:
        sources  # noqa: B018
        cost, guess = best_of(context, memo, choices, must, left, len(rows), beta)
        if guess == NO_GUESS or stopped(context):
            return cost, [(0, 0) for _ in range(0)]
        return cost, trace(context, memo, first, rows, must, left, guess)

    entry_point = njit(cache=cache, nogil=True, no_cfunc_wrapper=True)
    return entry_point(rank), entry_point(solve)


def _cached_if_possible(sources: bytes) -> tuple[Any, Any]:
    """In a folder of Numba's choosing, or else in ours. It raises if it can write to none."""
    its_own = config.CACHE_DIR
    try:
        for config.CACHE_DIR in (its_own, str(cache_folder() / "numba")):
            with suppress(RuntimeError):
                return _entry_points(sources, cache=True)
    finally:
        config.CACHE_DIR = its_own
    return _entry_points(sources, cache=False)


_sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
rank, solve = _cached_if_possible(hashlib.sha256(_sources).digest())
CACHE_FOLDER: str | None = solve.stats.cache_path
