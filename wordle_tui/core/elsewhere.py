"""Games that were played elsewhere: their records, their streak, and totals to start from."""

import uuid
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import Game
from wordle_tui.core.record import Kind, Record

MOST_PLAYED = 100_000


@dataclass(frozen=True)
class Totals:
    """The games before those that are kept here, as the other game's statistics give them."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best: int = 0
    distribution: tuple[int, ...] = (0,) * 6  # of the wins, as far as it is known
    day: date = date.min  # on which they were typed in

    def __post_init__(self) -> None:
        numbers = (self.played, self.won, self.streak, self.best, *self.distribution)
        if not all(type(number) is int and 0 <= number <= MOST_PLAYED for number in numbers):
            raise WordleError(f"A total is a number from 0 to {MOST_PLAYED:,}")
        if self.won > self.played:
            raise WordleError("There are more wins than games")
        if max(self.streak, self.best, sum(self.distribution)) > self.won:
            raise WordleError(f"That takes more wins than the {self.won:,} given")

    @property
    def wins_by_guesses(self) -> Counter[int]:
        return +Counter(dict(enumerate(self.distribution, start=1)))


NO_TOTALS = Totals()


def outside_record(
    game: Game, day: date, now: datetime, kept: Iterable[Record], corrects: str = ""
) -> Record:
    """A puzzle that is entered again takes its own place, and so does one that is corrected."""
    puzzle = Kind.ELSEWHERE, day, game.answer
    same = next((r for r in kept if (r.kind, r.day, r.game.deal) == puzzle), None)
    if same and same.game == game:
        return same
    return Record(same.id if same else corrects or uuid.uuid4().hex, Kind.ELSEWHERE, game, day, now)


def outside_streaks(records: Iterable[Record], totals: Totals, today: date) -> tuple[int, int]:
    """The current and the longest run of days with a win."""
    run, longest = totals.streak, max(totals.streak, totals.best)
    last = totals.day if totals.streak else date.min
    for day, won in dict(sorted((r.day, r.game.won) for r in records)).items():
        if day >= last:  # a streak that was typed in has accounted for the days before
            run = (run * ((day - last).days <= 1) + 1) * won
            longest, last = max(longest, run), day
    return run * ((today - last).days <= 1), longest
