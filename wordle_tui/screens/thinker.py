"""The AI's own thread. Typing and quitting never wait for it, and it alone imports NumPy."""

import asyncio
import math
import os
import queue
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from time import perf_counter, process_time
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from wordle_tui.ai.registry import STRATEGIES, create
from wordle_tui.core.errors import WordleError
from wordle_tui.core.race import Lane

if TYPE_CHECKING:
    from wordle_tui.ai.prover import Prover
    from wordle_tui.ai.strategy import Strategy

T = TypeVar("T")


@dataclass(frozen=True)
class Budget:
    jobs: int = 1
    memory: int = 8_000_000  # bytes, for a search's memo
    seconds: float = 30.0  # for one search
    total_seconds: float = math.inf  # of processor time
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
        threading.Thread(target=serve, args=[self], name="thinker", daemon=True).start()


class Thinker:
    """Runs jobs in turn. A job whose caller is cancelled is skipped, or asked to stop.

    A user's own strategy cannot be asked, so each has a thread to itself and holds up no other.
    """

    def __init__(
        self, budget: Budget, seed: int | None = None, weights: Path | None = None
    ) -> None:
        self.budget, self._seed, self._weights = budget, seed, weights
        self._desks: dict[str, _Desk] = {}
        self._strategies: dict[str, Strategy] = {}
        self._here = threading.local()
        self._closed, self._spent = False, 0.0

    async def run(self, work: Callable[[], T], strategy: str = "") -> T:
        """Name the `strategy` if the work calls one."""
        name = "" if strategy in STRATEGIES else strategy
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

    def close(self) -> None:
        self._closed = True
        for desk in self._desks.values():
            desk.jobs.put(None)

    # The rest is for jobs to use, on the AI's threads.

    def keep_going(self) -> bool:
        return not (self._closed or self._here.job.abandoned.is_set())

    @cached_property
    def prover(self) -> "Prover":
        from wordle_tui.ai.prover import Prover

        return Prover(self.budget.jobs, self.budget.memory, self.budget.seconds)

    def strategy(self, name: str) -> "Strategy":
        from wordle_tui.ai.optimal import TimedOptimal

        if name == "optimal":
            return TimedOptimal(self.prover, self.keep_going)
        if name not in self._strategies:
            self._strategies[name] = create(name, self._seed, self._weights)
        return self._strategies[name]

    def move(self, lane: Lane) -> Lane:
        """The lane after its strategy's next guess. The strategy sees only the clues."""
        from wordle_tui.ai.advice import polite
        from wordle_tui.ai.position import locate

        if lane.done:
            return lane
        game = lane.game
        try:
            strategy, position = (
                self.strategy(lane.name),
                locate(game.words, game.rules, game.clues),
            )
            if strategy.uses_matrix:  # it is shared by all, so on no racer's clock
                position.table.matrix(position.rows)
            began = perf_counter()
            guess = strategy.choose(polite(position))
            seconds = lane.seconds + perf_counter() - began
        except WordleError as error:
            return replace(lane, error=str(error))
        game = game.play(guess)
        left = len(position.after(*game.clues[-1]).rows)
        return replace(lane, game=game, left=(*lane.left, left), seconds=seconds)

    def _serve(self, desk: _Desk) -> None:
        if self.budget.niceness and sys.platform == "linux":  # where it is a thread's own
            os.nice(self.budget.niceness)
        while job := desk.jobs.get():
            if not job.result.set_running_or_notify_cancel():
                continue
            desk.current = self._here.job = job
            began = process_time()
            try:
                if self._spent >= self.budget.total_seconds:
                    raise WordleError("The AI's time for this visit is used up")
                job.result.set_result(job.work())
            except MemoryError:
                job.result.set_exception(WordleError("The AI ran out of memory"))
            except Exception as error:
                job.result.set_exception(error)
            self._spent += process_time() - began
            self.budget.after_each_job()
