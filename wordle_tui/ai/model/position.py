"""All that a strategy may know: the variant and the clues. Never the answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from wordle_tui.ai.model.odds import EQUAL_ODDS, Odds
from wordle_tui.ai.model.patterns import Array, ListArrays, arrays_of, decode, encode
from wordle_tui.ai.model.plan import CostModel
from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.bundled import widen
from wordle_tui.core.clues import checked_clue, checked_clues
from wordle_tui.core.errors import Contradiction, WordleError
from wordle_tui.core.matcher import Clue
from wordle_tui.core.rules import Rules, checked_rules, refusal
from wordle_tui.core.words import WordList, as_word
from wordle_tui.files.word_lists import as_word_list

FEW_WORDS = 30  # a proof covers so many, however unlikely
IMPLAUSIBLE_KEPT = 8  # beside few plausible words, where not all that fit can be covered


class Position:
    """A variant and the clues so far. docs/python.md lists what is public."""

    _parent: "Position | None" = None  # the position before the last clue, if it is at hand
    _rows: Array | None = None

    def __init__(
        self,
        words: WordList | str,
        rules: Rules = Rules(),
        clues: Iterable[Clue | str] = (),
    ) -> None:
        self.variant = Variant(as_word_list(words), checked_rules(rules))
        self.clues = checked_clues(clues, self.words)

    @classmethod
    def of(cls, variant: Variant, clues: Iterable[Clue] = ()) -> Self:
        """Make a position from values that need no check."""
        position = object.__new__(cls)
        position.variant, position.clues = variant, tuple(clues)
        return position

    def __reduce__(self) -> tuple[object, ...]:
        return Position.of, (self.variant, self.clues)

    @property
    def words(self) -> WordList:
        return self.variant.words

    @property
    def rules(self) -> Rules:
        return self.variant.rules

    @property
    def guesses_left(self) -> int:
        return max(0, self.rules.max_guesses - len(self.clues))

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit every clue."""
        answers = self.words.answers
        return tuple([answers[row] for row in self.rows.tolist()]) if self.clues else answers

    @property
    def legal_guesses(self) -> tuple[str, ...]:
        """Every word that may be played now, and is on offer."""
        guesses = self.words.guesses
        if len(self.columns) == len(guesses):
            return guesses
        return tuple([guesses[column] for column in self.columns.tolist()])

    @property
    def patterns(self) -> Array:
        """A read-only array of patterns: rows are `candidates`, columns `legal_guesses`."""
        matrix = self.arrays.matrix(self.rows)
        matrix = matrix[self.rows] if self.clues else matrix.view()
        if len(self.columns) < matrix.shape[1]:
            matrix = matrix.take(self.columns, axis=1)
        matrix.flags.writeable = False
        return matrix

    def after(self, guess: str, pattern: str | int) -> Self:
        """The position after one more clue. The pattern may be a number from `patterns`."""
        if isinstance(pattern, int | np.integer) and 0 <= int(pattern) < 3**self.words.length:
            pattern = decode(int(pattern), self.words.length)
        elif not isinstance(pattern, str):
            raise WordleError(f"{pattern!r} is no pattern: give G, Y and B, or one of `patterns`")
        return self.with_clue(checked_clue(guess, pattern, self.words.length, self.words.language))

    def with_clue(self, clue: Clue) -> Self:
        """Like `after`, for a clue that needs no check. Candidates are found when needed."""
        child = self.of(self.variant, (*self.clues, clue))
        child._parent = self
        return child

    def under(self, variant: Variant) -> Self:
        """The same clues in another variant."""
        if variant == self.variant:
            return self
        other = self.of(variant, self.clues)
        other._rows = self._rows if variant.words is self.words else None
        return other

    @cached_property
    def arrays(self) -> ListArrays:
        return self._parent.arrays if self._parent else arrays_of(self.words)

    @property
    def rows(self) -> Array:
        """The candidates' rows in the matrix. O(mk) for each new clue."""
        if self._rows is None:
            if self._parent:
                rows, clues = self._parent.rows, self.clues[-1:]
            else:
                rows, clues = np.arange(len(self.words.answers)), self.clues
            for guess, pattern in clues:
                rows = rows[self.arrays.patterns(rows, guess) == encode(pattern)]
            self._rows = rows
        return self._rows

    @cached_property
    def chances(self) -> Array:
        """Each candidate's chance of being the answer, in the order of `rows`."""
        weights = _weights(self.variant.odds, self.words)[self.rows]
        chances: Array = weights / weights.sum()
        return chances

    @cached_property
    def by_chance(self) -> Array:
        """Indexes into `rows`, the likeliest candidate first."""
        return np.argsort(-self.chances, kind="stable")

    @cached_property
    def plausible_rows(self) -> Array:
        """The candidates that are worth a guess for their own sake."""
        if not (share := self.variant.odds.plausible):
            return self.rows
        plausible: Array = self.rows[self.chances >= share * self.chances.max()]
        return plausible

    @cached_property
    def covered_rows(self) -> Array:
        """The candidates that a proof is about, the likeliest first."""
        count = len(self.rows)
        if count > FEW_WORDS:
            plausible = len(self.plausible_rows)
            count = max(plausible, min(FEW_WORDS, plausible + IMPLAUSIBLE_KEPT))
        covered: Array = self.rows[self.by_chance[:count]]
        return covered

    @cached_property
    def cost_model(self) -> CostModel:
        odds, rows, answers = self.variant.odds, self.covered_rows, self.words.answers
        weights = odds.whole(_weights(odds, self.words)[rows].tolist())
        words = [answers[row] for row in rows.tolist()]
        return CostModel(dict(zip(words, weights, strict=True)), odds.loss(self.guesses_left))

    @property
    def rounded(self) -> Self:
        """The position with its weights rounded, so that the kernel can put wins first."""
        return self.under(replace(self.variant, odds=self.variant.odds.rounded))

    @cached_property
    def unrounded(self) -> Self:
        return self.under(replace(self.variant, odds=self.variant.odds.unrounded))

    @cached_property
    def likeliest_first(self) -> tuple[str, ...]:
        """The candidates, the likeliest first."""
        answers = self.words.answers
        return tuple([answers[row] for row in self.rows[self.by_chance].tolist()])

    @cached_property
    def plausible_words(self) -> tuple[str, ...]:
        """The plausible candidates, the likeliest first."""
        rows = self.rows[self.by_chance[: len(self.plausible_rows)]]
        return tuple([self.words.answers[row] for row in rows.tolist()])

    def chance_of(self, word: str) -> float:
        """The chance that this guess is the answer."""
        return float(self.chances[self.candidate_columns == self.arrays.column_of[word]].sum())

    def without_odds(self) -> Self:
        """The position with only its plausible words as answers, all equally likely."""
        if self.variant.odds.is_equal:
            return self
        words = self.words
        if self.variant.odds.plausible:
            answers = tuple(words.answers[row] for row in self.plausible_rows.tolist())
            words = replace(words, answers=answers)
        return self.under(replace(self.variant, words=words, odds=EQUAL_ODDS))

    @cached_property
    def candidate_columns(self) -> Array:
        """The candidates' columns in the matrix."""
        columns: Array = self.arrays.answer_columns[self.rows]
        return columns

    @cached_property
    def columns(self) -> Array:
        """The columns of `legal_guesses`, in order."""
        if self._parent and not self.variant.avoid and self.variant.vocabulary is None:
            columns, clues = self._parent.columns, self.clues[-1:]
        else:
            offered = _probes(self.variant)
            if not offered.all():
                offered[self.arrays.answer_columns[self.plausible_rows]] = True
            columns, clues = np.flatnonzero(offered), self.clues
        return self.arrays.obeying(columns, self.rules.difficulty.constraints(clues))

    def may_name(self, word: str) -> bool:
        """Whether the AI may put this word to a person: a slur only if nothing else can win."""
        return not self.words.is_slur(word) or not self.words.without_slurs(self.candidates)

    def refusal(self, guess: str) -> str | None:
        """Why `guess` may not be played now, if it may not."""
        return refusal(self.words.language.fold(guess), self.words, self.rules, self.clues)

    def part_sizes(self, guess: str) -> dict[str, int]:
        """How many candidates give `guess` each pattern."""
        codes = self.arrays.patterns(self.rows, self._checked(guess))
        return {
            decode(int(code), self.words.length): int(size)
            for code, size in zip(*np.unique(codes, return_counts=True), strict=True)
        }

    def partition(self, guess: str) -> Iterator[Self]:
        """The position after `guess`, for each pattern that some candidate gives it."""
        codes = self.arrays.patterns(self.rows, guess := self._checked(guess))
        parts: dict[int, list[int]] = {}
        for row, code in zip(self.rows.tolist(), codes.tolist(), strict=True):
            parts.setdefault(code, []).append(row)
        for code, rows in parts.items():
            child = self.with_clue(Clue(guess, decode(code, self.words.length)))
            child._rows = np.array(rows)
            yield child

    def _checked(self, guess: str) -> str:
        if len(word := as_word(guess, self.words.language)) != self.words.length:
            raise WordleError(f"{guess!r} has {len(word)} letters, not {self.words.length}")
        return word


