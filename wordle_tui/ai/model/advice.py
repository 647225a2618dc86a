"""A strategy's best guesses, with their figures, and how much it claims for them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from wordle_tui.ai.model.plan import Plan
from wordle_tui.ai.model.position import Position
from wordle_tui.core.matcher import GREEN


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected_left: float  # candidates afterwards, on average; none, if the guess wins
    worst_case: int
    win_chance: float


class Claim(Enum):
    """What a strategy says of its first suggestion being the best move there is."""

    NONE = auto()  # it follows a rule of its own
    ESTIMATE = auto()
    PROVEN = auto()


@dataclass(frozen=True)
class Advice:
    position: Position
    suggestions: tuple[Suggestion, ...]
    claim: Claim = Claim.NONE
    plan: Plan | None = None  # it begins with the first suggestion
    can_sharpen: bool = False
    obstacle: str = ""  # why it could not be sharpened after all

    @property
    def claims(self) -> bool:
        return self.claim is not Claim.NONE

    @property
    def proven(self) -> bool:
        return self.claim is Claim.PROVEN


def rate(position: Position, guess: str) -> Suggestion:
    sizes, total = position.part_sizes(guess), len(position.rows)
    wins = sizes.pop(GREEN * len(guess), 0)
    expected = sum(size * size for size in sizes.values()) / total
    return Suggestion(guess, expected, max(sizes.values(), default=0), wins / total)


def rate_all(position: Position, guesses: Iterable[str]) -> tuple[Suggestion, ...]:
    return tuple(rate(position, guess) for guess in guesses)
