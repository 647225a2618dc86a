"""Past games, missed dailies, and trends."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import FIRST_PUZZLE, PastAnswer
from wordle_tui.records.grades import USUAL_GAMES
from wordle_tui.records.record import OUTSIDE, Kind, Record
from wordle_tui.session.drills import card_of
from wordle_tui.session.game import why_no_review
from wordle_tui.session.grading import GradeBook
from wordle_tui.session.notices import ActionRefused, NoticeKind
from wordle_tui.session.progress import Progress, ProgressState, stored_grades
from wordle_tui.session.review import judge
from wordle_tui.session.session import Session, table_of

MOST_MISSED, MOST_JUDGED, LONGEST_TREND = 400, 100, 1000


class Missed(NamedTuple):
    day: date
    is_real: bool  # the real puzzle of that day, and not our own daily


@dataclass(frozen=True)
class HistoryState(ProgressState):
    missed: Sequence[Missed] | None = None  # while those are listed
    changes: int = 0  # goes up as a game is given its skill, or deleted


class History(Progress[HistoryState]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, HistoryState(GradeBook()))
        self._has_been_shown = False
        self.cursor = 0  # the row that the player is at
        self._read()

    def enter(self) -> None:
        self._set(book=stored_grades(self.session))
        super().enter()
        if self._has_been_shown:
            self._read()  # a review may have given a game its skill
        self._has_been_shown = True
        self._start("skills", self._find_skills())

    def missed(self) -> list[Missed]:
        """The dailies and the known real puzzles that were never begun, the latest first."""
        dealer, store = self.session.dealer, self.session.store
        count = min(MOST_MISSED, max(1, puzzle_number(dealer.today)))
        days = (dealer.today - timedelta(back) for back in range(count))
        dailies = [Missed(day, False) for day in days if dealer.daily_id(day) not in self._puzzles]
        played = {PastAnswer(r.game.deal, r.day) for r in store.records() if r.kind in OUTSIDE}
        listed = store.listed_past()
        real = {day for _, day in listed} - {day for _, day in played.intersection(listed)}
        known = [Missed(day, True) for day in real if day and FIRST_PUZZLE <= day <= dealer.today]
        return sorted(dailies + known, reverse=True)

    def list_missed(self) -> None:
        self._set(missed=self.missed())

    def list_games(self) -> None:
        self._set(missed=None)

    def delete(self, record: Record) -> None:
        """Delete a game with its grades, drills and past answer, or raise `WordleError`."""
        session = self.session
        is_still_ranked = record.kind == Kind.CHALLENGE or record.day >= session.today
        if session.leaderboard and table_of(record) and is_still_ranked:
            raise ActionRefused(NoticeKind.OTHERS_PLAY_THIS_WORD)
        self._cancel("skills")
        self._cancel("progress")
        opener, cards = record.game.guesses[:1], _cards(record)
        for other in session.store.records():
            if other.id != record.id and other.game.guesses[:1] == opener:
                cards -= _cards(other)
        try:
            session.store.delete(record, cards)
        finally:
            self._read()
            self._set(changes=self.state.changes + 1)
            if self.in_view:
                self.enter()

    def _read(self) -> None:
        records = sorted(self.session.open_records(), key=attrgetter("started"))
        self.games = [record for record in reversed(records) if _is_listed(record)]
        self._puzzles = {record.id for record in records if record.is_puzzle}
        self._puzzles.add(self.session.in_overtime)
        self._read_trends()

    def _read_trends(self) -> None:
        own = filter(_is_in_trends, self.games)
        skills = (
            each.skill for each in self.games if each.skill is not None and _is_in_trends(each)
        )
        # The oldest first.
        self.guesses = [each.game.guesses_taken for each in islice(own, LONGEST_TREND)][::-1]
        self.skills = [*islice(skills, LONGEST_TREND)][::-1]

    async def _find_skills(self) -> None:
        """Judge the games that came from a file, or were left before their review."""
        with suppress(WordleError):
            await self._judge()

    async def _judge(self) -> None:
        for at, record in enumerate(self.games[:MOST_JUDGED]):
            if at >= USUAL_GAMES and not self.session.worker.has_time_to_spare:
                return
            if _can_be_judged(record) and record.skill is None and not record.ai_played:
                review = await judge(self.session, record)
                # Reading a long record again after each game would hold up the keys.
                self.games[at] = replace(record, skill=review.skill)
                self._read_trends()
                self._set(changes=self.state.changes + 1)


def _cards(record: Record) -> set[str]:
    """The keys of the drills that may have come from this game."""
    game = record.game
    turns = range(1, len(game.guesses)) if record.is_one_board else ()
    return {card_of(game.words, game.rules, game.clues[:turn]) for turn in turns}


def _can_be_judged(record: Record) -> bool:
    return record.is_one_board and not why_no_review(record)


def _is_in_trends(record: Record) -> bool:
    return record.counts and _can_be_judged(record)


def _is_listed(record: Record) -> bool:
    """Whether the history shows a game. It hides unfinished races and untouched games."""
    return (
        record.game.over
        or record.is_puzzle
        or (bool(record.game.guesses) and record.kind != Kind.RACE)
    )
