"""The pieces of work that a search hands out, and running them on cores or a cluster."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import numpy as np

from wordle_tui.ai.exact import LARGE_MEMO
from wordle_tui.ai.exact.kernel import entry
from wordle_tui.ai.exact.kernel.memo import forget
from wordle_tui.ai.exact.kernel.memory import Pointer
from wordle_tui.ai.exact.kernel.recursion import STEP_FIELDS
from wordle_tui.ai.exact.kernel.state import (
    ALLOWED,
    INFINITE,
    SPENT,
    Choices,
    Context,
    Neighbours,
    Node,
)
from wordle_tui.ai.exact.kernel.vector import WIDTH
from wordle_tui.ai.exact.progress import Contestant
from wordle_tui.ai.exact.workspace import Root, Workspace, as_listed, by_merit
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.matcher import Clue

Label = TypeVar("Label")
POLL_SECONDS = 0.02
MOST_JOBS_ON_A_BUDGET = 8


class Ranks(Enum):
    """Which first guesses a solver ranks."""

    NONE = "none, as the first guess is given"
    USEFUL = "those that no other makes needless"
    ALL = "all that tell anything"


@dataclass(frozen=True)
class Effort:
    width: int = INFINITE
    work: int = INFINITE
    limit: int = 0  # the guesses to win within, if not those that are left


@dataclass(frozen=True)
class Outcome:
    cost: int  # a lower bound, if there are no plays
    plays: dict[str, list[str]]
    work: int
    finished: bool
    leaders: Sequence[Contestant] = ()


class KernelTasks:
    """Runs the kernel on pieces of one position.

    Threads may share it. On a cluster, each worker builds it again, once.
    """

    def __init__(self, position: Position, memory: int, ranks: Ranks = Ranks.USEFUL) -> None:
        self.position, self.memory, self.ranks = position, memory, ranks
        self.stop = np.zeros(1, np.uint8)
        # A stack, so that tasks which run one at a time share one memo, whatever their threads.
        self._idle: list[Workspace] = []
        self._lock = threading.RLock()
        self._built: Root | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return _remote_solver, (self.position.variant, self.position.clues, self.memory, self.ranks)

    def ranked(self) -> list[tuple[str, int]]:
        """The guesses, each with a bound on its total, best first. O(mn)."""
        root, guesses = self._root, self.position.words.guesses
        gains = (root.merits.astype(int) + 1) // 2 << root.shift
        bounds = 3 * root.node.weight - gains
        words = [guesses[column] for column in root.guesses.tolist()]
        return list(zip(words, bounds.tolist(), strict=True))

    def try_guesses(self, ranks: Sequence[int], beta: int, effort: Effort) -> Outcome:
        """The best of these ranks in `ranked()`, if it costs less than `beta`."""
        node, all_merits = self._root.node, self._root.merits
        merits, chosen = self._no_merits(), list(ranks)
        merits[chosen] = all_merits[chosen]
        node = node._replace(left=effort.limit or node.left)
        top = int(merits.max()) | 1
        with self._workspace(is_shared=True) as space:
            choices = _among(node, merits, top, space.neighbours)
            return self._solve(space, space.context(effort.width, effort.work), choices, beta)

    def try_each(self, ranks: Sequence[int], beta: int, effort: Effort, top: int) -> Outcome:
        """Like `try_guesses`, and also lists the `top` best of those below `beta`."""
        best = self.try_guesses(ranks, beta, effort)
        if not best.plays:
            return best
        leaders: list[Contestant] = []
        left = effort.limit or self.position.guesses_left
        for rank in ranks:
            bar = leaders[-1].cost if len(leaders) == top else beta
            each = self.try_guesses([rank], bar, effort)
            if not each.finished:
                return each
            if each.plays:
                plan = Plan(each.plays, left, self.position.unrounded.cost_model)
                leaders = sorted([*leaders, Contestant(each.cost, rank, plan.total, plan.losses)])[
                    :top
                ]
        return replace(best, leaders=leaders)

    def try_parts(
        self, opening: Sequence[str], members: Sequence[int] | Array, beta: int, effort: Effort
    ) -> Outcome:
        """The best play after a fixed opening, for some of its parts. Each must cost under `beta`.

        `members` index the covered words. It starts with an empty memo, so the result does not
        depend on what the thread did before. An opening of several words needs normal mode.
        """
        *before, last = opening
        left = (effort.limit or self.position.guesses_left) - len(before)
        won, groups = self._after(before, np.asarray(members))
        plays = {word: before[: before.index(word) + 1] for word in won}
        weights = self.position.cost_model.weights
        cost = sum(weights[word] * len(guesses) for word, guesses in plays.items())
        with self._workspace(is_shared=False) as space:
            context = space.context(effort.width, effort.work)
            for group in groups:
                choices = self._only(last, group, left, space)
                outcome = self._solve(space, context, choices, beta, before)
                if not outcome.plays:
                    return outcome
                plays |= outcome.plays
                cost += outcome.cost + len(before) * choices.node.weight
            return Outcome(cost, plays, context.work[SPENT], True)

    def parts_after(self, first: str) -> Array:
        """For each guess in `ranked()`, the parts that it and `first` make together. O(mn)."""
        whole = self._root.node
        won, groups = self._after([first], np.arange(whole.size))
        sums = np.full(whole.slab.words, len(won), np.int32)
        with self._workspace(is_shared=False) as space:
            for group in groups:
                entry.add_parts(space.context(INFINITE, INFINITE), self._part(group), Pointer(sums))
        return sums

    @property
    def _root(self) -> Root:
        with self._lock:
            if self._built is None:
                root = as_listed(self.position)
                if self.ranks is not Ranks.NONE:
                    with self._workspace(is_shared=False) as space:
                        context = space.context(INFINITE, INFINITE)
                        root = by_merit(root, context, self.ranks is Ranks.USEFUL)
                self._built = root
            return self._built

    @cached_property
    def _places(self) -> Array:
        """For each column of the list's matrix that is on the root's slab, its column there."""
        places = np.full(len(self.position.words.guesses), -1)
        places[self._root.guesses] = np.arange(len(self._root.guesses))
        return places

    @contextmanager
    def _workspace(self, is_shared: bool) -> Iterator[Workspace]:
        with self._lock:
            space = (
                self._idle.pop() if self._idle else Workspace(self.position, self.memory, self.stop)
            )
        if not (is_shared and space.is_shared):
            forget(space.memo)
        space.is_shared = is_shared
        yield space
        self._idle.append(space)

    def _after(self, guesses: list[str], members: Array) -> tuple[list[str], list[Array]]:
        """The candidates that these guesses win, and the others by the clues that they give."""
        if not guesses:
            return [], [members]
        arrays, rows = self.position.arrays, self.position.covered_rows[members]
        answers = [self.position.words.answers[row] for row in rows.tolist()]
        patterns = [arrays.patterns(rows, word).tolist() for word in guesses]
        won, groups = [], defaultdict(list)
        for member, answer, *clues in zip(members.tolist(), answers, *patterns, strict=True):
            if answer in guesses:
                won.append(answer)
            else:
                groups[tuple(clues)].append(member)
        return won, [np.array(group) for group in groups.values()]

    def _part(self, members: Array) -> Node:
        whole = self._root.node
        rows, weights = whole.rows.array[members], whole.weights.array[members]
        return whole._replace(
            rows=Pointer(rows), size=len(rows), weights=Pointer(weights), weight=int(weights.sum())
        )

    def _only(self, guess: str, members: Array, left: int, space: Workspace) -> Choices:
        """A position of these candidates, in which `guess` is the only legal one."""
        column = self._places[self.position.arrays.column_of[guess]]
        assert column >= 0, f"{guess} is not on offer"  # compiled code checks no bounds
        merits = self._no_merits()
        # As if it were a flawless candidate, so that it is tried.
        merits[column] = top = int(np.iinfo(merits.dtype).max)
        node = self._part(members)._replace(left=left)
        return _among(node, merits, top, space.no_neighbours)

    def _no_merits(self) -> Array:
        slab = self._root.node.slab
        return np.zeros(slab.columns + WIDTH, f"u{2 * slab.patterns.array.itemsize}")

    def _solve(
        self,
        space: Workspace,
        context: Context,
        choices: Choices,
        beta: int,
        before: Sequence[str] = (),
    ) -> Outcome:
        # Each step but the first wins a game or has two branches or more.
        steps = np.empty((2 * choices.node.size + 1, STEP_FIELDS), np.int32)
        cost, count = entry.solve(context, space.memo, choices, beta, Pointer(steps))
        space.clear_stack()
        finished = not self.stop[0] and context.work[SPENT] <= context.work[ALLOWED]
        plays = self._plays(steps[:count], before) if finished and count else {}
        return Outcome(cost, plays, context.work[SPENT], finished)

    def _plays(self, steps: Array, before: Sequence[str]) -> dict[str, list[str]]:
        words = self.position.words.guesses
        parents, columns, wins = steps.T
        guesses = [words[column] for column in self._root.guesses[columns].tolist()]
        paths = [[*before, guesses[0]]]
        for parent, guess in zip(parents[1:].tolist(), guesses[1:], strict=True):
            paths.append([*paths[parent], guess])
        return {guesses[at]: paths[at] for at in np.flatnonzero(wins).tolist()}


def _among(node: Node, merits: Array, top: int, neighbours: Neighbours) -> Choices:
    """The choices among only the ranked guesses. Later turns may still play any word."""
    return Choices(node, Pointer(merits), Pointer(merits), INFINITE, top, neighbours, INFINITE)


@lru_cache(maxsize=1)
def _remote_solver(
    variant: Variant, clues: tuple[Clue, ...], memory: int, ranks: Ranks
) -> KernelTasks:
    return KernelTasks(Position.of(variant, clues), memory, ranks)


@dataclass(frozen=True)
class Resources:
    jobs: int = 1
    memory: int = LARGE_MEMO
    work: int = INFINITE  # a budget that gives the same result however fast the machine is
    cluster: Executor | None = None

    @property
    def budgeted(self) -> bool:
        return self.work < INFINITE

    @property
    def slots(self) -> int:
        """How many tasks run at once."""
        return min(self.jobs, MOST_JOBS_ON_A_BUDGET) if self.budgeted else self.jobs

    @property
    def memo_size(self) -> int:
        """The size of one task's memo.

        On a budget of work it ignores the number of jobs, as a smaller memo means more work. On a
        cluster, each memo gets the share of one of two jobs.
        """
        if self.budgeted:
            return self.memory // MOST_JOBS_ON_A_BUDGET
        return self.memory // (2 if self.cluster else self.jobs)


class Stopped(Exception):
    pass


class Workers:
    """Runs tasks on threads or a cluster. Raises `Stopped` when out of budget, or told to stop."""

    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self.work = 0  # spent so far
        self.keep_going: Callable[[], bool] = lambda: True
        self._executor = resources.cluster or ThreadPoolExecutor(resources.slots)

    def within_budget(self, effort: Effort) -> Effort:
        return replace(effort, work=self.resources.work - self.work)

    def charge(self, outcomes: list[Outcome]) -> None:
        self.work += sum(outcome.work for outcome in outcomes)
        if not all(outcome.finished for outcome in outcomes):
            raise Stopped

    def gather(
        self,
        tasks: Iterable[tuple[Label, Callable[[], Any]]],
        take: Callable[[Label, Any], object],
        at_once: int | None = None,
    ) -> None:
        """Run tasks, by default drawing each when a worker is free, with the latest bound."""
        waiting, slots = iter(tasks), at_once or self.resources.slots
        running: dict[Future[Any], Label] = {}
        while True:
            if not self.keep_going():
                for future in running:
                    future.cancel()
                raise Stopped
            while len(running) < slots and (task := next(waiting, None)):
                label, run = task
                running[self._executor.submit(run)] = label
            if not running:
                return
            for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                take(running.pop(future), future.result())

    def dismiss(self) -> None:
        self.keep_going = lambda: False  # the old one may hold the search, and so its memo
        if not self.resources.cluster:
            self._executor.shutdown(cancel_futures=True)
