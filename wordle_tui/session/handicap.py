"""The handicap: grading the player's games in the background, and looking through the result."""

from collections.abc import Callable
from dataclasses import dataclass

from wordle_tui.ai.people import AgainstPeople
from wordle_tui.records.grades import USUAL_GAMES, GameGrade, MistakeGroup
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
class HandicapState(State):
    book: GradeBook
    place: int = 0  # in `groups`
    people: AgainstPeople | None = None

    @property
    def groups(self) -> list[MistakeGroup]:
        return self.book.recent.costly_groups if self.book.recent else []

    @property
    def chosen(self) -> MistakeGroup | None:
        groups = self.groups
        return groups[min(self.place, len(groups) - 1)] if groups else None


class Coaching(Activity[HandicapState]):
    """The handicap's screen. It opens with the stored grades, and grades the other games."""

    def __init__(self, session: Session, last: int = MOST_GAMES) -> None:
        super().__init__(session, HandicapState(stored_grades(session, last)))

    def enter(self) -> None:
        super().enter()
        self._start("grades", self._grade())

    def choose(self, place: int) -> None:
        self._set(place=max(0, min(len(self.state.groups) - 1, place)))

    async def _grade(self) -> None:
        with self._alerting():
            await grade_waiting(self.session, self.state.book, lambda now: self._set(book=now))


class Statistics(Coaching):
    """The stats screen: the recent handicap, and how the player does against people."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, USUAL_GAMES)

    def enter(self) -> None:
        self._start("people", self._compare())
        super().enter()

    async def _compare(self) -> None:
        with self._alerting():
            self._set(people=await compare_with_people(self.session))
