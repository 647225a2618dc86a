"""Getting the compiled code ready, from Numba's cache if it is there.

Numba may be installed and yet fail to import, so this module imports it only when asked.
"""

import subprocess
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cache
from importlib import import_module
from itertools import islice, product
from pathlib import Path
from typing import Any

from wordle_tui.ai.exact import compiler
from wordle_tui.ai.model.position import Position
from wordle_tui.core.errors import SearchUnavailable
from wordle_tui.core.translation import tr_later
from wordle_tui.core.words import WordList

NO_CACHE = tr_later("no cache folder can be written to; set NUMBA_CACHE_DIR")

_lock = threading.Lock()
_loaded: set[int] = set()  # by `compiled_for`


class _NotCached(Exception):
    pass


@cache
def import_fault() -> str:
    """Why Numba cannot run the search, such as a NumPy that is too new. Empty if it can."""
    try:
        import_module("numba")
        import_module("wordle_tui.ai.exact.kernel.entry")  # needs names that not every Numba has
    except MemoryError:
        raise
    except Exception as error:  # a binary that does not fit raises more kinds than ImportError
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        return f"Numba cannot be imported ({cause.rstrip('.')})"
    return ""


def compiled_folder() -> str | None:
    """Where Numba keeps the compiled code, if it can write anywhere."""
    from wordle_tui.ai.exact.kernel.entry import CACHE_FOLDER

    return CACHE_FOLDER


def _refusing_to_compile() -> AbstractContextManager[object]:
    from numba.core import event

    class Refusal(event.Listener):  # type: ignore[misc]
        def on_start(self, _: Any) -> None:
            raise _NotCached

        def on_end(self, _: Any) -> None:
            pass

    refusing: AbstractContextManager[object] = event.install_listener("numba:compile", Refusal())
    return refusing


def compile_here(length: int) -> None:
    """Solve a tiny list, which loads or compiles everything that a real search needs."""
    from wordle_tui.ai.exact.kernel.state import INFINITE
    from wordle_tui.ai.exact.tasks import Effort, KernelTasks

    words = WordList.of(
        map("".join, islice(product("ab", repeat=compiler.compiled_for(length)), 4))
    )
    KernelTasks(Position(words), 0).try_guesses(range(1), INFINITE, Effort())
    _loaded.add(words.length)


def load_cached(length: int) -> bool:
    """Load the compiled code, unless that would mean compiling it."""
    if import_fault():
        return False
    if compiler.compiled_for(length) in _loaded:
        return True
    try:
        with _lock, _refusing_to_compile():
            compile_here(length)
    except _NotCached:
        return False
    except MemoryError:
        raise
    except Exception:  # a damaged file raises whatever its unpickling runs into
        folder = compiled_folder()
        for file in Path(folder).glob("*.nb[ic]") if folder else ():
            with suppress(OSError):
                file.unlink()
        return False
    return True


def load_or_compile(length: int, before_compiling: Callable[[], object] = lambda: None) -> None:
    """Load the search, or compile it in this process, which must have nothing else to do."""
    if fault := import_fault():
        raise SearchUnavailable(fault)
    if not load_cached(length):
        before_compiling()
        compile_here(length)


def prepare(length: int, keep_going: Callable[[], bool]) -> bool:
    """Load the compiled code; if there is none yet, wait while another process compiles it.

    Raises `SearchUnavailable` if waiting cannot help.
    """
    if fault := import_fault():
        raise SearchUnavailable(fault)
    if load_cached(length):
        return True
    if not compiled_folder():
        raise SearchUnavailable(NO_CACHE)
    running = compiler.start(length)
    while True:
        with suppress(subprocess.TimeoutExpired):
            if running.wait(0.05) or not load_cached(length):
                raise SearchUnavailable(tr_later("the search could not be compiled"))
            return True
        if not keep_going():
            return False
