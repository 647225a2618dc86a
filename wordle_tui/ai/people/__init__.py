"""A model of how people play. docs/people.md explains it, and gives its accuracy.

traits    what a person notices about each word, such as how common it is
player    the chance of each guess in a position, from the fitted numbers in `weights.json`
strategy  the three levels as strategies
forecast  how people would do on one word

This module has the results, and does not import NumPy.
"""

import math
import statistics
from typing import NamedTuple

LEVELS = ("beginner", "human", "expert")


class Forecast(NamedTuple):
    """How people would do on one word."""

    shares: tuple[float, ...]  # who win in 1, 2, ... guesses; and last, who lose
    is_checked: bool  # against real people, on this list and under these rules

    @property
    def mean(self) -> float:
        """The mean number of guesses. A loss counts as one guess past the limit."""
        return sum(guesses * share for guesses, share in enumerate(self.shares, start=1))

    def beaten(self, guesses: int) -> float:
        """The share who need more guesses than this, and half of those who need as many."""
        return sum(self.shares[guesses:]) + self.shares[guesses - 1] / 2


class AgainstPeople(NamedTuple):
    """A player's games beside what people would take on the same words."""

    own: tuple[int, ...]  # the guesses of each game
    people: tuple[float, ...]
    is_checked: bool

    @property
    def difference(self) -> float:
        """The guesses a game that the player takes more than people. Negative is better."""
        return statistics.fmean(self.own) - statistics.fmean(self.people)

    @property
    def margin(self) -> float | None:
        """The standard error of the difference. One game has none."""
        each = [own - people for own, people in zip(self.own, self.people, strict=True)]
        return statistics.stdev(each) / math.sqrt(len(each)) if len(each) > 1 else None
