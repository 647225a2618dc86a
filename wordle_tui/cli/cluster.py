"""Connecting to a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from wordle_tui.cli.options import require
from wordle_tui.core.errors import WordleError

CONNECT_SECONDS = 10


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many tasks to keep it busy with. Dask reruns a dead worker's tasks."""
    require("cluster", "distributed")
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError, RuntimeError):
        raise WordleError(f"No Dask scheduler answers at {address}") from None
    with client:
        # Twice the threads, so that a worker has its next task while its last result travels.
        yield client.get_executor(pure=False), 2 * max(1, sum(client.nthreads().values()))
