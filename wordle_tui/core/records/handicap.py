"""Where a player's guesses go: mean = par + handicap + luck, all in guesses a game."""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordle_tui.core.records.grades import Cause, Grades, Slip
from wordle_tui.core.records.record import Record
from wordle_tui.core.rules.any_game import Clues

USUAL_GAMES = 30
TREND_POINTS = 8  # at most
FEWEST_GAMES = 10  # that tell anything


class Graded(NamedTuple):
    record: Record
    grades: Grades


class Mistake(NamedTuple):
    record: Record
    slip: Slip

    @property
    def clues(self) -> Clues:
        """Those that the player had."""
        return self.record.game.clues[: self.slip.turn]

    @property
    def guess(self) -> str:
        return self.record.game.guesses[self.slip.turn]


class Leak(NamedTuple):
    """The mistakes of one cause, or of one turn."""

    source: Cause | int  # a turn is counted from 0
    cost: float
    mistakes: tuple[Mistake, ...]  # the worst first


def mistakes_in(games: Sequence[Graded]) -> list[Mistake]:
    return [Mistake(record, slip) for record, grades in games for slip in grades.slips]


@dataclass(frozen=True)
class Handicap:
    games: tuple[Graded, ...]  # the oldest first; at least one

    @property
    def mean(self) -> float:
        return statistics.fmean(record.game.guesses_taken for record, _ in self.games)

    @property
    def par(self) -> float:
        return statistics.fmean(grades.par for _, grades in self.games)

    @property
    def cost(self) -> float:
        """The handicap itself."""
        return statistics.fmean(grades.cost for _, grades in self.games)

    @property
    def luck(self) -> float:
        """Good luck is negative."""
        return self.mean - self.par - self.cost

    @property
    def memory(self) -> float:
        return sum((leak.cost for leak in self.by_cause if leak.source is Cause.USED), 0.0)

    @property
    def is_telling(self) -> bool:
        return len(self.games) >= FEWEST_GAMES

    @property
    def is_proven(self) -> bool:
        return all(grades.proven for _, grades in self.games)

    @property
    def margin(self) -> float | None:
        """The standard error of the handicap."""
        costs = [grades.cost for _, grades in self.games]
        return statistics.stdev(costs) / math.sqrt(len(costs)) if len(costs) > 1 else None

    @cached_property
    def by_cause(self) -> list[Leak]:
        return self._leaks(lambda slip: slip.cause)

    @cached_property
    def by_turn(self) -> list[Leak]:
        return self._leaks(lambda slip: slip.turn)

    def _leaks(self, source_of: Callable[[Slip], Cause | int]) -> list[Leak]:
        """The largest first."""
        found: defaultdict[Cause | int, list[Mistake]] = defaultdict(list)
        for mistake in sorted(mistakes_in(self.games), key=lambda each: -each.slip.harm):
            found[source_of(mistake.slip)].append(mistake)
        leaks = [
            Leak(source, sum(slip.cost for _, slip in mistakes) / len(self.games), tuple(mistakes))
            for source, mistakes in found.items()
        ]
        return sorted(leaks, key=lambda leak: -leak.cost)


def trend(games: Sequence[Graded]) -> list[float]:
    """The handicap of each run of games, the oldest first. The runs are of one length."""
    size = max(FEWEST_GAMES, math.ceil(len(games) / TREND_POINTS))
    starts = range(len(games) % size, len(games), size)
    return [Handicap(tuple(games[start : start + size])).cost for start in starts]
