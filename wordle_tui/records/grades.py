"""What is kept of a review, and the handicap that those grades add up to."""

import heapq
import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from wordle_tui.core.game import Clues
from wordle_tui.core.words import WordList
from wordle_tui.records.record import Record

RIGHT = 0.05  # a guess within this of the best is as good
COSTLY = 0.1  # a smaller harm is worth no lesson and no drill
SMALLEST_COST = 0.005  # a smaller one would show as 0.00
USUAL_GAMES = 30
TREND_POINTS = 8  # at most
FEWEST_GAMES = 10  # that tell anything
FEWEST_OPENINGS = 3  # that make an opener a habit
CLEAR_CHANGE = 1.65  # standard errors, which chance passes one time in ten


class Cause(StrEnum):
    OPENER = "opener"  # the first guess
    USED = "used"  # it had been the answer before
    UNLIKELY = "unlikely"  # it fitted, but was a plural, a past tense or a rare word
    IGNORED = "ignored"  # it went against a clue, and gained nothing by that
    TRAP = "trap"  # it tried one of a family such as _IGHT
    SHOULD_PROBE = "should_probe"  # it could win, where a probe was better
    SHOULD_GUESS = "should_guess"  # the other way round
    LETTERS = "letters"  # it was of the right kind, but tested the wrong letters


def harm_of(cost: float, risk: float) -> float:
    """A mistake's cost and its risk as one figure. Losing half the wins equals one wasted guess."""
    return cost + 2 * risk


class Mistake(NamedTuple):
    """What one turn cost, and why."""

    turn: int  # counted from 0
    cause: Cause
    cost: float
    risk: float
    best: str

    @property
    def harm(self) -> float:
        return harm_of(self.cost, self.risk)


class GameGrade(NamedTuple):
    par: float  # the guesses that best play expects
    mistakes: tuple[Mistake, ...]
    proven: bool  # all of it, with no estimate
    basis: str = ""  # a mark of all that they depend on, to tell when they are out of date

    @property
    def cost(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes)


class GradedGame(NamedTuple):
    record: Record
    grade: GameGrade


class GameMistake(NamedTuple):
    """A `Mistake` with the game in which it was made."""

    record: Record
    turn: int
    cause: Cause
    cost: float
    risk: float
    best: str

    @property
    def harm(self) -> float:
        return harm_of(self.cost, self.risk)

    @property
    def clues(self) -> Clues:
        """The clues that the player had then."""
        return self.record.game.clues[: self.turn]

    @property
    def guess(self) -> str:
        return self.record.game.guesses[self.turn]

    @property
    def has_won(self) -> bool:
        return self.guess == self.record.game.deal


class MistakeGroup(NamedTuple):
    """The mistakes of one cause, or of one turn."""

    source: Cause | int  # a turn is counted from 0
    cost: float
    mistakes: tuple[GameMistake, ...]  # the worst first


def mistakes_in(games: Sequence[GradedGame]) -> list[GameMistake]:
    return [GameMistake(record, *each) for record, grade in games for each in grade.mistakes]


