"""Workers for long runs: a pool of processes, or a Dask cluster."""

import logging
import os
import signal
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import active_children, parent_process
from threading import Thread
from typing import Any

from wordle_tui.ai.lab.checkpoint import code_digest
from wordle_tui.cli.options import require
from wordle_tui.cli.output import note
from wordle_tui.core.errors import WordleError
from wordle_tui.system import pool_size

CONNECT_SECONDS, WATCH_SECONDS = 10, 1


@contextmanager
def processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    jobs = pool_size(jobs)
    pool = ProcessPoolExecutor(jobs, initializer=_serve_the_parent)
    try:
        yield pool, jobs
        pool.shutdown()  # in good order, so that each worker can stop a program that it started
    except BrokenExecutor:
        raise WordleError(
            "A worker process died, perhaps for want of memory. Run the same command to resume."
        ) from None
    finally:
        for worker in active_children():  # after Ctrl+C, a task may have minutes left to run
            worker.terminate()
        pool.shutdown()


def _serve_the_parent() -> None:
    """Leave Ctrl+C to the parent, and end with it, however it ends."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many tasks to keep it busy with. Dask reruns a dead worker's tasks."""
    require("cluster", "distributed")
    from distributed import Client, KilledWorker

    logging.disable()  # Dask logs a traceback for each fault that is put in one line below
    warnings.filterwarnings("ignore", module="distributed")
    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError, RuntimeError):
        raise WordleError(f"No Dask scheduler answers at {address}") from None
    try:
        with client, _watching(client):
            _check_installs(client)
            # Twice the threads, so that a worker has its next task while its last result travels.
            yield _SameCode(client), 2 * max(1, sum(client.nthreads().values()))
    except KilledWorker:
        raise WordleError("A task keeps killing its worker, perhaps for want of memory") from None
    except ImportError as error:
        raise WordleError(f"A Dask worker lacks the module {error.name}") from None
    except WordleError:
        raise
    except Exception as error:
        if isinstance(error, CancelledError | OSError) or type(error).__module__.startswith("dist"):
            raise WordleError(
                f"Lost the Dask scheduler at {address}. Run the same command to resume."
            ) from None
        raise


def _check_installs(client: Any) -> None:
    """The scheduler unpickles every task, so it needs the package just as the workers do."""
    for who, run in (
        ("The Dask scheduler", client.run_on_scheduler),
        ("A Dask worker", client.run),
    ):
        try:
            run(code_digest)
        except ImportError as error:
            raise WordleError(f"{who} needs wordle-tui installed: it lacks {error.name}") from None


class _SameCode(Executor):
    """Checks that a worker runs this same code. Otherwise a proof could skip some guesses."""

    def __init__(self, client: Any) -> None:
        self._executor: Executor = client.get_executor(pure=False)

    def submit(self, task: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return self._executor.submit(_run_if_same, code_digest(), partial(task, *args, **kwargs))


def _run_if_same(digest: bytes, task: Callable[[], Any]) -> Any:
    if digest != code_digest():
        raise WordleError("A Dask worker has another version of wordle-tui")
    return task()


@contextmanager
def _watching(client: Any) -> Iterator[None]:
    """Print a note whenever the cluster loses its last worker. Another may yet join."""
    done = threading.Event()

    def watch() -> None:
        had_workers = True
        with suppress(Exception):  # a lost scheduler is reported by the tasks that it loses
            while not done.is_set():
                has_workers = bool(client.nthreads())
                if had_workers and not has_workers:
                    note("The cluster has no workers. Waiting for one; Ctrl+C stops.")
                had_workers = has_workers
                done.wait(WATCH_SECONDS)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()
