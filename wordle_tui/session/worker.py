"""The AI's threads. Typing and quitting never wait for them, and they alone import NumPy."""

import asyncio
import math
import os
import queue
import sys
import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future
from pathlib import Path
from time import process_time
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from wordle_tui.ai.exact import SMALL_MEMO, Limit
from wordle_tui.ai.strategies.registry import STRATEGIES
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.system import BUSY_THREADS, ENGINE_THREAD, cache_folder

if TYPE_CHECKING:
    from wordle_tui.ai.engine import Engine

T = TypeVar("T")
MOVE_SECONDS = 2.0
GAME_LIMIT = Limit(seconds=30, memory=SMALL_MEMO, move_seconds=MOVE_SECONDS)
QUICK = "quick"  # the thread for small jobs, which must not wait behind a search


class Quota(NamedTuple):
    """A server's limits on one player's AI."""

    seconds: float = math.inf  # of processor time, in all
    niceness: int = 0  # on Linux, so that the AI yields to everyone's typing
    after_each_job: Callable[[], object] = lambda: None


class _Job(NamedTuple):
    work: Callable[["Engine"], Any]
    result: Future[Any]
    abandoned: threading.Event


class _Thread:
    """Runs one job at a time."""

    def __init__(self, serve: Callable[["_Thread"], None]) -> None:
        self.jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self.current: _Job | None = None
        # A daemon, so that not even a user's endless strategy holds up the exit.
        threading.Thread(target=serve, args=[self], name=ENGINE_THREAD, daemon=True).start()


class EngineWorker:
    """Runs jobs on the engine in turn. If a job's caller is cancelled, the job is asked to stop.

    A user's own strategy cannot be asked to stop, so each gets a thread and holds up no other.
    """

    def __init__(
        self,
        limit: Limit = GAME_LIMIT,
        seed: int | None = None,
        weights: Path | None = None,
        trusted: Collection[str] = (),
        quota: Quota = Quota(),
    ) -> None:
        self.limit, self._quota = limit, quota
        self._seed, self._weights, self._trusted = seed, weights, trusted
        self._engine: Engine | None = None
        self._threads: dict[str, _Thread] = {}
        self._local, self._lock = threading.local(), threading.Lock()
        self._closed, self._spent = False, 0.0
        self.faults: list[str] = []  # after `close`: why any strategies stopped for good

    async def run(self, work: Callable[["Engine"], T], thread: str = "") -> T:
        """`thread` is the name of the strategy that the work calls, if any; or `QUICK`."""
        name = "" if thread in STRATEGIES else thread
        if name not in self._threads:
            self._threads[name] = _Thread(self._serve)
        result: Future[T] = Future()
        self._threads[name].jobs.put(job := _Job(work, result, threading.Event()))
        try:
            return await asyncio.wrap_future(result)
        finally:
            job.abandoned.set()

    def is_stuck(self, strategy: str) -> bool:
        """Whether a user's strategy is still running a job that nobody awaits any more."""
        job = self._threads[strategy].current if strategy in self._threads else None
        return job is not None and job.abandoned.is_set() and not job.result.done()

    @property
    def has_time_to_spare(self) -> bool:
        """Whether to do work that nobody asked for. It may use only half of a quota."""
        return self._spent < self._quota.seconds / 2

    def close(self) -> None:
        self._closed = True
        for thread in self._threads.values():
            thread.jobs.put(None)
        if self._engine:
            # Dropping a user's strategy now lets it close its files in the right order.
            strategies, self._engine.strategies = self._engine.strategies, {}
            self.faults += [each.fault for each in strategies.copy().values() if each.fault]

    # The rest runs on the AI's threads.

    def keep_going(self) -> bool:
        return not (self._closed or self._local.job.abandoned.is_set())

    def _started_engine(self) -> "Engine":
        from wordle_tui.ai.engine import Engine

        with self._lock:
            self._engine = self._engine or Engine(
                self.limit,
                self._seed,
                self._weights,
                trusted=self._trusted,
                keep_going=self.keep_going,
                folder=cache_folder(),
            )
            return self._engine

    def _serve(self, thread: _Thread) -> None:
        if self._quota.niceness and sys.platform == "linux":  # where each thread has its own
            os.nice(self._quota.niceness)
        while job := thread.jobs.get():
            if not job.result.set_running_or_notify_cancel():
                continue
            thread.current = self._local.job = job
            BUSY_THREADS.add(threading.get_ident())
            began = process_time()
            try:
                if self._spent >= self._quota.seconds:
                    raise ActionRefused(NoticeKind.AI_OUT_OF_TIME)
                job.result.set_result(job.work(self._started_engine()))
            except MemoryError:
                job.result.set_exception(ActionRefused(NoticeKind.AI_OUT_OF_MEMORY))
            except Exception as error:
                job.result.set_exception(error)
            self._spent += process_time() - began
            self._quota.after_each_job()
            BUSY_THREADS.discard(threading.get_ident())
