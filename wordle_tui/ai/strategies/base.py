"""What a strategy is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from wordle_tui.ai.model.advice import Advice, rate_all
from wordle_tui.ai.model.position import Position

Listener = Callable[[Advice], object]


def ignore(advice: Advice) -> None:
    pass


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

    # The rest is not public: a user's strategy is asked only to `choose` and `rank`.

    def advise(self, position: Position, count: int, early: Listener = ignore) -> Advice:
        """The advice that needs no search. `early` may hear a part of it sooner."""
        return Advice(position, rate_all(position, self.rank(position, count)))

    def sharpen(self, advice: Advice, improved: Listener = ignore) -> Advice:
        """Better advice, after a search. `improved` hears each step on the way."""
        return advice

    def would_search(self, position: Position, first: str | None = None) -> bool:
        """Whether playing on from here, perhaps with `first`, calls for the exact search."""
        return False


class RankingStrategy(Strategy):
    """A strategy that puts guesses in order and plays the first."""

    deterministic = True

    @abstractmethod
    def rank(self, position: Position, count: int) -> list[str]: ...

    def choose(self, position: Position) -> str:
        if len(position.rows) == 1:
            return position.candidates[0]
        return self.rank(position, 1)[0]
