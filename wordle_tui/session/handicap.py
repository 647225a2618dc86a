"""The handicap: grading the player's games in the background, and looking through the result."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from operator import attrgetter
from typing import TYPE_CHECKING, Self

from wordle_tui.records.grades import USUAL_GAMES, GameGrade, GradedGame, Handicap, MistakeGroup
from wordle_tui.records.record import Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.grading import GradingConfig
from wordle_tui.session.session import Session

if TYPE_CHECKING:
    from wordle_tui.ai.coach.marking import Grader_


MOST_GAMES = 2000  # for the trend, and for mistakes to drill
SMALLEST_LEAK = 0.005  # it would show as 0.00


@dataclass(frozen=True)
class GradeBook:
    records: tuple[Record, ...] = ()  # the oldest first
    grades: tuple[GameGrade | None, ...] = ()  # of each; None while it waits

    @classmethod
    def of(
        cls,
        records: Iterable[Record],
        stored: Mapping[str, GameGrade],
        grading: GradingConfig,
        last: int,
    ) -> Self:
        """Of the `last` games that count. Grades that are out of date are left out."""
        latest = sorted(records, key=attrgetter("started"))[::-1]
        chosen = [*islice((record for record in latest if record.has_handicap), last)][::-1]
        grades = (stored.get(record.id) for record in chosen)
        current = (
            each if each and each.basis == grading.basis(record) else None
            for record, each in zip(chosen, grades, strict=True)
        )
        return cls(tuple(chosen), tuple(current))

    @property
    def waiting(self) -> list[int]:
        """The places of the games with no grades, the latest first."""
        return [at for at, grades in enumerate(self.grades) if grades is None][::-1]

    def graded(self) -> tuple[GradedGame, ...]:
        pairs = zip(self.records, self.grades, strict=True)
        return tuple(GradedGame(record, grades) for record, grades in pairs if grades)

    @cached_property
    def recent(self) -> Handicap | None:
        games = GradeBook(self.records[-USUAL_GAMES:], self.grades[-USUAL_GAMES:]).graded()
        return Handicap(games) if games else None

    def with_grades(self, at: int, grades: GameGrade) -> "GradeBook":
        return GradeBook(self.records, (*self.grades[:at], grades, *self.grades[at + 1 :]))


def stored_grades(session: Session, last: int = MOST_GAMES) -> GradeBook:
    return GradeBook.of(session.open_records(), session.store.grades(), session.grading, last)


async def complete(
    session: Session, report: GradeBook, show: Callable[[GradeBook], object] = lambda report: None
) -> GradeBook:
    """Grades the games that wait, the latest first, and stores each one's grades."""
    worker, grading = session.worker, session.grading
    if not report.waiting:
        return report
    marker = await worker.run(partial(_marker, session, report))

    def grade(record: Record) -> GameGrade:
        return grading.stamped(record, marker.grades(record.game, grading.variant_of(record)))

    for at in report.waiting:
        if at < len(report.records) - USUAL_GAMES and not worker.has_time_to_spare:
            break
        grades = await worker.run(partial(grade, record := report.records[at]))
        session.keep_grades(record, grades)
        show(report := report.with_grades(at, grades))
    return report


def _marker(session: Session, report: GradeBook) -> "Grader_":
    from wordle_tui.ai.coach.marking import Grader_, favourite_openers

    openers = favourite_openers(record.game for record in report.records)
    return Grader_(session.worker.prover, openers)


@dataclass(frozen=True)
class HandicapState(State):
    report: GradeBook
    place: int = 0  # in `leaks`

    @property
    def leaks(self) -> list[MistakeGroup]:
        """By cause, and then by turn."""
        recent = self.report.recent
        both = [*recent.by_cause, *recent.by_turn] if recent else []
        return [leak for leak in both if leak.cost >= SMALLEST_LEAK or leak.mistakes[0].slip.risk]

    @property
    def chosen(self) -> MistakeGroup | None:
        leaks = self.leaks
        return leaks[min(self.place, len(leaks) - 1)] if leaks else None


class Coaching(Activity[HandicapState]):
    """It opens with the stored grades, and works out the others while it is in view."""

    def __init__(self, session: Session, last: int = MOST_GAMES) -> None:
        super().__init__(session, HandicapState(stored_grades(session, last)))

    def enter(self) -> None:
        super().enter()
        self._start("grades", self._grade())

    def choose(self, place: int) -> None:
        self._set(place=max(0, min(len(self.state.leaks) - 1, place)))

    async def _grade(self) -> None:
        with self._alerting():
            await complete(self.session, self.state.report, lambda now: self._set(report=now))
