"""Getting the compiled code ready. Run as a program, this compiles it into Numba's cache."""

import atexit
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from typing import Any

from numba.core import event

from wordle_tui.ai.exact.kernel.entry import CACHE_FOLDER
from wordle_tui.ai.exact.kernel.state import LOSS
from wordle_tui.ai.exact.solver import Effort, Solver
from wordle_tui.ai.model.position import Position
from wordle_tui.core.errors import SearchUnavailable
from wordle_tui.core.words import WordList

NO_CACHE = "no cache folder can be written to; set NUMBA_CACHE_DIR"

_compilers: dict[int, subprocess.Popen[bytes]] = {}
_lock = threading.Lock()


class _NotCached(Exception):
    pass


class _RefuseToCompile(event.Listener):  # type: ignore[misc]
    def on_start(self, _: Any) -> None:
        raise _NotCached

    def on_end(self, _: Any) -> None:
        pass


def _variant(length: int) -> int:
    """Patterns fit a byte up to five letters; longer words need a second compilation."""
    return 5 if length <= 5 else 6


def compile_here(length: int) -> None:
    """Solve a tiny list, which loads or compiles everything that a real search needs."""
    words = WordList.of(map("".join, islice(product("ab", repeat=_variant(length)), 4)))
    Solver(Position(words), 0).try_guesses(0, 1, LOSS, Effort())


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


def prepare(length: int, keep_going: Callable[[], bool]) -> bool:
    """Load the compiled code; if there is none yet, wait while another process compiles it.

    Compiling here would hold the GIL against the player's typing, and could not be stopped.
    Raises `SearchUnavailable` if waiting cannot help.
    """
    variant = _variant(length)
    if variant not in _compilers and load_cached(length):
        return True
    if not CACHE_FOLDER:
        raise SearchUnavailable(NO_CACHE)
    with _lock:
        if variant not in _compilers:
            _compilers[variant] = _start_compiler(variant)
    while True:
        with suppress(subprocess.TimeoutExpired):
            if _compilers[variant].wait(0.05) or not load_cached(length):
                raise SearchUnavailable("the search could not be compiled")
            return True
        if not keep_going():
            return False


def _start_compiler(variant: int) -> subprocess.Popen[bytes]:
    # It imports from where this process does; -P keeps the player's current folder out of that.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    try:
        command = [sys.executable, "-P", "-m", __name__, str(variant)]
        return subprocess.Popen(command, env=environment, **quiet)
    except OSError as error:
        raise SearchUnavailable(f"the compiler could not start: {error.strerror}") from None


@atexit.register
def stop_compiling() -> None:
    for compiler in _compilers.values():
        compiler.kill()
        compiler.wait()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    compile_here(int(sys.argv[1]))
