"""Starting the process that compiles the search. This module imports neither Numba nor NumPy.

Compiling in the game's own process would hold the GIL against typing, and could not be stopped.
"""

import atexit
import hashlib
import json
import os
import platform
import subprocess
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import Any

from wordle_tui.ai import exact
from wordle_tui.ai.exact.kernel.sources import KERNEL, kernel_digest
from wordle_tui.core.errors import SearchUnavailable
from wordle_tui.system import cache_folder

PROGRAM = "wordle_tui.ai.exact.compiler_main"
CPU_INFO = Path("/proc/cpuinfo")
CPU_FIELDS = ("model name", "flags", "CPU implementer", "CPU part", "Features")  # x86, then Arm
NUMBA_SETTINGS = ("NUMBA_CACHE_DIR", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES")

started: dict[int, subprocess.Popen[bytes]] = {}  # by `compiled_for`
_lock = threading.Lock()


def compiled_for(length: int) -> int:
    """Which compilation a word length needs. Patterns fit a byte only up to five letters."""
    return 5 if length <= 5 else 6


def compile_ahead(length: int) -> None:
    """Start compiling now if that is needed, so that the first search need not wait."""
    with suppress(SearchUnavailable, OSError):
        if exact.installed() and not _receipt(length).exists():
            start(length)


def start(length: int) -> subprocess.Popen[bytes]:
    """Start the compiler for this length, or return the one that is running."""
    # It imports from where this process does; -P keeps the player's current folder out of that.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with _lock:
        if (key := compiled_for(length)) not in started:
            command = [sys.executable, "-P", "-m", PROGRAM, str(key), str(_receipt(length))]
            try:
                started[key] = subprocess.Popen(command, env=environment, **quiet)
            except OSError as error:
                raise SearchUnavailable(f"the compiler could not start: {error.strerror}") from None
        return started[key]


@atexit.register
def stop_compiling() -> None:
    for compiler in started.values():
        compiler.kill()
        compiler.wait()


def _receipt(length: int) -> Path:
    """The file that marks a finished compilation. Asking Numba takes half a second and 100 MB."""
    numba = find_spec("numba")
    install = numba and numba.origin and (numba.origin, Path(numba.origin).stat().st_mtime)
    settings = [os.environ.get(name) for name in NUMBA_SETTINGS]
    made_by = json.dumps([str(KERNEL), install, settings, _processor()])
    name = hashlib.sha256(kernel_digest() + made_by.encode()).hexdigest()[:16]
    return cache_folder() / f"compiled-{compiled_for(length)}-{name}"


def _processor() -> list[str]:
    """This processor's name. Compiled code is for one kind, and machines may share a home."""
    described = []
    with suppress(OSError), CPU_INFO.open(encoding="utf-8", errors="replace") as file:
        first_core = takewhile(str.strip, file)
        described = [line for line in first_core if line.startswith(CPU_FIELDS)]
    # If the system does not describe the processor, the machine's name is used.
    return [platform.machine(), *(described or [platform.node()])]
