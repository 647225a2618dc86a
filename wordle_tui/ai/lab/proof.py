"""Asking the exact search a question, and what its answer comes to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

from wordle_tui.ai.exact.progress import Goal
from wordle_tui.ai.lab.bench import checked_opening
from wordle_tui.ai.model.plan import RankedGuess
from wordle_tui.ai.model.position import Position
from wordle_tui.core.errors import WordleError

if TYPE_CHECKING:
    from wordle_tui.ai.exact.search import Search

OBJECTIVES = ("total", "worst")


@dataclass(frozen=True)
class Proof:
    """What a search has found. The fields are named as in `optimal --json`."""

    guess: str | None  # None, as are `total` and `worst`, if no play wins every game
    total: int | None
    worst: int | None
    proven: bool
    lower_bound: int | None
    candidates: int
    losses: int | None
    ranking: list[RankedGuess]
    plays: dict[str, list[str]] = field(repr=False)
    mean: float | None = None  # `total`, in which each game counts by its weight, over `weight`
    weight: int = 0  # of the candidates that are covered
    covered: int = 0  # under the real odds, only the likeliest candidates are
    risk: float | None = None  # the chance of the `losses`

    @classmethod
    def of(cls, search: "Search") -> Self:
        """The result of a search that has ended, or has been stopped."""
        impossible = search.progress.cannot_win_all
        plan = search.plan if impossible else search.settle()
        shown = None if impossible else plan
        # Beside "proven", a count of losses must be the least there can be, and a ranking whole.
        may_give_figures = search.proven or not impossible
        least_losing = plan if may_give_figures else None
        return cls(
            guess=shown.guess if shown else None,
            total=shown.total if shown else None,
            worst=shown.worst if shown else None,
            proven=search.proven or impossible,
            lower_bound=None if impossible else search.lower_bound,
            candidates=len(search.position.rows),
            losses=least_losing.losses if least_losing else None,
            ranking=search.ranking if may_give_figures else [],
            plays={word: list(each) for word, each in sorted(shown.plays.items())} if shown else {},
            mean=shown.mean if shown else None,
            weight=search.cost_model.weight,
            covered=len(search.cost_model.weights),
            risk=least_losing.risk if least_losing else None,
        )


def check_open(position: Position) -> None:
    if any(clue.solved for clue in position.clues):
        raise WordleError("These clues have already solved the game")
    if not position.guesses_left:
        limit = position.rules.max_guesses
        raise WordleError(f"These clues use up all {limit} guesses: raise --max-guesses")


def checked_goal(
    position: Position, opener: str | Iterable[str] | None, top: int, objective: str
) -> Goal:
    if objective not in OBJECTIVES:
        raise WordleError(f"The objective must be total or worst, not {objective!r}")
    if objective == "worst" and position.variant.odds.is_real:
        raise WordleError("The objective worst needs a list, as any word can be the real answer")
    if (opening := checked_opening(position, opener)) and top:
        raise WordleError("--top ranks the next guess, and --opener fixes it: give one of them")
    return Goal(opening, top, objective == "worst")
