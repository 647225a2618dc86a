"""A whole search: narrow trials for a good plan, then the exhaustive proof, on every core."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from wordle_tui.ai.exact import LARGE_MEMO
from wordle_tui.ai.exact.kernel.state import INFINITE, LOSS
from wordle_tui.ai.exact.progress import Progress
from wordle_tui.ai.exact.solver import Effort, Outcome, Solver
from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position

Label = TypeVar("Label")

# Each round of trials keeps so many first guesses, and tries so many guesses in every position
# below them. Only large positions are worth it: small ones are proven about as quickly.
ROUNDS = ((64, 1), (24, 4), (8, 16), (3, 64), (1, 256))
LARGE_POSITION = 700
BATCH = 8  # trials at once
PIECES = 12  # a guess's parts are handed out in about this many pieces
POLL_SECONDS = 0.02
MOST_JOBS_ON_A_BUDGET = 8


@dataclass(frozen=True)
class Resources:
    jobs: int = 1
    memory: int = LARGE_MEMO
    work: int = INFINITE  # a budget that gives the same result on any machine
    cluster: Executor | None = None

    @property
    def budgeted(self) -> bool:
        return self.work < INFINITE

    @property
    def slots(self) -> int:
        """Tasks at once."""
        return min(self.jobs, MOST_JOBS_ON_A_BUDGET) if self.budgeted else self.jobs

    @property
    def memo_size(self) -> int:
        """For one task. A smaller memo means more work, so on a budget the jobs have no say.

        On a cluster the memos are in other processes, and each gets the share of one of two jobs.
        """
        shares = MOST_JOBS_ON_A_BUDGET if self.budgeted else 2 if self.cluster else self.jobs
        return self.memory // shares


class _Stopped(Exception):
    pass


class Search:
    """`plan`, `lower_bound` and `proven` hold at any moment, and after a stop."""

    def __init__(
        self,
        position: Position,
        first: str | None,
        resources: Resources,
        progress: Progress | None = None,
    ) -> None:
        self.position, self.first, self.resources = position, first, resources
        self.progress = progress or Progress()
        self.proven = False
        self.ranked: list[tuple[str, int]] = []
        self.work = 0  # spent so far
        self._plan: Plan | None = None
        self._solver = Solver(position, resources.memo_size)
        self._keep_going: Callable[[], bool] = lambda: True
        self._executor = resources.cluster or ThreadPoolExecutor(resources.slots)

    @property
    def plan(self) -> Plan | None:
        best = self.progress.best
        if best and (self._plan is None or self._plan.plays is not best):
            self._plan = Plan(best, self.position.guesses_left)
        return self._plan

    @property
    def done(self) -> tuple[int, int]:
        """How much of the proof is done, and of how much: in candidates or in guesses."""
        if self.first:
            return len(self.progress.solved), len(self.position.rows)
        return self.progress.checked, max(1, len(self.ranked))

    @property
    def lower_bound(self) -> int:
        """No plan that wins every game has a smaller total. O(m)."""
        plan, progress = self.plan, self.progress
        if plan and self.proven:
            return plan.total
        if self.first:
            unsolved = [
                len(part.rows)
                for part in self.position.partition(self.first)
                if not part.clues[-1].solved and part.candidates[0] not in progress.solved
            ]
            solved = sum(len(guesses) - 1 for guesses in progress.solved.values())
            return len(self.position.rows) + solved + sum(2 * size - 1 for size in unsolved)
        bounds = [bound for _, bound in self.ranked[progress.checked : progress.checked + 1]]
        if not bounds:
            return 2 * len(self.position.rows) - 1
        return min(bounds[0], plan.total) if plan and not plan.losses else bounds[0]

    def run(self, keep_going: Callable[[], bool]) -> None:
        """Search until done, or until `keep_going`, which is asked many times a second, says no.

        If no plan wins every game, it goes on to the plan that wins the most.
        """
        self._keep_going = keep_going
        try:
            if not self.first:
                self._gather([(None, self._solver.ranked)], lambda _, all: self.ranked.extend(all))
            self._run_trials()
            # A ceiling of one loss refutes most guesses sooner, where all games can be won.
            if not self.progress.cannot_win_all and not self._prove(LOSS):
                self.progress = replace(self.progress, cannot_win_all=True, checked=0, best_rank=-1)
            if self.progress.cannot_win_all:
                self._prove(INFINITE)
            self.proven = True
        except _Stopped:
            pass
        finally:
            self._solver.stop[0] = 1
            self._keep_going = lambda: False  # the old one may hold this search, and so its memo
            if not self.resources.cluster:
                self._executor.shutdown(cancel_futures=True)

    def settle(self) -> Plan:
        """The best plan so far; a greedy one, if the search was stopped before it had any.

        O(mnt).
        """
        if not self.progress.best:
            solver, greedy = Solver(self.position, self.resources.memory), Effort(width=1)
            guess, everyone = self.first or solver.ranked()[0][0], range(len(self.position.rows))
            self.progress.best = solver.try_parts(guess, everyone, INFINITE, greedy).plays
        return Plan(self.progress.best, self.position.guesses_left)

    def _run_trials(self) -> None:
        """Narrow searches find a good plan early, which also makes the proof much shorter.

        O(w^t mn) for width w.
        """
        rounds: tuple[tuple[int, int], ...]
        if self.first:
            hopefuls = [self.first]
            rounds = ROUNDS if self._largest_part(self.first) >= LARGE_POSITION else ()
        else:
            hopefuls = [guess for guess, _ in self.ranked]
            rounds = ROUNDS if len(self.position.rows) >= LARGE_POSITION else ((2, 2),)
        trials, done = self.progress.trials, 0
        for keep, width in rounds:
            hopefuls = hopefuls[:keep]
            for at in range(len(trials) - done, len(hopefuls), BATCH):
                trials += self._try_out(hopefuls[at : at + BATCH], Effort(width))
            results, done = trials[done : done + len(hopefuls)], done + len(hopefuls)
            hopefuls = [guess for guess, _ in sorted(results, key=lambda trial: trial[1])]

    def _try_out(self, guesses: list[str], effort: Effort) -> list[tuple[str, int]]:
        """Each guess's cost in a narrow search. Enough guesses keep the workers busy unsplit.

        O(w^t mn) for width w.
        """
        everyone = [list(range(len(self.position.rows)))]
        plans: dict[str, dict[str, list[str]]] = {guess: {} for guess in guesses}
        whole = len(guesses) == BATCH
        pieces = [(g, piece) for g in guesses for piece in (everyone if whole else self._pieces(g))]
        self._play_out(pieces, plans, INFINITE, effort)
        for plays in plans.values():
            self._offer(plays, -1)
        return [(guess, _cost(Plan(plans[guess], self.position.guesses_left))) for guess in guesses]

    def _prove(self, ceiling: int) -> bool:
        """Find the best plan that costs less than `ceiling`. Returns whether there is one."""
        progress = self.progress
        if self.first:
            candidates, pieces = self.position.candidates, self._pieces(self.first)
            todo = [(self.first, p) for p in pieces if candidates[p[0]] not in progress.solved]
            self._play_out(todo, {self.first: progress.solved}, ceiling, Effort())
            if len(progress.solved) == len(self.position.rows):
                self._offer(progress.solved, -1)
        else:
            self._check_every_guess(ceiling)
        return self._best_cost() < ceiling

    def _check_every_guess(self, ceiling: int) -> None:
        finished: dict[int, int] = {}

        def tasks() -> Iterator[tuple[range, Callable[[], Outcome]]]:
            start = self.progress.checked
            while start < len(self.ranked):
                beta = min(ceiling, self._best_cost())
                if self.ranked[start][1] >= beta:
                    return
                # Small pieces at first, while the best cost still falls quickly.
                ranks = range(start, min(len(self.ranked), start + 1 + min(start // 8, 63)))
                effort = self._within_budget(Effort())
                yield ranks, partial(self._solver.try_guesses, start, ranks.stop, beta, effort)
                start = ranks.stop

        def take(ranks: range, outcome: Outcome) -> None:
            self._charge([outcome])
            if outcome.plays:
                self._offer(outcome.plays, ranks.start)
            finished[ranks.start] = ranks.stop
            while self.progress.checked in finished:
                self.progress.checked = finished.pop(self.progress.checked)

        # Threads would share out the work by chance, and a budget would then end by chance too.
        self._gather(tasks(), take, alone=self.resources.budgeted)

    def _play_out(
        self,
        pieces: list[tuple[str, list[int]]],
        plans: dict[str, dict[str, list[str]]],
        beta: int,
        effort: Effort,
    ) -> None:
        """Add each piece's games to the plan of its first guess, if they cost less than `beta`."""
        outcomes: list[Outcome] = []

        def take(guess: str, outcome: Outcome) -> None:
            outcomes.append(outcome)
            plans[guess].update(outcome.plays)

        solve, effort = self._solver.try_parts, self._within_budget(effort)
        self._gather(((g, partial(solve, g, piece, beta, effort)) for g, piece in pieces), take)
        self._charge(outcomes)

    def _pieces(self, guess: str) -> list[list[int]]:
        """The candidates' indices in groups of whole parts, the largest parts first. O(m 3^k)."""
        patterns = self.position.table.patterns(self.position.rows, guess)
        sizes = np.bincount(patterns)
        pieces: list[list[int]] = [[]]
        for pattern in np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)]:
            if len(pieces[-1]) * PIECES >= len(patterns):
                pieces.append([])
            pieces[-1] += np.flatnonzero(patterns == pattern).tolist()
        return [sorted(piece) for piece in pieces]

    def _largest_part(self, guess: str) -> int:
        return max(self.position.part_sizes(guess).values())

    def _offer(self, plays: dict[str, list[str]], rank: int) -> None:
        plan = Plan(plays, self.position.guesses_left)
        if (_cost(plan), rank) < (self._best_cost(), self.progress.best_rank):
            self.progress.best, self.progress.best_rank = dict(plays), rank

    def _best_cost(self) -> int:
        return _cost(plan) if (plan := self.plan) else INFINITE

    def _within_budget(self, effort: Effort) -> Effort:
        return replace(effort, work=self.resources.work - self.work)

    def _charge(self, outcomes: list[Outcome]) -> None:
        self.work += sum(outcome.work for outcome in outcomes)
        if not all(outcome.finished for outcome in outcomes):
            raise _Stopped

    def _gather(
        self,
        tasks: Iterable[tuple[Label, Callable[[], Any]]],
        take: Callable[[Label, Any], object],
        alone: bool = False,
    ) -> None:
        """Run tasks, drawing each only when a worker is free, so that it gets the latest bound."""
        waiting, slots = iter(tasks), 1 if alone else self.resources.slots
        running: dict[Future[Any], Label] = {}
        while True:
            if not self._keep_going():
                for future in running:
                    future.cancel()
                raise _Stopped
            while len(running) < slots and (task := next(waiting, None)):
                running[self._executor.submit(task[1])] = task[0]
            if not running:
                return
            for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                take(running.pop(future), future.result())


def _cost(plan: Plan) -> int:
    """Past the limit every game is lost already, and only the total is left to lower."""
    return plan.losses * LOSS * bool(plan.guesses_left) + plan.total
