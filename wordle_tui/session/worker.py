"""The AI's threads. Typing and quitting never wait for them, and they alone import NumPy."""

import asyncio
import math
import os
import queue
import sys
import threading
from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from time import process_time
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from wordle_tui.ai.exact import SMALL_MEMO
from wordle_tui.ai.strategies.registry import STRATEGIES, create, create_from_command_line
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.system import cache_folder

if TYPE_CHECKING:
    from wordle_tui.ai.exact.prover import Prover
    from wordle_tui.ai.strategies.base import Strategy


THREAD_NAME = "thinker"
BUSY_THREADS: set[int] = set()  # those that are at a job
T = TypeVar("T")
MOVE_SECONDS = 2.0
QUICK = "quick"  # the thread for small jobs, which must not wait behind a search


@dataclass(frozen=True)
class Budget:
    jobs: int = 1
    memory: int = SMALL_MEMO
    seconds: float = 30.0  # for one search
    total_seconds: float = math.inf  # of processor time
    may_compile: bool = True  # the search, in another process
    niceness: int = 0  # on Linux; so that a server's AIs yield to everyone's typing
    after_each_job: Callable[[], object] = lambda: None


class _Job(NamedTuple):
    work: Callable[[], Any]
    result: Future[Any]
    abandoned: threading.Event


class _Desk:
    """A thread that runs one job at a time."""

    def __init__(self, serve: Callable[["_Desk"], None]) -> None:
        self.jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self.current: _Job | None = None
        # A daemon, so that not even a user's endless strategy holds up the exit.
        threading.Thread(target=serve, args=[self], name=THREAD_NAME, daemon=True).start()


class EngineWorker:
    """Runs jobs in turn. A job whose caller is cancelled is skipped, or asked to stop.

    A user's own strategy cannot be asked, so each has a thread to itself and holds up no other.
    """

    def __init__(
        self,
        budget: Budget,
        seed: int | None = None,
        weights: Path | None = None,
        on_command_line: Collection[str] = (),
    ) -> None:
        self.budget, self._seed, self._weights = budget, seed, weights
        self._on_command_line = on_command_line  # only these names may start a program
        self._desks: dict[str, _Desk] = {}
        self._strategies: dict[str, Strategy] = {}
        self._here = threading.local()
        self._closed, self._spent = False, 0.0
        self.faults: list[str] = []  # after `close`: of the strategies that stopped for good

    async def run(self, work: Callable[[], T], desk: str = "") -> T:
        """`desk` is the name of the strategy that the work calls, if any; or `QUICK`."""
        name = "" if desk in STRATEGIES else desk
        if name not in self._desks:
            self._desks[name] = _Desk(self._serve)
        result: Future[T] = Future()
        self._desks[name].jobs.put(job := _Job(work, result, threading.Event()))
        try:
            return await asyncio.wrap_future(result)
        finally:
            job.abandoned.set()

    def is_stuck(self, strategy: str) -> bool:
        """Whether a user's strategy is still at a job that nobody awaits any more."""
        job = self._desks[strategy].current if strategy in self._desks else None
        return job is not None and job.abandoned.is_set() and not job.result.done()

    @property
    def has_time_to_spare(self) -> bool:
        """For work that nobody has asked for: on a server, half is kept for the rest."""
        return self._spent < self.budget.total_seconds / 2

    def close(self) -> None:
        self._closed = True
        for desk in self._desks.values():
            desk.jobs.put(None)
        # Once it is let go, a user's strategy closes its files in the right order.
        strategies, self._strategies = self._strategies, {}
        self.faults += [each.fault for each in strategies.copy().values() if each.fault]

    # The rest is for jobs to use, on the AI's threads.

    def keep_going(self) -> bool:
        return not (self._closed or self._here.job.abandoned.is_set())

    @cached_property
    def prover(self) -> "Prover":
        from wordle_tui.ai.exact.prover import Prover

        budget = self.budget
        return Prover(
            budget.jobs,
            budget.memory,
            budget.seconds,
            MOVE_SECONDS,
            self.keep_going,
            budget.may_compile,
            cache_folder(),
        )

    def strategy(self, name: str) -> "Strategy":
        if name not in self._strategies:
            make = create_from_command_line if name in self._on_command_line else create
            self._strategies[name] = make(name, self._seed, self._weights, self.prover)
        return self._strategies[name]

    def _serve(self, desk: _Desk) -> None:
        if self.budget.niceness and sys.platform == "linux":  # where it is a thread's own
            os.nice(self.budget.niceness)
        while job := desk.jobs.get():
            if not job.result.set_running_or_notify_cancel():
                continue
            desk.current = self._here.job = job
            BUSY_THREADS.add(threading.get_ident())
            began = process_time()
            try:
                if self._spent >= self.budget.total_seconds:
                    raise ActionRefused(NoticeKind.AI_OUT_OF_TIME)
                job.result.set_result(job.work())
            except MemoryError:
                job.result.set_exception(ActionRefused(NoticeKind.AI_OUT_OF_MEMORY))
            except Exception as error:
                job.result.set_exception(error)
            self._spent += process_time() - began
            self.budget.after_each_job()
            BUSY_THREADS.discard(threading.get_ident())
