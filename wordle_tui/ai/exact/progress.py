"""What a search is asked, and how far it has come. That can be saved, so that a proof resumes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_tui.ai.model.plan import Opening
from wordle_tui.core.game import Plays


@dataclass(frozen=True)
class Goal:
    opening: Opening = ()
    top: int = 0  # how many of the best next guesses to rank
    least_worst: bool = False  # whether the longest game counts before the total


class Contestant(NamedTuple):
    cost: int
    rank: int  # its place by promise
    total: int
    losses: int


@dataclass
class Progress:
    limit: int = 0  # the guesses within which a plan must win; no plan always wins in fewer
    best: Plays = field(default_factory=dict)  # the best plan so far
    best_rank: int = -1  # its first guess's rank, to settle ties
    trials: list[tuple[str, int]] = field(default_factory=list)  # narrow searches: guess, cost
    solved: dict[str, list[str]] = field(default_factory=dict)  # a fixed opening's finished parts
    checked: int = 0  # so many guesses, in the proof's order, cannot beat `best` or `leaders`
    leaders: list[Contestant] = field(default_factory=list)  # of a ranking
    cannot_win_all: bool = False  # proven
    is_rounded: bool = False  # it is a search with smaller weights, so that wins come first

    def __post_init__(self) -> None:
        self.leaders = [Contestant(*each) for each in self.leaders]  # saved ones come as lists
