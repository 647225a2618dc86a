"""What an exact search counts in a position."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import isqrt

LONGEST_MEAN = 64  # guesses; no best play comes near it
MOST_COST = 1 << 58  # so that sums of costs fit the kernel's 64 bits
MOST_FOR_WINS_FIRST = isqrt(MOST_COST // LONGEST_MEAN)  # weight


@dataclass(frozen=True)
class Stakes:
    """A cost is the total of guesses, plus `loss` for each lost game, each by its word's weight."""

    weights: Mapping[str, int]  # of the words that are covered, the heaviest first
    given_loss: int | None = None  # None if wins are to come first

    @cached_property
    def weight(self) -> int:
        return sum(self.weights.values())

    @property
    def beyond_totals(self) -> int:
        """More than any total of guesses."""
        return max(1 << 30, LONGEST_MEAN * self.weight)

    @property
    def loss(self) -> int:
        """For the kernel. With very large weights it cannot be so large that wins come first."""
        return min(self.given_loss or self.beyond_totals, MOST_COST // self.weight)

    @property
    def wins_come_first(self) -> bool:
        return self.loss >= self.beyond_totals

    @property
    def are_too_heavy(self) -> bool:
        """Whether wins should come first, but the kernel's numbers have no room for that."""
        return self.given_loss is None and not self.wins_come_first
