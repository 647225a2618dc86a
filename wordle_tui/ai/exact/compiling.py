"""Getting the compiled code ready, from Numba's cache if it is there."""

import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from typing import Any

from numba.core import event

from wordle_tui.ai.exact import compiler
from wordle_tui.ai.exact.kernel.entry import CACHE_FOLDER
from wordle_tui.ai.exact.kernel.state import LOSS
from wordle_tui.ai.exact.solver import Effort, Solver
from wordle_tui.ai.model.position import Position
from wordle_tui.core.errors import SearchUnavailable
from wordle_tui.core.words import WordList

NO_CACHE = "no cache folder can be written to; set NUMBA_CACHE_DIR"

_lock = threading.Lock()


class _NotCached(Exception):
    pass


class _RefuseToCompile(event.Listener):  # type: ignore[misc]
    def on_start(self, _: Any) -> None:
        raise _NotCached

    def on_end(self, _: Any) -> None:
        pass


def compile_here(length: int) -> None:
    """Solve a tiny list, which loads or compiles everything that a real search needs."""
    words = WordList.of(
        map("".join, islice(product("ab", repeat=compiler.compiled_for(length)), 4))
    )
    Solver(Position(words), 0).try_guesses(range(1), LOSS, Effort())


def load_cached(length: int) -> bool:
    """Load the compiled code, unless that would mean compiling it."""
    try:
        with _lock, event.install_listener("numba:compile", _RefuseToCompile()):
            compile_here(length)
    except _NotCached:
        return False
    except MemoryError:
        raise
    except Exception:  # a damaged file raises whatever its unpickling runs into
        for file in Path(CACHE_FOLDER).glob("*.nb[ic]") if CACHE_FOLDER else ():
            with suppress(OSError):
                file.unlink()
        return False
    return True


def load_or_compile(length: int, before_compiling: Callable[[], object] = lambda: None) -> None:
    """In this process, for one that has nothing else to do meanwhile."""
    if not load_cached(length):
        before_compiling()
        compile_here(length)


def prepare(length: int, keep_going: Callable[[], bool]) -> bool:
    """Load the compiled code; if there is none yet, wait while another process compiles it.

    Raises `SearchUnavailable` if waiting cannot help.
    """
    if load_cached(length):
        return True
    if not CACHE_FOLDER:
        raise SearchUnavailable(NO_CACHE)
    running = compiler.start(length)
    while True:
        with suppress(subprocess.TimeoutExpired):
            if running.wait(0.05) or not load_cached(length):
                raise SearchUnavailable("the search could not be compiled")
            return True
        if not keep_going():
            return False
