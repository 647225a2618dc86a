"""Reading out the player's record, and a server's other players. None of it touches the game."""

import sys
from collections.abc import Callable, Sequence

from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr
from wordle_tui.messages import handicap
from wordle_tui.messages.blocks import spoken_lines
from wordle_tui.messages.friends import say_seat, standing_row, standings_remark
from wordle_tui.messages.games import history_row
from wordle_tui.messages.handicap import handicap_report
from wordle_tui.messages.stats import stats_report
from wordle_tui.records.grades import USUAL_GAMES
from wordle_tui.records.record import Record
from wordle_tui.session.friends import seats_at, standings
from wordle_tui.session.grading import GradeBook
from wordle_tui.session.handicap import grade_waiting, stored_grades
from wordle_tui.session.session import Session

LINES_LISTED = 10


class Reports:
    """`choices` is the rest of a command's line."""

    def __init__(self, session: Session, say: Callable[..., None]) -> None:
        self._session, self._say = session, say

    async def handicap(self) -> None:
        recent = (await self._recent_report()).recent
        self._say(*spoken_lines(handicap_report(recent, stored_grades(self._session))))
        if recent:
            self._say(tr("/drill and a cause's number drills it."))

    async def stats(self) -> None:
        self._say(*spoken_lines(stats_report(self._session.stats(), await self._recent_report())))

    def history(self, records: Sequence[Record], choices: str) -> None:
        count = _how_many(choices)
        if not records:
            self._say(tr("No games yet."))
        for at, record in enumerate(records[:count], start=1):
            self._say(f"{at}. {history_row(record, self._session.words.name).spoken}")
        self._say_how_many_more(len(records) - count, "/history all")

    def table(self, record: Record, choices: str) -> None:
        seats, count = seats_at(self._session, record), _how_many(choices)
        if not seats:
            self._say(tr("Nobody else is at this word."))
        self._say(*(say_seat(seat, record.game.words) for seat in seats[:count]))
        self._say_how_many_more(len(seats) - count, "/table all")

    def ranks(self, choices: str) -> None:
        if not self._session.leaderboard:
            raise WordleError(tr("Only a server has a leaderboard"))
        chosen = set(choices.lower().split())
        if not chosen <= {"today", "week", "all"}:
            raise WordleError(tr("The choices are {choices}", choices="today, week, all"))
        shown, count = standings(self._session, weekly="week" in chosen), _how_many(choices)
        places = [at for at in range(len(shown.rows)) if at < count or at == shown.own]
        self._say(*(standing_row(at + 1, shown.rows[at]).spoken for at in places))
        command = "/ranks week all" if shown.weekly else "/ranks all"
        self._say_how_many_more(len(shown.rows) - len(places), command)
        self._say(standings_remark(shown, self._session))

    async def _recent_report(self) -> GradeBook:
        book = stored_grades(self._session, USUAL_GAMES)
        if book.waiting:
            self._say(handicap.nothing_yet(book))
        return await grade_waiting(self._session, book)

    def _say_how_many_more(self, more: int, command: str) -> None:
        if more > 0:
            self._say(tr("And {count} more: {command} lists them.", count=more, command=command))


def _how_many(choices: str) -> int:
    return sys.maxsize if "all" in choices.lower().split() else LINES_LISTED
