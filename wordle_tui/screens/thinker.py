"""The AI's own thread. Typing and quitting never wait for it, and it alone imports NumPy."""

import asyncio
import math
import os
import queue
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from wordle_tui.ai.registry import create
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
    matrix_is_shared: bool = False  # with other processes, so that it costs nothing to keep
    niceness: int = 0  # on Linux; so that a server's AIs yield to everyone's typing
    after_each_job: Callable[[], object] = lambda: None


class Thinker:
    """Runs one job at a time. A job whose caller is cancelled is skipped, or asked to stop."""

    def __init__(
        self, budget: Budget, seed: int | None = None, weights: Path | None = None
    ) -> None:
        self.budget, self._seed, self._weights = budget, seed, weights
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any], threading.Event] | None]
        self._jobs = queue.SimpleQueue()
        self._strategies: dict[str, Strategy] = {}
        self._abandoned, self._closed, self._spent = threading.Event(), False, 0.0

    async def run(self, job: Callable[[], T]) -> T:
        result: Future[T] = Future()
        abandoned = threading.Event()
        self._jobs.put((job, result, abandoned))
        self._thread  # noqa: B018 (starts it)
        try:
            return await asyncio.wrap_future(result)
        finally:
            abandoned.set()

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)

    # The rest is for jobs to use, on the AI's thread.

    def keep_going(self) -> bool:
        return not (self._closed or self._abandoned.is_set())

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
            position.table.matrix(position.rows)  # shared by all, so on no racer's clock
            began = time.perf_counter()
            guess = strategy.choose(polite(position))
            seconds = lane.seconds + time.perf_counter() - began
        except WordleError as error:
            return replace(lane, error=str(error))
        game = game.play(guess)
        left = len(position.after(*game.clues[-1]).rows)
        return replace(lane, game=game, left=(*lane.left, left), seconds=seconds)

    @cached_property
    def _thread(self) -> threading.Thread:
        # A daemon, so that not even a user's endless strategy holds up the exit.
        thread = threading.Thread(target=self._work, name="thinker", daemon=True)
        thread.start()
        return thread

    def _work(self) -> None:
        if self.budget.niceness and sys.platform == "linux":  # where it is a thread's own
            os.nice(self.budget.niceness)
        while item := self._jobs.get():
            job, result, self._abandoned = item
            if not result.set_running_or_notify_cancel():
                continue
            began = time.process_time()
            try:
                if self._spent >= self.budget.total_seconds:
                    raise WordleError("The AI's time for this visit is used up")
                result.set_result(job())
            except MemoryError:
                result.set_exception(WordleError("The AI ran out of memory"))
            except Exception as error:
                result.set_exception(error)
            self._spent += time.process_time() - began
            self.budget.after_each_job()
