"""The pattern matrix: `core.match` for every answer and guess, as numbers."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache, reduce
from operator import add
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_tui.core.errors import WordleError
from wordle_tui.core.matcher import MARKS, match
from wordle_tui.core.rules import Constraint
from wordle_tui.core.words import WordList

Array = NDArray[Any]
LARGEST_MATRIX = 8 * 10**9  # bytes
SHARES_KEPT = 1024
FEW_ROWS = 6  # so few are matched sooner than NumPy gets started
SMALL_TABLE = 256  # entries; NumPy fills so few almost as soon as one


@cache
def encode(pattern: str) -> int:
    """A pattern as a number in base 3, so that all green is the largest. O(k)."""
    return sum(MARKS.index(mark) * 3**place for place, mark in enumerate(pattern))


@cache
def decode(code: int, length: int) -> str:
    """The inverse of `encode`. O(k)."""
    return "".join(MARKS[code // 3**place % 3] for place in range(length))


class Spelling:
    """Words as arrays."""

    def __init__(self, words: Sequence[str], alphabet: str) -> None:
        self.alphabet = alphabet
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        known = np.array([ord(letter) for letter in alphabet], np.uint32)
        # letters[word, place] is an index into the alphabet.
        self.letters = np.searchsorted(known, points).astype(np.uint8).reshape(len(words), -1)

    @cached_property
    def places(self) -> Array:
        """places[letter, word] has a bit for each place that holds the letter."""
        places = np.zeros((len(self.alphabet), len(self.letters)), np.uint16)
        for place, letters in enumerate(self.letters.T):
            places[letters, np.arange(len(letters))] |= 1 << place
        return places

    @cached_property
    def tiles(self) -> Array:
        """tiles[word, place] is a number for that pair of letter and place."""
        length = self.letters.shape[1]
        tiles: Array = self.letters.astype(np.intp) * length + np.arange(length)
        return tiles


class ListArrays:
    """A word list as arrays, each made when first needed. A row is an answer, a column a guess.

    The matrix is filled row by row, so a late position in a huge list costs little.
    """

    def __init__(self, words: WordList) -> None:
        self.words = words
        self.pattern_count: int = 3**words.length
        self.dtype = np.min_scalar_type(self.pattern_count - 1)
        self._bytes = len(words.answers) * len(words.guesses) * self.dtype.itemsize
        self._filled = np.zeros(len(words.answers), bool)
        self._shares = lru_cache(SHARES_KEPT)(self._share)

    @cached_property
    def answers(self) -> Spelling:
        return Spelling(self.words.answers, self.words.alphabet)

    @cached_property
    def guesses(self) -> Spelling:
        return Spelling(self.words.guesses, self.words.alphabet)

    @cached_property
    def column_of(self) -> dict[str, int]:
        return {word: column for column, word in enumerate(self.words.guesses)}

    @cached_property
    def answer_columns(self) -> Array:
        return np.array([self.column_of[word] for word in self.words.answers])

    @cached_property
    def families(self) -> Array:
        """[answer, place]: a number that it shares with the answers that differ only there."""
        letters = self.answers.letters
        families = np.empty(letters.shape, np.int32)
        for place in range(self.words.length):
            others = np.ascontiguousarray(np.delete(letters, place, axis=1))
            spelled = others.view(f"V{others.shape[1]}").ravel()
            families[:, place] = np.unique(spelled, return_inverse=True)[1]
        return families

    @property
    def matrix_fits(self) -> bool:
        return self._bytes <= LARGEST_MATRIX

    @cached_property
    def _matrix(self) -> Array:
        answers, guesses = len(self.words.answers), len(self.words.guesses)
        need = f"{answers:,} answers by {guesses:,} guesses need a matrix of "
        need += f"{self._bytes / 1e9:.1f} GB"
        if not self.matrix_fits:
            raise WordleError(f"{need}; the AI's limit is {LARGEST_MATRIX / 1e9:.0f} GB")
        try:
            return np.empty((answers, guesses), self.dtype)
        except MemoryError:
            raise WordleError(f"Out of memory: {need}") from None

    def matrix(self, rows: Array | None = None) -> Array:
        """The whole matrix, with at least `rows` filled (by default, all). O(mnk), once."""
        missing = np.flatnonzero(~self._filled) if rows is None else rows[~self._filled[rows]]
        if not len(missing):
            return self._matrix
        for row in missing.tolist():
            self._matrix[row] = self._row(row)
            self._filled[row] = True
        return self._matrix

    def block(self, rows: Array, columns: Array) -> Array:
        """matrix[rows][:, columns], without the matrix."""
        if len(rows) > 8 * len(columns):
            guesses = self.words.guesses
            return np.stack([self.patterns(rows, guesses[at]) for at in columns.tolist()], axis=1)
        return np.stack([self._row(row).take(columns) for row in rows.tolist()])

    def _row(self, row: int) -> Array:
        """The marks on one letter's tiles depend only on where the guess and the answer hold that
        letter. So a row is the sum of one ready-made vector for each letter of its answer.
        """
        letters, places = set(self.answers.letters[row].tolist()), self.answers.places
        patterns: Array = reduce(add, (self._shares(at, int(places[at, row])) for at in letters))
        return patterns

    def patterns(self, rows: Array, guess: str) -> Array:
        """The patterns of any string of letters against these answers. It fills no row. O(mk)."""
        if self._filled[rows].all() and len(rows) and guess in self.column_of:
            known: Array = self._matrix[:, self.column_of[guess]][rows]
            return known
        if len(rows) <= FEW_ROWS:
            answers = self.words.answers
            codes = [encode(match(guess, answers[row])) for row in rows.tolist()]
            return np.array(codes, self.dtype)
        return self._marked(self.answers, rows, guess)

    def patterns_of_guesses(self, columns: Array, guess: str) -> Array:
        """Like `patterns`, with these legal guesses taken as the answers. O(nk)."""
        return self._marked(self.guesses, columns, guess)

    def _marked(self, hidden: Spelling, rows: Array, guess: str) -> Array:
        patterns, alphabet = np.zeros(len(rows), self.dtype), self.words.alphabet
        # A table is quicker, but one that outgrew the rows would cost O(2^k) and not O(m).
        use_table = 2 ** len(guess) <= max(len(rows), SMALL_TABLE)
        for letter in set(guess).intersection(alphabet):
            in_guess = sum(1 << place for place, each in enumerate(guess) if each == letter)
            in_answers = hidden.places[alphabet.index(letter)].take(rows)
            if use_table:
                patterns += _codes_by_answer(in_guess, len(guess), self.dtype).take(in_answers)
            else:
                patterns += _one_letter_codes(in_guess, in_answers, self.dtype)
        return patterns

    def obeying(self, columns: Array, constraints: Iterable[Constraint]) -> Array:
        """Those of `columns` that meet every demand. O(n) for each."""
        for constraint in constraints:
            letter = self.words.alphabet.find(constraint.letter)
            if letter >= 0:
                places = self.guesses.places[letter][columns]
                columns = columns[_allowed_places(constraint, self.words.length)[places]]
            elif not constraint.allows(0):
                return columns[:0]
        return columns

    def _share(self, letter: int, in_answer: int) -> Array:
        """What `letter` adds to each guess's pattern, given its places in the answer. O(n)."""
        in_guess = self.guesses.places[letter]
        codes = np.zeros(1 << self.words.length, self.dtype)
        for places in np.flatnonzero(np.bincount(in_guess)).tolist():
            codes[places] = _one_letter_code(places, in_answer, self.words.length)
        share: Array = codes[in_guess]
        return share


