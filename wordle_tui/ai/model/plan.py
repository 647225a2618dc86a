"""A complete way to play on from a position, and how its cost is counted."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import isqrt

from wordle_tui.core.game import Plays

LONGEST_MEAN = 64  # guesses; no best play comes near it
MOST_COST = 1 << 58  # so that sums of costs fit the kernel's 64 bits
MOST_FOR_WINS_FIRST = isqrt(MOST_COST // LONGEST_MEAN)  # weight
Opening = tuple[str, ...]  # played whatever the clues, unless one of its words wins


@dataclass(frozen=True)
class CostModel:
    """A cost is the total of guesses, plus `loss` for each lost game, each by its word's weight."""

    weights: Mapping[str, int]  # of the words that are covered, the heaviest first
    given_loss: int | None = None  # None if wins are to come first

    @cached_property
    def weight(self) -> int:
        return sum(self.weights.values())

    @property
    def beyond_totals(self) -> int:
        """A number that is greater than any total of guesses."""
        return max(1 << 30, LONGEST_MEAN * self.weight)

    @property
    def loss(self) -> int:
        """What the kernel adds for a loss. Under huge weights, too little to put wins first."""
        return min(self.given_loss or self.beyond_totals, MOST_COST // self.weight)

    @property
    def wins_come_first(self) -> bool:
        return self.loss >= self.beyond_totals

    @property
    def are_too_heavy(self) -> bool:
        """Whether wins should come first, but the kernel's numbers have no room for that."""
        return self.given_loss is None and not self.wins_come_first


@dataclass(frozen=True)
class RankedGuess:
    """A next guess, by the best plan that begins with it."""

    word: str
    total: int
    losses: int


@dataclass(frozen=True)
class Plan:
    """A strategy's game for each candidate of a position that the cost model covers."""

    plays: Plays
    guesses_left: int
    cost_model: CostModel
    proven: bool = False  # that no plan costs less

    @property
    def guess(self) -> str:
        return next(iter(self.plays.values()))[0]

    @cached_property
    def distribution(self) -> Counter[int]:
        """The number of games of each length."""
        return Counter(map(len, self.plays.values()))

    @cached_property
    def _weight_by_length(self) -> Counter[int]:
        weights, by_length = self.cost_model.weights, Counter[int]()
        if self.cost_model.weight == len(weights):
            return self.distribution
        for answer, guesses in self.plays.items():
            by_length[len(guesses)] += weights[answer]
        return by_length

    @property
    def total(self) -> int:
        """The weighted sum of all guesses.

        Lost games are played on until the word is found. O(m).
        """
        return sum(length * weight for length, weight in self._weight_by_length.items())

    @property
    def mean(self) -> float:
        return self.total / self.cost_model.weight

    @property
    def lost(self) -> int:
        """The weight of the `losses`."""
        by_length = self._weight_by_length
        return sum(weight for length, weight in by_length.items() if length > self.guesses_left)

    @property
    def risk(self) -> float:
        return self.lost / self.cost_model.weight

    @property
    def losses(self) -> int:
        return sum(
            games for length, games in self.distribution.items() if length > self.guesses_left
        )

    @property
    def worst(self) -> int:
        return max(self.distribution)

    @property
    def cost(self) -> int:
        """The total, plus the price of the losses. Past the limit, only the total counts."""
        return self.total + self.cost_model.loss * self.lost if self.guesses_left else self.total

    def opens_with(self, opening: Opening) -> bool:
        if len(opening) < 2:  # every game has the same first guess
            return opening in ((), (self.guess,))
        return all(
            tuple(each[: len(opening)]) == opening[: len(each)] for each in self.plays.values()
        )

    def opens_with_probe(self, words: frozenset[str]) -> bool:
        """Whether its first guess is one of `words`, and no candidate."""
        return self.guess in words and self.guess not in self.plays