@dataclass(frozen=True)
class Handicap:
    """What some graded games add up to. The player's mean is par + handicap + luck."""

    games: tuple[GradedGame, ...]  # the oldest first; at least one

    @property
    def mean(self) -> float:
        return statistics.fmean(record.game.guesses_taken for record, _ in self.games)

    @property
    def par(self) -> float:
        return statistics.fmean(grade.par for _, grade in self.games)

    @property
    def cost(self) -> float:
        """The handicap: the guesses a game that the player's mistakes cost."""
        return statistics.fmean(grade.cost for _, grade in self.games)

    @property
    def luck(self) -> float:
        """The guesses a game that chance added. Good luck is negative."""
        return self.mean - self.par - self.cost

    @property
    def memory(self) -> float:
        return sum((group.cost for group in self.by_cause if group.source is Cause.USED), 0.0)

    @property
    def has_enough_games(self) -> bool:
        return len(self.games) >= FEWEST_GAMES

    @property
    def is_proven(self) -> bool:
        return all(grade.proven for _, grade in self.games)

    @property
    def margin(self) -> float | None:
        """The standard error of the handicap."""
        costs = [grade.cost for _, grade in self.games]
        return statistics.stdev(costs) / math.sqrt(len(costs)) if len(costs) > 1 else None

    @cached_property
    def by_cause(self) -> list[MistakeGroup]:
        return self._grouped(lambda mistake: mistake.cause)

    @cached_property
    def by_turn(self) -> list[MistakeGroup]:
        return self._grouped(lambda mistake: mistake.turn)

    @property
    def costly_groups(self) -> list[MistakeGroup]:
        """The groups that are worth showing: first by cause, and then by turn."""
        both = [*self.by_cause, *self.by_turn]
        return [group for group in both if group.cost >= SMALLEST_COST or group.mistakes[0].risk]

    @property
    def to_drill(self) -> MistakeGroup | None:
        """The costliest cause that practice can mend. An opener is only a choice to make."""
        groups = (each for each in self.by_cause if each.source not in (Cause.OPENER, Cause.USED))
        return next((group for group in groups if group.cost >= SMALLEST_COST), None)

    @property
    def usual_opening(self) -> GameMistake | None:
        """The latest game's first turn with the usual opener, if that costs anything."""
        records = [record for record, _ in self.games]
        words = records[-1].game.words
        opener = usual_opener(records, words)
        first_turns = (each for each in reversed(mistakes_in(self.games)) if each.turn == 0)
        return next(
            (m for m in first_turns if (m.guess, m.record.game.words) == (opener, words)), None
        )

    def _grouped(self, source_of: Callable[[GameMistake], Cause | int]) -> list[MistakeGroup]:
        """The mistakes in groups, the costliest group first."""
        found: defaultdict[Cause | int, list[GameMistake]] = defaultdict(list)
        for mistake in sorted(mistakes_in(self.games), key=lambda each: -each.harm):
            found[source_of(mistake)].append(mistake)
        groups = [
            MistakeGroup(
                source, sum(each.cost for each in mistakes) / len(self.games), tuple(mistakes)
            )
            for source, mistakes in found.items()
        ]
        return sorted(groups, key=lambda group: -group.cost)


def trend(games: Sequence[GradedGame]) -> list[float]:
    """The handicap of each run of games, the oldest first. The runs are of one length."""
    size = max(FEWEST_GAMES, math.ceil(len(games) / TREND_POINTS))
    starts = range(len(games) % size, len(games), size)
    return [Handicap(tuple(games[start : start + size])).cost for start in starts]


def is_right(harm: float) -> bool:
    return round(harm, 9) <= RIGHT


def usual_opener(records: Iterable[Record], words: WordList) -> str | None:
    """The word that the player really opens with on this list: in a third of their last games."""
    own = (each for each in records if each.game.words == words and each.has_handicap)
    latest = heapq.nlargest(USUAL_GAMES, own, key=lambda record: record.started)
    for word, times in Counter(record.game.guesses[0] for record in latest).most_common(1):
        if times >= max(FEWEST_OPENINGS, len(latest) / 3):
            return word
    return None


class Change(NamedTuple):
    """The handicap of the latest games, and of as many games before them."""

    games: int
    before: float
    now: float
    margin: float  # the standard error of the difference

    @classmethod
    def of(cls, games: Sequence[GradedGame]) -> "Change | None":
        """None if there are too few games to tell."""
        size = min(USUAL_GAMES, len(games) // 2)
        if size < FEWEST_GAMES:
            return None
        before, now = Handicap(tuple(games[-2 * size : -size])), Handicap(tuple(games[-size:]))
        return cls(size, before.cost, now.cost, math.hypot(before.margin or 0, now.margin or 0))

    @property
    def is_clear(self) -> bool:
        return abs(self.now - self.before) > CLEAR_CHANGE * self.margin
