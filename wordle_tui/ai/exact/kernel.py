"""The two ways into compiled code. Both release the GIL, and both are cached on disk."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba import config, njit

from wordle_tui.ai.exact.bounds import expand
from wordle_tui.ai.exact.counting import stopped
from wordle_tui.ai.exact.recursion import Choices, best_of, trace
from wordle_tui.ai.exact.state import NO_GUESS, Board, Context, Memo
from wordle_tui.ai.patterns import Array
from wordle_tui.paths import cache_folder

COMPILED = "board bounds counting hard_mode jit lanes memo recursion state".split()  # noqa: SIM905


def _entry_points(sources: bytes, cache: bool) -> tuple[Any, Any]:
    # Numba's cache watches only this file, but its key includes the variables of a closure.
    # Naming `sources` below makes a change to any compiled module bring a new compilation.

    def rank(
        context: Context, board: Board, rows: Array, must: Array, left: int, beta: int
    ) -> Choices:
        sources  # noqa: B018
        return expand(context, board, rows, must, left, beta)

    def solve(
        context: Context,
        memo: Memo,
        first: tuple[Board, Array],
        choices: Choices,
        must: Array,
        left: int,
        beta: int,
    ) -> tuple[int, list[tuple[int, int]]]:
        sources  # noqa: B018
        cost, guess = best_of(context, memo, choices, must, left, len(first[1]), beta)
        if guess == NO_GUESS or stopped(context):
            return cost, [(0, 0) for _ in range(0)]
        return cost, trace(context, memo, first[0], first[1], must, left, guess)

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


_sources = b"".join((Path(__file__).parent / f"{name}.py").read_bytes() for name in COMPILED)
rank, solve = _cached_if_possible(hashlib.sha256(_sources).digest())
CACHE_FOLDER: str | None = solve.stats.cache_path
