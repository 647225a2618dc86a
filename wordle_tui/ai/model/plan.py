"""A whole way of playing on from a position."""

from dataclasses import dataclass
from functools import cached_property

from wordle_tui.core.tree import Plays


@dataclass(frozen=True)
class Plan:
    """A strategy's game for every candidate of a position."""

    plays: Plays
    guesses_left: int

    @property
    def guess(self) -> str:
        return next(iter(self.plays.values()))[0]

    @cached_property
    def total(self) -> int:
        """Lost games are played on until the word is found. O(m)."""
        return sum(map(len, self.plays.values()))

    @cached_property
    def losses(self) -> int:
        return sum(len(guesses) > self.guesses_left for guesses in self.plays.values())

    @property
    def cost(self) -> tuple[int, int]:
        """Plans compare by wins first, then by guesses."""
        return self.losses, self.total

    def opens_with_probe(self, words: frozenset[str]) -> bool:
        """Whether its first guess is one of `words`, and no candidate."""
        return self.guess in words and self.guess not in self.plays
