"""One position as arrays, and the pieces of work that a search hands out."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from wordle_tui.ai.exact.kernel import entry
from wordle_tui.ai.exact.kernel.counting import SCRATCH_ROWS
from wordle_tui.ai.exact.kernel.hard_mode import no_demands
from wordle_tui.ai.exact.kernel.memo import new_memo
from wordle_tui.ai.exact.kernel.state import INFINITE, LEGAL, Choices, Context, Memo, Slab
from wordle_tui.ai.exact.kernel.vector import WIDTH
from wordle_tui.ai.model.patterns import Array
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.matcher import Clue


@dataclass(frozen=True)
class Effort:
    width: int = INFINITE
    work: int = INFINITE


@dataclass(frozen=True)
class Outcome:
    cost: int  # a lower bound, if there are no plays
    plays: dict[str, list[str]]
    work: int
    finished: bool


class Solver:
    """Safe to share among threads. Sent to a cluster, it is built again once on each worker."""

    def __init__(self, position: Position, memory: int) -> None:
        self.position, self.memory = position, memory
        self.stop = np.zeros(1, np.uint8)
        # A stack, so that tasks which run one at a time share one memo, whatever their threads.
        self._idle_memos: list[Memo] = []
        self._lock = threading.Lock()
        self._choices: Choices | None = None
        self._slab, self._rows, self._answers = _first_slab(position)
        words, rules = position.words, position.rules
        self._must = no_demands(words.length, len(words.alphabet), rules.hard, rules.strict)

    def __reduce__(self) -> tuple[object, ...]:
        return _remote_solver, (self.position.variant, self.position.clues, self.memory)

    def ranked(self) -> list[tuple[str, int]]:
        """The guesses that can matter, each with a bound on its total, best first. O(mn)."""
        slab, rows, order, merits = self._ranked()
        guesses, columns = self.position.words.guesses, self.position.columns
        bounds = 3 * len(rows) - (merits + 1) // 2
        words = [guesses[column] for column in columns[slab.guesses[order]].tolist()]
        return list(zip(words, bounds.tolist(), strict=True))

    def try_guesses(self, start: int, stop: int, beta: int, effort: Effort) -> Outcome:
        """The best of `ranked()[start:stop]`, if it costs less than `beta`."""
        slab, rows, order, merits = self._ranked()
        choices = Choices(slab, rows, order[start:stop], merits[start:stop])
        with self._lock:
            memo = self._idle_memos.pop() if self._idle_memos else new_memo(self.memory)
        outcome = self._solve(memo, self._rows, choices, beta, effort)
        self._idle_memos.append(memo)
        return outcome

    def try_parts(self, guess: str, members: Sequence[int], beta: int, effort: Effort) -> Outcome:
        """The best play after `guess` for some of its parts; `members` index the candidates.

        It starts with an empty memo, so the result does not depend on what the thread did before.
        """
        column = np.searchsorted(self.position.columns, self.position.table.column_of[guess])
        rows = self._rows[list(members)]
        flawless = np.array([2 * len(rows) + 1], np.int32)
        choices = Choices(self._slab, rows, np.array([column], np.int32), flawless)
        return self._solve(new_memo(self.memory), rows, choices, beta, effort)

    def _ranked(self) -> Choices:
        with self._lock:
            if self._choices is None:
                context, left = self._context(Effort()), self.position.guesses_left
                self._choices = entry.rank(
                    context, self._slab, self._rows, self._must, left, INFINITE
                )
            return self._choices

    def _solve(
        self, memo: Memo, rows: Array, choices: Choices, beta: int, effort: Effort
    ) -> Outcome:
        context, left = self._context(effort), self.position.guesses_left
        cost, moves = entry.solve(context, memo, self._slab, rows, choices, self._must, left, beta)
        work = int(context.work[0])
        finished = not self.stop[0] and work <= effort.work
        words, columns = self.position.words, self.position.columns
        plays: dict[str, list[str]] = {}
        for row, column in moves if finished else ():
            answer = words.answers[self._answers[row]]
            plays.setdefault(answer, []).append(words.guesses[columns[column]])
        return Outcome(cost, plays, work, finished)

    def _context(self, effort: Effort) -> Context:
        return Context(
            width=effort.width,
            alphabet=len(self.position.words.alphabet),
            work=np.array([0, effort.work], np.int64),
            stop=self.stop,
            part_of=np.zeros(self.position.table.pattern_count, np.int32),
            recent=_aligned(SCRATCH_ROWS * WIDTH, self._slab.patterns.dtype),
        )


def _aligned(size: int, dtype: np.dtype) -> Array:
    """Scratch space that starts on a cache line, so that no vector load straddles two."""
    spare = np.empty(size + 64, dtype)
    return spare[-spare.ctypes.data % 64 // spare.itemsize :][:size]


def _first_slab(position: Position) -> tuple[Slab, Array, Array]:
    """The slab, the candidates' rows on it, and each of its rows' answer in the list. O(mn)."""
    table, columns, rows = position.table, position.columns, position.rows
    patterns, answers = table.matrix(rows), np.arange(len(position.words.answers))
    padding = (0, max(0, WIDTH - len(columns)))
    if len(columns) < max(WIDTH, patterns.shape[1]):
        patterns = np.pad(np.stack([patterns[row][columns] for row in rows]), ((0, 0), padding))
        answers, rows = rows, np.arange(len(rows))
    slab = Slab(
        patterns=patterns,
        letters=np.ascontiguousarray(np.pad(table.guesses.letters[columns].T, ((0, 0), padding))),
        real=np.pad(np.full(len(columns), LEGAL, patterns.dtype), padding),
        ceiling=np.full(patterns.shape[1], table.pattern_count, np.int32),
        own=np.searchsorted(columns, table.answer_columns[answers]).astype(np.int32),
        answers=np.arange(len(answers), dtype=np.int32),
        guesses=np.arange(patterns.shape[1], dtype=np.int32),
    )
    return slab, rows.astype(np.int32), answers


@lru_cache(maxsize=1)
def _remote_solver(variant: Variant, clues: tuple[Clue, ...], memory: int) -> Solver:
    return Solver(Position.of(variant, clues), memory)
