"""Strategies that never look at a partition: by chance, or by counting letters."""

from abc import abstractmethod
from functools import lru_cache

import numpy as np

from wordle_tui.ai.patterns import Array, PatternTable
from wordle_tui.ai.position import Position
from wordle_tui.ai.strategy import RankingStrategy, Strategy


class RandomGuess(Strategy):
    """Any legal guess, whatever the clues say."""

    def choose(self, position: Position) -> str:
        """O(1); in hard mode O(nk), to find the legal guesses."""
        return position.words.guesses[
            int(position.columns[self.rng.randrange(len(position.columns))])
        ]


class Eliminate(Strategy):
    """A random candidate."""

    def choose(self, position: Position) -> str:
        """O(1), given the candidates."""
        return position.words.answers[int(position.rows[self.rng.randrange(len(position.rows))])]


class BestCandidate(RankingStrategy):
    @abstractmethod
    def scores(self, position: Position) -> Array:
        """A score for each candidate."""

    def rank(self, position: Position, count: int) -> list[str]:
        """O(mk) for one guess; ranking several adds a sort, O(m log m)."""
        scores = self.scores(position)
        best = [scores.argmax()] if count == 1 else np.argsort(-scores, kind="stable")[:count]
        return [position.words.answers[position.rows[index]] for index in best]


class Frequency(BestCandidate):
    """The candidate with the most expected greens among the candidates."""

    def scores(self, position: Position) -> Array:
        """O(mk)."""
        tiles = _tiles(position.table)[position.candidate_columns]
        scores: Array = np.bincount(tiles.ravel())[tiles].sum(axis=1)
        return scores


class Score(BestCandidate):
    """The candidate with the highest word score."""

    def scores(self, position: Position) -> Array:
        """O(m), after `word_scores`."""
        scores: Array = word_scores(position.table)[position.candidate_columns]
        return scores


@lru_cache(maxsize=4)
def word_scores(table: PatternTable) -> Array:
    """For each guess, the mean number of answers that share a tile with it. O(nk), once."""
    tiles = _tiles(table)
    counts = np.bincount(tiles[table.answer_columns].ravel(), minlength=tiles.max() + 1)
    scores: Array = counts[tiles].mean(axis=1)
    return scores


@lru_cache(maxsize=4)
def _tiles(table: PatternTable) -> Array:
    """Each guess as k numbers, one for each pair of letter and place. O(nk), once."""
    length = table.words.length
    tiles: Array = table.letters.astype(np.intp) * length + np.arange(length)
    return tiles
