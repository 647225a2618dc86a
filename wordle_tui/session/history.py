"""Past games, missed dailies, and trends."""

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import PurePath
from typing import NamedTuple

from wordle_tui.core.daily import FIRST_DAY, puzzle_number
from wordle_tui.core.letters import display, printable
from wordle_tui.core.record import Kind, Record
from wordle_tui.session.session import Session

MOST_MISSED = 400


class HistoryLine(NamedTuple):
    """One game, in words that give no unfinished one away."""

    day: date
    title: str
    outcome: str
    skill: int | None = None
    remark: str = ""
    record: Record | None = None  # None for a daily that was never begun


class History:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._records = sorted(session.store.records(), key=lambda record: record.started)
        own = [record for record in self._records if record.counts and record.game.over]
        # Oldest first. A loss counts as one guess past the limit.
        self.guesses = [len(record.game.guesses) + (not record.game.won) for record in own]
        self.skills = [record.skill for record in own if record.skill is not None]

    def games(self) -> Iterator[HistoryLine]:
        """The latest first."""
        return (self._line(record) for record in reversed(self._records) if _is_listed(record))

    def missed(self) -> Iterator[HistoryLine]:
        session, played = self._session, {record.id for record in self._records}
        for back in range(min(MOST_MISSED, max(1, (session.today - FIRST_DAY).days + 1))):
            day = session.today - timedelta(back)
            if session.daily_id(day) not in played:
                yield HistoryLine(day, f"Daily #{puzzle_number(day)}", "play" if back else "today")

    def game_of(self, line: HistoryLine) -> Record:
        return line.record or self._session.daily(line.day)

    def _line(self, record: Record) -> HistoryLine:
        game, words = record.game, record.game.words.name
        score = f"{len(game.guesses) if game.won else 'X'}/{game.rules.max_guesses}"
        outcome = f"{display(game.answer)} {score}" if game.over else "resume"
        other_list = PurePath(words).name * (words != self._session.words.name)
        remark = printable(f"{other_list[:10]} {'with AI' * record.assisted}".strip())
        return HistoryLine(
            record.day, record.title, outcome + "*" * game.rules.hard, record.skill, remark, record
        )


def _is_listed(record: Record) -> bool:
    """An unfinished race resumes from the race screen, and an untouched game is no history."""
    begun = record.is_puzzle or (bool(record.game.guesses) and record.kind != Kind.RACE)
    return record.game.over or begun
