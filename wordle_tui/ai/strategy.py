"""What a strategy is."""

from abc import ABC, abstractmethod
from random import Random

from wordle_tui.ai.position import Position


class Strategy(ABC):
    """Chooses guesses. Subclasses define `choose`; the rest is optional."""

    #: Set this if equal positions always get equal guesses: `bench` then asks once for each.
    deterministic = False

    uses_matrix = False

    #: The source of all chance, so that `--seed` can repeat a run.
    rng = Random()

    @abstractmethod
    def choose(self, position: Position) -> str:
        """The word to play."""

    def rank(self, position: Position, count: int) -> list[str]:
        """Up to `count` guesses for the hint panel, best first."""
        return [self.choose(position)]


class RankingStrategy(Strategy):
    """A strategy that puts guesses in order and plays the first."""

    deterministic = True

    @abstractmethod
    def rank(self, position: Position, count: int) -> list[str]: ...

    def choose(self, position: Position) -> str:
        if len(position.rows) == 1:
            return position.candidates[0]
        return self.rank(position, 1)[0]
