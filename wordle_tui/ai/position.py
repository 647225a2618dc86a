"""All that a strategy may know: the word list, the rules and the clues. Never the answer."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self

import numpy as np

from wordle_tui.ai.patterns import Array, PatternTable, decode, encode, pattern_table
from wordle_tui.core.clues import checked_clue, checked_clues, widen
from wordle_tui.core.game import Rules, checked_rules, refusal
from wordle_tui.core.loading import as_word_list
from wordle_tui.core.matcher import Clue
from wordle_tui.core.words import WordList


class Position:
    """Public: `words`, `rules`, `clues`, `candidates`, `legal_guesses`, `guesses_left`, `after`."""

    def __init__(
        self,
        words: WordList | str,
        rules: Rules = Rules(),  # noqa: B008 (frozen, so safe to share)
        clues: Iterable[Clue | str] = (),
        *,
        avoid: frozenset[str] = frozenset(),
    ) -> None:
        self.words = as_word_list(words)
        self.rules = checked_rules(rules)
        self.clues = checked_clues(clues, self.words.length)
        self.avoid = avoid  # words that are not to be offered as probes
        self._parent: Position | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (self.words, self.rules, self.clues, self.avoid)

    @property
    def key(self) -> tuple[object, ...]:
        """Equal for equal positions."""
        return self.words, self.rules, self.clues, self.avoid

    @property
    def guesses_left(self) -> int:
        return max(0, self.rules.max_guesses - len(self.clues))

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit every clue. O(m)."""
        answers = self.words.answers
        return tuple([answers[row] for row in self.rows.tolist()]) if self.clues else answers

    @property
    def legal_guesses(self) -> tuple[str, ...]:
        """Every word that may be played now. O(n)."""
        guesses = self.words.guesses
        if len(self.columns) == len(guesses):
            return guesses
        return tuple([guesses[column] for column in self.columns.tolist()])

    def after(self, guess: str, pattern: str) -> Self:
        """The position after one more clue."""
        return self.with_clue(checked_clue(guess, pattern, self.words.length))

    def with_clue(self, clue: Clue) -> Self:
        """`after`, for a clue that needs no check. Its candidates are found when needed."""
        child = object.__new__(type(self))
        child.words, child.rules, child.avoid = self.words, self.rules, self.avoid
        child.clues, child._parent = (*self.clues, clue), self
        return child

    @cached_property
    def table(self) -> PatternTable:
        return self._parent.table if self._parent else pattern_table(self.words)

    @cached_property
    def rows(self) -> Array:
        """The candidates' rows in the matrix. O(mk) for each new clue."""
        if self._parent:
            rows, clues = self._parent.rows, self.clues[-1:]
        else:
            rows, clues = np.arange(len(self.words.answers)), self.clues
        for guess, pattern in clues:
            rows = rows[self.table.patterns(rows, guess) == encode(pattern)]
        return rows

    @cached_property
    def candidate_columns(self) -> Array:
        """The candidates' columns in the matrix. O(m)."""
        columns: Array = self.table.answer_columns[self.rows]
        return columns

    @cached_property
    def columns(self) -> Array:
        """The legal guesses' columns in the matrix, in order. O(nk) for each new clue."""
        if self._parent and not self.avoid:
            columns, clues = self._parent.columns, self.clues[-1:]
        else:
            allowed = np.ones(len(self.words.guesses), bool)
            allowed[[self.table.column_of[word] for word in self.avoid if word in self.words]] = 0
            allowed[self.candidate_columns] = True
            columns, clues = np.flatnonzero(allowed), self.clues
        for clue in clues if self.rules.hard else ():
            columns = self.table.obeying(columns, clue)
        return columns

    def refusal(self, guess: str) -> str | None:
        """Why `guess` may not be played now, if it may not. O(tk)."""
        return refusal(guess, self.words, self.rules, self.clues)

    def part_sizes(self, guess: str) -> dict[str, int]:
        """How many candidates give `guess` each pattern. O(m log m + mk)."""
        codes = self.table.patterns(self.rows, guess)
        return {
            decode(int(code), self.words.length): int(size)
            for code, size in zip(*np.unique(codes, return_counts=True), strict=True)
        }

    def partition(self, guess: str) -> Iterator[Self]:
        """The position after `guess`, for each pattern that some candidate gives it. O(m)."""
        codes = self.table.patterns(self.rows, guess)
        parts: dict[int, list[int]] = {}
        for row, code in zip(self.rows.tolist(), codes.tolist(), strict=True):
            parts.setdefault(code, []).append(row)
        for code, rows in parts.items():
            child = self.with_clue(Clue(guess, decode(code, self.words.length)))
            child.rows = np.array(rows)
            yield child


def _rebuild(
    words: WordList, rules: Rules, clues: tuple[Clue, ...], avoid: frozenset[str]
) -> Position:
    return Position(words, rules, clues, avoid=avoid)


def locate(words: WordList, rules: Rules, clues: Iterable[Clue]) -> Position:
    """The position after `clues`, on a widened list if no listed answer fits. O(tmk + tnk)."""
    position = Position(words, rules, clues)
    if len(position.rows):
        return position
    return Position(widen(words, position.clues), rules, position.clues)
