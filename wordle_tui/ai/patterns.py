"""The pattern matrix: `core.match` for every answer and guess, as numbers."""

from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_tui.core.errors import WordleError
from wordle_tui.core.hard_mode import revealed_letters
from wordle_tui.core.matcher import GREEN, MARKS, Clue, match
from wordle_tui.core.words import WordList

Array = NDArray[Any]

LARGEST_MATRIX = 8 * 10**9  # bytes


@cache
def encode(pattern: str) -> int:
    """A pattern as a number in base 3, so that all green is the largest. O(k)."""
    return sum(MARKS.index(mark) * 3**place for place, mark in enumerate(pattern))


@cache
def decode(code: int, length: int) -> str:
    """The inverse of `encode`. O(k)."""
    return "".join(MARKS[code // 3**place % 3] for place in range(length))


class PatternTable:
    """A word list as arrays. A row is an answer and a column is a guess.

    Rows are filled when first asked for, so a late position in a huge list costs little.
    """

    def __init__(self, words: WordList) -> None:
        """O(nk)."""
        self.words = words
        self.pattern_count: int = 3**words.length
        self._dtype = np.dtype(np.uint8 if self.pattern_count <= 256 else np.uint16)
        size = len(words.answers) * len(words.guesses) * self._dtype.itemsize
        if size > LARGEST_MATRIX:
            raise WordleError(
                f"{len(words.answers):,} answers by {len(words.guesses):,} guesses need a matrix "
                f"of {size / 1e9:.1f} GB; the AI's limit is {LARGEST_MATRIX / 1e9:.0f} GB"
            )
        self.column_of = {word: column for column, word in enumerate(words.guesses)}
        self.answer_columns = np.array([self.column_of[word] for word in words.answers])
        points = np.frombuffer("".join(words.guesses).encode("utf-32-le"), np.uint32)
        alphabet = np.array([ord(letter) for letter in words.alphabet], np.uint32)
        # letters[column, place] is an index into the alphabet.
        self.letters = np.searchsorted(alphabet, points).astype(np.uint8).reshape(-1, words.length)
        self._filled = np.zeros(len(words.answers), bool)

    @cached_property
    def _matrix(self) -> Array:
        return np.empty((len(self.words.answers), len(self.words.guesses)), self._dtype)

    @cached_property
    def places(self) -> Array:
        """places[letter, column] has a bit for each place that holds the letter. O(nk), once."""
        places = np.zeros((len(self.words.alphabet), len(self.letters)), np.uint16)
        for place, letters in enumerate(self.letters.T):
            places[letters, np.arange(len(letters))] |= 1 << place
        return places

    def matrix(self, rows: Array | None = None) -> Array:
        """The whole matrix, with at least `rows` filled (by default, all). O(mnk), once.

        The marks on one letter's tiles depend only on where the guess and the answer hold that
        letter. So a row is the sum of one ready-made vector for each letter of its answer.
        """
        missing = np.flatnonzero(~self._filled) if rows is None else rows[~self._filled[rows]]
        if not len(missing):
            return self._matrix
        share = cache(self._share)
        for row in missing.tolist():
            column = self.answer_columns[row]
            letters = set(self.letters[column].tolist())
            shares = (share(letter, int(self.places[letter, column])) for letter in letters)
            self._matrix[row] = sum(shares)
            self._filled[row] = True
        return self._matrix

    def forget(self) -> None:
        """Give the matrix's memory back. No other thread may be filling it. O(m)."""
        self._filled[:] = False
        self.__dict__.pop("_matrix", None)

    def has(self, rows: Array) -> bool:
        """Whether these rows are filled. O(m)."""
        return bool(self._filled[rows].all())

    def patterns(self, rows: Array, column: int) -> Array:
        """The patterns of one guess against these answers. O(m), once the rows are filled."""
        patterns: Array = self.matrix(rows)[:, column][rows]
        return patterns

    def obeying(self, columns: Array, clue: Clue) -> Array:
        """Those of `columns` that hard mode allows after `clue`. O(nk)."""
        alphabet = self.words.alphabet
        for letter, copies in revealed_letters(clue).items():
            if letter not in alphabet:
                return columns[:0]
            greens = sum(
                1 << place
                for place, tile in enumerate(zip(*clue, strict=True))
                if tile == (letter, GREEN)
            )
            places = self.places[alphabet.index(letter)][columns]
            columns = columns[(places & greens == greens) & (np.bitwise_count(places) >= copies)]
        return columns

    def _share(self, letter: int, in_answer: int) -> Array:
        """What `letter` adds to each guess's pattern, given its places in the answer. O(n)."""
        in_guess = self.places[letter]
        codes = np.zeros(1 << self.words.length, self._dtype)
        for places in np.flatnonzero(np.bincount(in_guess)).tolist():
            codes[places] = _one_letter_code(places, in_answer, self.words.length)
        share: Array = codes[in_guess]
        return share


@cache
def _one_letter_code(in_guess: int, in_answer: int, length: int) -> int:
    """The pattern of two words that share just one letter, at these places. O(k)."""
    guess = "".join("a" if in_guess >> place & 1 else "b" for place in range(length))
    answer = "".join("a" if in_answer >> place & 1 else "c" for place in range(length))
    return encode(match(guess, answer))


@lru_cache(maxsize=4)
def pattern_table(words: WordList) -> PatternTable:
    """The one table that every position on this list shares."""
    return PatternTable(words)
