"""A trained network as a strategy."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from wordle_tui.ai.model.patterns import Array, ListArrays
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.rl.network import Encoder, Weights, feature_weights, progress
from wordle_tui.ai.strategies.base import Strategy
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import display

SHIPPED = Path(__file__).parent / "weights"

# Scores are summed as whole numbers of this many to the unit. That is far coarser than the
# rounding in a float64 product, so the choice does not depend on threads or machine.
SCALE = 4096


class Agent(Strategy):
    """Plays the legal word that the network scores highest. No other rule touches its choice."""

    deterministic = True
    sorted_by = "score"

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def choose(self, position: Position) -> str:
        return position.words.guesses[int(position.columns[self.scores(position).argmax()])]

    def rank(self, position: Position, count: int) -> list[str]:
        best = np.argsort(-self.scores(position), kind="stable")[:count]
        return [position.words.guesses[column] for column in position.columns[best]]

    def figures(self, position: Position, words: list[str]) -> list[float]:
        scores = dict(zip(position.legal_guesses, self.scores(position).tolist(), strict=True))
        return [scores[word] / SCALE for word in words]

    def scores(self, position: Position) -> Array:
        """For each legal guess, its features' weights, plus the bonus for a candidate. O(nk)."""
        encoder = _encoder(position.arrays, self.weights.length, self.weights.alphabet)
        weights, bonus = feature_weights(
            self.weights.layers,
            encoder.frequencies(position).reshape(-1, encoder.slots),
            progress(np.array([position.guesses_left]), np.array([len(position.rows)]))[0],
        )
        whole = np.append(np.rint(weights * SCALE), 0).astype(np.int64)
        scores: Array = whole[encoder.features].sum(axis=0)
        scores[position.candidate_columns] += round(bonus * SCALE)
        legal: Array = scores[position.columns]
        return legal


@lru_cache(maxsize=4)
def _encoder(arrays: ListArrays, length: int, alphabet: str) -> Encoder:
    if arrays.words.length != length:
        raise WordleError(f"These weights are for {length} letters, not {arrays.words.length}")
    if unknown := sorted(set(arrays.words.alphabet) - set(alphabet)):
        letters = display(" ".join(unknown[:5]))
        raise WordleError(f"These weights are for another alphabet, without {letters}")
    return Encoder(arrays, alphabet)


def _load(path: Path) -> Weights:
    weights = Weights.load(path)
    if not weights.is_word_network():
        raise WordleError(f"{path} is damaged, or holds no network that chooses words")
    return weights


class PPO(Agent):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__(_load(path or SHIPPED / "ppo.npz"))


class A2C(Agent):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__(_load(path or SHIPPED / "a2c.npz"))
