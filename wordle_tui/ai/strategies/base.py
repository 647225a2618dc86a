"""What a strategy is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from wordle_tui.ai.model.advice import Advice, rate_all
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.worth import estimate

Listener = Callable[[Advice], object]


def ignore(advice: Advice) -> None:
    pass


class Strategy(ABC):
    """Chooses guesses. Subclasses define `choose`; the rest is optional."""

    #: Set this if equal positions always get equal guesses: `bench` then asks once for each.
    deterministic = False

    uses_matrix = False
    sorted_by = ""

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
        plain = position.without_odds()
        words = self.rank(plain, count)
        suggestions, figures = (
            rate_all(position, estimate(position, words)),
            self.figures(plain, words),
        )
        return Advice(position, suggestions, sorted_by=self.sorted_by, figures=tuple(figures))

    def figures(self, position: Position, words: list[str]) -> list[float]:
        """What `rank` goes by, for a person to see. `sorted_by` names it."""
        return []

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
