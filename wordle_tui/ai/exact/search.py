"""A whole search: narrow trials for a good plan, then the exhaustive proof, on every core."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from wordle_tui.ai.exact.kernel.state import INFINITE
from wordle_tui.ai.exact.ordering import proof_order
from wordle_tui.ai.exact.progress import Goal, Progress
from wordle_tui.ai.exact.tasks import (
    Effort,
    KernelTasks,
    Outcome,
    Ranks,
    Resources,
    Stopped,
    Workers,
)
from wordle_tui.ai.model.plan import Opening, Plan, RankedGuess
from wordle_tui.ai.model.position import Position
from wordle_tui.core.game import Plays
from wordle_tui.core.matcher import match

Rounds = Sequence[tuple[int, int]]
Trials = list[tuple[str, int]]
# Each round keeps so many first guesses, and tries so many guesses in every position below them.
ROUNDS = ((64, 1), (24, 4), (8, 16), (3, 64), (1, 256))
# The guesses with the most parts are often not those that can win every game.
WIDER_ROUNDS = ((2048, 1), (256, 4), (64, 16), (24, 64), (12, 256), (1, 1024))
ONE_ROUND = ((2, 1),)  # a smaller position is proven about as quickly as more are run
HUGE_POSITION, LARGE_PART = 4000, 700
FEW_LOSSES = 10
BATCH = 8  # trials at once
PIECES = 12  # a guess's parts are handed out in about this many pieces
SMALLEST_PIECE = 400  # candidates
CANDIDATES_IN_A_TASK = 200_000  # counted once for each first guess


def schedule(
    position: Position, first: str | None, ranked: list[str], trials: Trials
) -> Iterator[tuple[list[str], int]]:
    """Batches of first guesses, each with a width. Add their costs to `trials` before the next.

    What `trials` has already is not asked for again.
    """
    if first:
        if np.bincount(position.arrays.patterns(position.covered_rows, first)).max() >= LARGE_PART:
            yield from _tournament([first], ROUNDS, trials, 0)
    elif len(position.covered_rows) < HUGE_POSITION:
        yield from _tournament(ranked, ONE_ROUND, trials, 0)
    else:
        yield from _tournament(ranked, ROUNDS, trials, 0)
        done = sum(min(keep, len(ranked)) for keep, _ in ROUNDS)
        if 0 < min(cost for _, cost in trials[:done]) // position.cost_model.loss <= FEW_LOSSES:
            yield from _tournament(ranked, WIDER_ROUNDS, trials, done)


def _tournament(
    hopefuls: list[str], rounds: Rounds, trials: Trials, done: int
) -> Iterator[tuple[list[str], int]]:
    for keep, width in rounds:
        hopefuls = hopefuls[:keep]
        for at in range(len(trials) - done, len(hopefuls), BATCH):
            yield hopefuls[at : at + BATCH], width
        results = trials[done : done + len(hopefuls)]
        done += len(hopefuls)
        hopefuls = [guess for guess, _ in sorted(results, key=lambda trial: trial[1])]


class Search:
    """One run of the exact search. `plan`, `lower_bound` and `proven` are valid at any time."""

    def __init__(
        self, position: Position, goal: Goal, resources: Resources, progress: Progress | None = None
    ) -> None:
        self.position, self.goal, self.workers = position, goal, Workers(resources)
        self.cost_model, self.proven = position.cost_model, False
        if not progress:
            limit = max(1, len(goal.opening)) if goal.least_worst else position.guesses_left
            progress = Progress(
                limit, is_rounded=goal.least_worst and self.cost_model.are_too_heavy
            )
        self._begin(progress)

    def _begin(self, progress: Progress) -> None:
        position = self.position.rounded if progress.is_rounded else self.position
        self.progress, self._searched_stakes = progress, position.cost_model
        self.ranked: list[tuple[str, int]] = []
        self._order: list[int] = []  # of the ranks, in the proof
        self._plan: Plan | None = None
        memo_size = self.workers.resources.memo_size
        self._solver = KernelTasks(position, memo_size, _ranks_for(self.goal))

    @property
    def plan(self) -> Plan | None:
        best = self.progress.best
        if best and (self._plan is None or self._plan.plays is not best):
            self._plan = Plan(best, self.position.guesses_left, self.cost_model)
        return self._plan

    @property
    def ranking(self) -> list[RankedGuess]:
        """The best next guesses so far. Each one's figures are exact; their places may not be."""
        if not self.ranked:
            return []
        return [
            RankedGuess(self.ranked[each.rank][0], each.total, each.losses)
            for each in self.progress.leaders
        ]

    @property
    def done(self) -> tuple[int, int]:
        """How much of the proof is done, and of how much: in candidates or in guesses."""
        if self.goal.opening:
            return len(self.progress.solved), len(self.cost_model.weights)
        return self.progress.checked, max(1, len(self.ranked))

    @property
    def lower_bound(self) -> int:
        """The least total that a plan can have if it meets the goal and wins every game. O(m)."""
        plan, opening = self.plan, self.goal.opening
        if plan and self.proven:
            return plan.total
        # What holds within one limit says nothing of the next.
        progress = Progress() if self.goal.least_worst else self.progress
        if opening:
            weights, unsolved = self.cost_model.weights, defaultdict(list)
            total = sum(weights[word] * len(each) for word, each in progress.solved.items())
            for word in weights.keys() - progress.solved.keys():
                unsolved[match(opening[0], word)].append(weights[word])
            total += sum(sum(part) + _flawless(part) for part in unsolved.values())
            return total - (0 if opening[0] in progress.solved else weights.get(opening[0], 0))
        if progress.checked >= len(self.ranked):
            return _flawless(list(self.cost_model.weights.values()))
        _, bound = self.ranked[min(self._order[progress.checked :])]
        return min(bound, plan.total) if plan and not plan.losses else bound

    def run(self, keep_going: Callable[[], bool]) -> None:
        """Search until done, or until `keep_going`, which is asked many times a second, says no.

        If no plan wins every game, it goes on to the plan that wins the most; or, for the least
        worst case, to the next limit.
        """
        self.workers.keep_going = keep_going
        try:
            self._search()
            if self._may_win_more():
                self._begin(Progress(self.position.guesses_left, is_rounded=True))
                self._search()
            self.proven = True
        except Stopped:
            pass
        finally:
            self._solver.stop[0] = 1
            self.workers.dismiss()

    def _search(self) -> None:
        if not self.goal.opening:
            self.workers.gather([(None, self._solver.ranked)], self._take_ranked)
        self._run_trials()
        while not self._prove(self._ceiling):
            progress = self.progress = replace(self.progress, checked=0, best_rank=-1)
            if self.goal.least_worst:
                progress.limit, progress.solved = progress.limit + 1, {}
            else:
                progress.cannot_win_all = True

    def _take_ranked(self, _: None, ranked: list[tuple[str, int]]) -> None:
        self.ranked = ranked
        self._order = proof_order([guess for guess, _ in ranked], list(self.cost_model.weights))

    def _may_win_more(self) -> bool:
        """Whether a plan with fewer losses may have been passed over under huge weights."""
        has_losses = any(each.losses for each in [self.plan, *self.progress.leaders] if each)
        return has_losses and self._searched_stakes.are_too_heavy

    def settle(self) -> Plan:
        """The best plan so far; a greedy one, if the search was stopped before it had any.

        O(mnt).
        """
        if not self.progress.best:
            solver = KernelTasks(self.position, self.workers.resources.memory, self._solver.ranks)
            opening = self.goal.opening or (solver.ranked()[0][0],)
            everyone = range(len(self.cost_model.weights))
            self.progress.best = solver.try_parts(
                opening, everyone, INFINITE, Effort(width=1)
            ).plays
        return Plan(self.progress.best, self.position.guesses_left, self.cost_model)

    @property
    def _ceiling(self) -> int:
        """The cost that a plan must beat. Where all games can be won, it allows no loss."""
        cost_model = self._searched_stakes
        may_win_all = cost_model.wins_come_first and not self.progress.cannot_win_all
        return cost_model.loss if may_win_all else INFINITE

    def _run_trials(self) -> None:
        """Run narrow searches, whose early good plan makes the proof much shorter.

        O(w^t mn) for width w.
        """
        first = self.goal.opening[0] if self.goal.opening else None
        trials = self.progress.trials
        ranked = [guess for guess, _ in self.ranked]
        for guesses, width in schedule(self._solver.position, first, ranked, trials):
            trials += self._try_out(guesses, Effort(width))

    def _try_out(self, guesses: list[str], effort: Effort) -> list[tuple[str, int]]:
        """Each guess's cost in a narrow search. Enough guesses keep the workers busy unsplit.

        O(w^t mn) for width w.
        """
        plans: dict[Opening, dict[str, list[str]]] = {
            self.goal.opening or (guess,): {} for guess in guesses
        }
        if len(guesses) == BATCH:
            everyone = list(range(len(self.cost_model.weights)))
            pieces = [(opening, everyone) for opening in plans]
        else:
            pieces = [(opening, piece) for opening in plans for piece in self._pieces(opening)]
        self._play_out(pieces, plans, INFINITE, effort)
        for plays in plans.values():
            self._offer(plays, -1)
        left, cost_model = self.position.guesses_left, self._searched_stakes
        return [
            (opening[0], Plan(plays, left, cost_model).cost) for opening, plays in plans.items()
        ]

    def _prove(self, ceiling: int) -> bool:
        """Find the best plan that costs less than `ceiling`. Returns whether there is one."""
        progress, effort = self.progress, Effort(limit=self.progress.limit)
        if opening := self.goal.opening:
            candidates, pieces = list(self.cost_model.weights), self._pieces(opening)
            todo = [(opening, p) for p in pieces if candidates[p[0]] not in progress.solved]
            self._play_out(todo, {opening: progress.solved}, ceiling, effort)
            if len(progress.solved) == len(self.cost_model.weights):
                self._offer(progress.solved, -1)
        else:
            self._check_every_guess(ceiling, effort)
        return self._best_cost() < ceiling

    def _check_every_guess(self, ceiling: int, effort: Effort) -> None:
        progress, top, solver = self.progress, self.goal.top, self._solver
        most = CANDIDATES_IN_A_TASK // len(self.cost_model.weights)
        finished: dict[int, int] = {}
        order = self._order
        # Leaders past `checked` will be found again, so they must not lower the bound.
        checked = set(order[: progress.checked])
        progress.leaders = [each for each in progress.leaders if each.rank in checked]

        def cost_to_beat() -> int:
            if not top:
                return self._best_cost()
            return progress.leaders[-1].cost if len(progress.leaders) == top else INFINITE

        def tasks() -> Iterator[tuple[range, Callable[[], Outcome]]]:
            start = progress.checked
            while start < len(self.ranked):
                best_left = min(order[start:])
                # A tie goes to the better rank, so one that was passed over need only draw level.
                beta = min(ceiling, cost_to_beat() + (best_left < start))
                if self.ranked[best_left][1] >= beta:
                    return
                # Small pieces at first, while the best cost still falls quickly.
                places = range(start, min(len(order), start + 1 + min(start // 4, most)))
                ranks = sorted(order[start : places.stop])
                attempt = partial(solver.try_each, top=top) if top else solver.try_guesses
                yield places, partial(attempt, ranks, beta, self.workers.within_budget(effort))
                start = places.stop

        def take(places: range, outcome: Outcome) -> None:
            self.workers.charge([outcome])
            if outcome.plays:
                first, *_ = next(iter(outcome.plays.values()))
                self._offer(outcome.plays, [guess for guess, _ in self.ranked].index(first))
            finished[places.start] = places.stop
            progress.leaders = sorted([*progress.leaders, *outcome.leaders])[:top]
            while progress.checked in finished:
                progress.checked = finished.pop(progress.checked)

        # With a budget of work, one thread keeps the result repeatable.
        self.workers.gather(tasks(), take, at_once=1 if self.workers.resources.budgeted else None)

    def _play_out(
        self,
        pieces: list[tuple[Opening, list[int]]],
        plans: dict[Opening, dict[str, list[str]]],
        beta: int,
        effort: Effort,
    ) -> None:
        """Add each piece's games to the plan of its opening, if they cost less than `beta`."""
        outcomes: list[Outcome] = []

        def take(opening: Opening, outcome: Outcome) -> None:
            outcomes.append(outcome)
            plans[opening].update(outcome.plays)

        solve, effort = self._solver.try_parts, self.workers.within_budget(effort)
        tasks = [(o, partial(solve, o, piece, beta, effort)) for o, piece in pieces]
        self.workers.gather(tasks, take, at_once=len(tasks))
        self.workers.charge(outcomes)

    def _pieces(self, opening: Opening) -> list[list[int]]:
        """The candidates' indices in groups of whole parts, the largest parts first. O(m log m)."""
        patterns = self.position.arrays.patterns(self.position.covered_rows, opening[0])
        parts: dict[int, list[int]] = defaultdict(list)
        for member, pattern in enumerate(patterns.tolist()):
            parts[pattern].append(member)
        pieces: list[list[int]] = [[]]
        for part in sorted(parts.values(), key=len, reverse=True):
            if len(pieces[-1]) >= max(SMALLEST_PIECE, len(patterns) / PIECES):
                pieces.append([])
            pieces[-1] += part
        return [sorted(piece) for piece in pieces]

    def _offer(self, plays: Plays, rank: int) -> None:
        cost, best = Plan(plays, self.progress.limit, self._searched_stakes).cost, self._best_cost()
        # Under a ranking, the plan must open with its leader; a trial's may only be as good.
        best_rank = (
            INFINITE if self.goal.top and self.progress.best_rank < 0 else self.progress.best_rank
        )
        if (cost, rank) < (best, best_rank):
            self.progress.best, self.progress.best_rank = dict(plays), rank

    def _best_cost(self) -> int:
        if not (plan := self.plan):
            return INFINITE
        if self.goal.least_worst or self.progress.is_rounded:
            plan = Plan(plan.plays, self.progress.limit, self._searched_stakes)
        return plan.cost


def _ranks_for(goal: Goal) -> Ranks:
    if goal.opening:
        return Ranks.NONE
    return Ranks.ALL if goal.top else Ranks.USEFUL


def _flawless(weights: list[int]) -> int:
    """The total, if the heaviest word tells all the others apart."""
    return 2 * sum(weights) - max(weights)
