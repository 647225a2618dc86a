"""Strategies with a simple rule: chance, counting letters, or measuring each guess's partition."""

import math
from abc import abstractmethod
from functools import lru_cache

import numpy as np

from wordle_tui.ai.model.measures import (
    FEW_CANDIDATES,
    Measure,
    bits_left,
    fewer_parts,
    largest_part,
    measure,
)
from wordle_tui.ai.model.patterns import Array, Spelling, arrays_of
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.base import RankingStrategy, Strategy
from wordle_tui.core.words import WordList


class RandomGuess(Strategy):
    """Any legal guess, whatever the clues say."""

    def choose(self, position: Position) -> str:
        column = position.columns[self.rng.randrange(len(position.columns))]
        return position.words.guesses[int(column)]


class Eliminate(Strategy):
    """A random candidate."""

    def choose(self, position: Position) -> str:
        row = position.rows[self.rng.randrange(len(position.rows))]
        return position.words.answers[int(row)]


class BestCandidate(RankingStrategy):
    @abstractmethod
    def scores(self, position: Position) -> Array:
        """A score for each candidate."""

    def rank(self, position: Position, count: int) -> list[str]:
        scores = self.scores(position)
        best = [scores.argmax()] if count == 1 else np.argsort(-scores, kind="stable")[:count]
        return [position.words.answers[position.rows[index]] for index in best]

    def figures(self, position: Position, words: list[str]) -> list[float]:
        scores = dict(zip(position.candidates, self.scores(position).tolist(), strict=True))
        return [scores[word] / self.divisor(position) for word in words]

    @abstractmethod
    def divisor(self, position: Position) -> int:
        """Turns a score into the figure that is shown."""


class Frequency(BestCandidate):
    """The candidate with the most expected greens among the candidates."""

    sorted_by = "greens"

    def divisor(self, position: Position) -> int:
        return len(position.rows)

    def scores(self, position: Position) -> Array:
        tiles = position.arrays.answers.tiles[position.rows]
        scores: Array = np.bincount(tiles.ravel())[tiles].sum(axis=1)
        return scores


class WordScore(BestCandidate):
    """The candidate with the highest word score."""

    sorted_by = "score"

    def divisor(self, position: Position) -> int:
        return position.words.length

    def scores(self, position: Position) -> Array:
        tiles = position.arrays.answers.tiles[position.rows]
        scores: Array = _tile_counts(position.words)[tiles].sum(axis=1)
        return scores


def word_score(words: WordList, word: str) -> float:
    """The mean, over a word's places, of the answers that have its letter there."""
    return float(_tile_counts(words)[Spelling([word], words.alphabet).tiles].mean())


@lru_cache(maxsize=4)
def _tile_counts(words: WordList) -> Array:
    tiles = arrays_of(words).answers.tiles
    return np.bincount(tiles.ravel(), minlength=len(words.alphabet) * words.length)


class BestPartition(RankingStrategy):
    """Plays the guess with the best measure.

    Ties go to a candidate, then more parts, then more entropy, then the list's order.
    """

    aim: Measure
    uses_matrix = True

    def rank(self, position: Position, count: int) -> list[str]:
        if len(position.rows) == 1:
            return list(position.candidates)
        if not position.clues:
            return list(_openers(type(self), position.variant, count))
        return self.rank_among(position, position.columns, count)

    def rank_among(self, position: Position, offered: Array, count: int) -> list[str]:
        columns = self._perfect_candidates(position)
        if len(columns) < count:
            columns = self._best(position, offered, count)
        return [position.words.guesses[column] for column in columns[:count]]

    def _best(self, position: Position, offered: Array, count: int) -> Array:
        (values,) = measure(position, offered, self.aim)
        last = min(count, len(values)) - 1
        shortlisted = values <= np.partition(values, last)[last]
        columns, values = offered[shortlisted], values[shortlisted]
        parts, bits = measure(position, columns, fewer_parts, bits_left)
        is_probe = ~np.isin(columns, position.candidate_columns)
        best: Array = columns[np.lexsort((bits, parts, is_probe, values))]
        return best

    @staticmethod
    def _perfect_candidates(position: Position) -> Array:
        """Candidates that tell all the others apart: no guess beats them by any measure. O(m²)."""
        columns = np.sort(position.candidate_columns)
        if len(columns) > FEW_CANDIDATES:
            return columns[:0]
        perfect: Array = columns[measure(position, columns, largest_part)[0] == 1]
        return perfect


@lru_cache(maxsize=16)
def _openers(kind: type[BestPartition], variant: Variant, count: int) -> list[str]:
    """The ranking of first guesses. It is cached, since it is slow and every game needs it."""
    start = Position.of(variant)
    return kind().rank_among(start, start.columns, count)


class Minimax(BestPartition):
    """The guess with the smallest largest part (Knuth's rule for Mastermind)."""

    aim = staticmethod(largest_part)
    sorted_by = "worst"

    def figures(self, position: Position, words: list[str]) -> list[float]:
        return [max(position.part_sizes(word).values()) for word in words]


class Entropy(BestPartition):
    """The guess whose partition has the most entropy."""

    aim = staticmethod(bits_left)
    sorted_by = "bits"

    def figures(self, position: Position, words: list[str]) -> list[float]:
        total, splits = len(position.rows), map(position.part_sizes, words)
        return [sum(n / total * math.log2(total / n) for n in each.values()) for each in splits]


class Partitions(BestPartition):
    """The guess with the most parts."""

    aim = staticmethod(fewer_parts)
    sorted_by = "groups"

    def figures(self, position: Position, words: list[str]) -> list[float]:
        return [len(position.part_sizes(word)) for word in words]


class Estimate(Partitions):
    """What `optimal` plays without a search: `partitions`, but never a probe as the last guess."""

    def rank(self, position: Position, count: int) -> list[str]:
        if position.guesses_left != 1:
            return super().rank(position, count)
        return self.rank_among(position, np.sort(position.candidate_columns), count)
