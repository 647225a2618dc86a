"""The player's progress: grading their games in the background, and what that adds up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from wordle_tui.ai.people import AgainstPeople
from wordle_tui.records.drills import DrillSpec
from wordle_tui.records.grades import USUAL_GAMES, GameGrade, MistakeGroup
from wordle_tui.records.ratings import ratings_over_time
from wordle_tui.records.record import Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.grading import GradeBook
from wordle_tui.session.people import compare_with_people
from wordle_tui.session.session import Session

MOST_GAMES = 2000  # for the trend, and for mistakes to drill


def stored_grades(session: Session, last: int = MOST_GAMES) -> GradeBook:
    return GradeBook.of(session.open_records(), session.store.grades(), session.grading, last)


async def grade_waiting(
    session: Session, book: GradeBook, show: Callable[[GradeBook], object] = lambda book: None
) -> GradeBook:
    """Grade the games that have no grade yet, the latest first, and store each result."""
    worker, grading = session.worker, session.grading
    if not book.waiting:
        return book
    grader = await worker.run(lambda engine: engine.grader(book.favourite_openers))

    async def grade(record: Record) -> GameGrade:
        found = await worker.run(lambda _: grader.grade(record.game, grading.variant_of(record)))
        return grading.stamped(record, found)

    for at in book.waiting:
        if at < len(book.records) - USUAL_GAMES and not worker.has_time_to_spare:
            break
        session.keep_grades(book.records[at], found := await grade(book.records[at]))
        show(book := book.with_grades(at, found))
    return book


@dataclass(frozen=True)
class ProgressState(State):
    book: GradeBook
    ratings: Sequence[int] = ()  # in drills, after each answer
    people: AgainstPeople | None = None
    place: int = 0  # in `groups`

    @property
    def next_drills(self) -> DrillSpec:
        group = self.book.recent.to_drill if self.book.recent else None
        return DrillSpec.for_group(group) if group else DrillSpec()

    @property
    def groups(self) -> list[MistakeGroup]:
        return self.book.recent.costly_groups if self.book.recent else []

    @property
    def chosen(self) -> MistakeGroup | None:
        groups = self.groups
        return groups[min(self.place, len(groups) - 1)] if groups else None


P = TypeVar("P", bound=ProgressState)


class Progress(Activity[P]):
    """A tab of the progress screen. It opens with the stored grades, and works out the rest."""

    def enter(self) -> None:
        super().enter()
        self._set(ratings=ratings_over_time(self.session.store.drill_answers()))
        self._start("progress", self._work_out())

    async def _work_out(self) -> None:
        with self._alerting():
            self._set(people=await compare_with_people(self.session))
            await grade_waiting(self.session, self.state.book, lambda now: self._set(book=now))


class Coaching(Progress[ProgressState]):
    """The tabs of the stats and of the handicap."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, ProgressState(stored_grades(session)))

    def choose(self, place: int) -> None:
        self._set(place=max(0, min(len(self.state.groups) - 1, place)))
