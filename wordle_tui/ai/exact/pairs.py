"""The best two words to open with, whatever the first one's clue."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from wordle_tui.ai.exact.kernel.state import INFINITE
from wordle_tui.ai.exact.tasks import (
    Effort,
    KernelTasks,
    Outcome,
    Ranks,
    Resources,
    Stopped,
    Workers,
)
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.plan import Opening
from wordle_tui.ai.model.position import Position

FIRST_ROUND = 32  # words whose pairs are bounded, and half as many as the pairs then solved
MOST_WAITING = 5_000_000
BOUND = 0  # its place in a row of `_waiting`


class Pair(NamedTuple):
    losses: int
    total: int
    words: Opening


class PairSearch:
    """Solves pairs in the order of their bounds, in rounds that take in ever more words.

    The figures in `best` are exact. Its places are certain only if the search was `exhaustive`.
    """

    def __init__(self, start: Position, top: int, resources: Resources) -> None:
        self.start, self.top, self.workers = start, top, Workers(resources)
        self.best: list[Pair] = []
        self.exhaustive = False
        self.words: list[str] = []  # that tell anything, the most promising first
        self.bounded = 0  # every pair with one of the first so many words has its bound
        self.solved = 0
        self._solver = KernelTasks(start, resources.memo_size, Ranks.ALL)
        self._candidates, self._loss = set(start.candidates), start.cost_model.loss
        self._waiting = np.empty((0, 3), np.int32)  # a bound and two places in `words`, best first
        self._dropped = INFINITE  # the least bound of a pair for which there was no room

    def run(self, keep_going: Callable[[], bool]) -> None:
        self.workers.keep_going, size = keep_going, FIRST_ROUND
        try:
            self.words = [word for word, _ in self._solver.ranked()]
            while self.bounded < len(self.words) or len(self._waiting):
                self._bound(range(self.bounded, min(len(self.words), self.bounded + size)))
                self._solve(2 * size)
                size += size // 2
            self.exhaustive = self._dropped >= self._beta
        except Stopped:
            pass
        finally:
            self._solver.stop[0] = 1
            self.workers.dismiss()

    @property
    def _beta(self) -> int:
        """What a pair must cost less than, to be listed."""
        is_full = len(self.best) == self.top
        return self.best[-1].losses * self._loss + self.best[-1].total if is_full else INFINITE

    def _bound(self, firsts: range) -> None:
        """A lower bound on a pair's total, which is 4m - p - c.

        Here p is its parts, and c those that the pair itself wins. It is one less if c > 0, since a
        candidate then goes first.
        """
        wins = np.array([word in self._candidates for word in self.words], int)
        found = [self._waiting]

        def take(first: int, parts: Array) -> None:
            seconds = np.arange(first + 1, len(self.words))
            won = wins[first] + wins[seconds]
            bounds = 4 * len(self._candidates) - parts[seconds] - won - (won > 0)
            pairs = np.column_stack([bounds, np.full(len(seconds), first), seconds])
            found.append(pairs[bounds < self._beta].astype(np.int32))

        tasks = ((at, partial(self._solver.parts_after, self.words[at])) for at in firsts)
        self.workers.gather(tasks, take)
        waiting = np.concatenate(found)
        waiting = waiting[np.lexsort(waiting.T[::-1])]
        if len(waiting) > MOST_WAITING:
            self._dropped = min(self._dropped, int(waiting[MOST_WAITING, BOUND]))
        self._waiting, self.bounded = waiting[:MOST_WAITING], firsts.stop

    def _solve(self, count: int) -> None:
        everyone = np.arange(len(self._candidates))

        def task(first: int, second: int) -> tuple[Opening, Callable[[], Outcome]]:
            one, other = self.words[first], self.words[second]
            if other in self._candidates and one not in self._candidates:
                one, other = other, one
            opening = one, other
            return opening, partial(self._solver.try_parts, opening, everyone, INFINITE, Effort())

        def take(opening: Opening, outcome: Outcome) -> None:
            self.best = sorted([*self.best, Pair(*divmod(outcome.cost, self._loss), opening)])[
                : self.top
            ]
            self.solved += 1

        due = self._waiting[:count].tolist()
        # One at a time: a pair is a hundred short calls, and threads would fight over the GIL.
        tasks = (task(*ranks) for bound, *ranks in due if bound < self._beta)
        self.workers.gather(tasks, take, at_once=1)
        rest = self._waiting[count:]
        self._waiting = rest[rest[:, BOUND].astype(np.int64) < self._beta]