@cache
def _allowed_places(constraint: Constraint, length: int) -> Array:
    """Whether it is met, for every way that a word can hold its letter."""
    return np.array([constraint.allows(places) for places in range(1 << length)])


@cache
def _one_letter_code(in_guess: int, in_answer: int, length: int) -> int:
    """The pattern of two words that share just one letter, at these places. O(k)."""
    guess = "".join("a" if in_guess >> place & 1 else "b" for place in range(length))
    answer = "".join("a" if in_answer >> place & 1 else "c" for place in range(length))
    return encode(match(guess, answer))


def _one_letter_codes(in_guess: int, in_answers: Array, dtype: np.dtype) -> Array:
    """`_one_letter_code` for many answers. O(m) for each copy of the letter in the guess."""
    codes = np.zeros(len(in_answers), dtype)
    unmatched = np.bitwise_count(in_answers) - np.bitwise_count(in_answers & in_guess)
    for place in range(in_guess.bit_length()):
        if in_guess >> place & 1:
            green = (in_answers >> place & 1) == 1
            yellow = ~green & (unmatched > 0)
            unmatched[yellow] -= 1
            codes[green] += 2 * 3**place
            codes[yellow] += 3**place
    return codes


@cache
def _codes_by_answer(in_guess: int, length: int, dtype: np.dtype) -> Array:
    """`_one_letter_code` for every way that an answer can hold the letter."""
    return _one_letter_codes(in_guess, np.arange(1 << length), dtype)


@lru_cache(maxsize=4)
def arrays_of(words: WordList) -> ListArrays:
    """The arrays that every position on this list shares."""
    return ListArrays(words)
