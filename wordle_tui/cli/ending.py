"""Ending the process while the AI is still at work.

As Python shuts down, it ends each daemon thread that asks for the GIL. A thread that asks from C++
code, as NumPy's does, aborts the process instead. Quitting waits only a moment for the AI, so the
process skips that shutdown if one of the AI's threads is still busy.
"""

import atexit
import gc
import io
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordle_tui.session.thinking import BUSY_THREADS, THREAD_NAME

MOMENT = 0.05  # seconds, for a busy thread to notice the end


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """For a block that is the whole program: however it ends is how the process will."""
    status = 1
    # Registered before the command's own exit handlers, so it runs after them.
    atexit.register(lambda: _end_if_thinking(status))
    try:
        yield
        status = 0
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        raise


def _end_if_thinking(status: int) -> None:
    for thread in threading.enumerate():
        if thread.name == THREAD_NAME:
            thread.join(MOMENT)
    if BUSY_THREADS:
        _flush_files()
        os._exit(status)


def _flush_files() -> None:
    """As the shutdown would have: a user's strategy may have a log open."""
    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                # A pipe may be full for ever.
                if each.writable() and (each.seekable() or each.fileno() in (1, 2)):
                    each.flush()