def _probes(variant: Variant) -> Array:
    """For each guess, whether it is on offer even when it cannot be the answer."""
    offered: Array = ~_among(variant.words, variant.avoid)
    if variant.vocabulary is not None:
        offered &= _among(variant.words, variant.vocabulary)
    return offered


@lru_cache(maxsize=16)
def _among(words: WordList, chosen: frozenset[str]) -> Array:
    return np.array([word in chosen for word in words.guesses])


@lru_cache(maxsize=8)
def _weights(odds: Odds, words: WordList) -> Array:
    return np.array(odds.weights(words), float)


def locate(variant: Variant, clues: Iterable[Clue]) -> Position:
    """The position after `clues`, on a widened list if no listed answer fits."""
    position = Position.of(variant, clues)
    if len(position.rows):
        return position
    return position.under(replace(variant, words=widen(variant.words, position.clues)))


def locate_boards(
    variant: Variant, boards: Sequence[Sequence[Clue] | None]
) -> list[Position | None]:
    """Each unsolved board's position. Several share one list, widened if one of them needs that."""
    if len(boards) == 1:
        return [None if clues is None else locate(variant, clues) for clues in boards]
    found, unlisted = list[Position | None](), set[str]()
    for number, clues in enumerate(boards):
        try:
            found.append(board := None if clues is None else locate(variant, clues))
        except Contradiction as error:
            raise Contradiction(error.row, error.clue, error.is_impossible, number) from None
        if board and board.words is not variant.words:
            unlisted.update(board.candidates)
    if not unlisted:
        return found
    words = replace(variant.words, answers=tuple(sorted(unlisted.union(variant.words.answers))))
    return locate_boards(replace(variant, words=words), boards)
