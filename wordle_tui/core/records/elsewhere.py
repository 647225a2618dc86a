"""Games that were played elsewhere: their records, their streak, and totals to start from."""

import uuid
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from wordle_tui.core.errors import WordleError
from wordle_tui.core.records.record import Kind, Record
from wordle_tui.core.rules.game import Game
from wordle_tui.core.translation import tr, tr_later

MOST_PLAYED = 100_000
NO_REPEAT = timedelta(365)  # no answer comes again so soon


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
            raise WordleError(tr("A total is a number from 0 to {most}", most=MOST_PLAYED))
        if self.won > self.played:
            raise WordleError(tr("There are more wins than games"))
        if max(self.streak, self.best, sum(self.distribution)) > self.won:
            raise WordleError(tr("That takes more wins than the {won} given", won=self.won))

    @property
    def wins_by_guesses(self) -> Counter[int]:
        return +Counter(dict(enumerate(self.distribution, start=1)))


NO_TOTALS = Totals()


def outside_record(
    game: Game, day: date | None, now: datetime, kept: Iterable[Record], corrects: str = ""
) -> Record:
    """A game that is entered again takes its own place, and so does the one that it `corrects`.

    `day` is None if the player gave none. It is then today, unless the game is already kept.
    Raises `WordleError` if another game has this day and answer.
    """
    same = next((record for record in kept if _is_the_same(record, game, day, now)), None)
    if not same:
        return Record(corrects or uuid.uuid4().hex, Kind.ELSEWHERE, game, day or now.date(), now)
    if same.game.guesses != game.guesses and same.id != corrects:
        guesses = game.words.show_as_is(*same.game.guesses)
        text = tr_later("That puzzle is kept already, as {guesses}. Delete it in the history first")
        raise WordleError(tr(text, guesses=guesses))
    if same.game.guesses == game.guesses and day is None:
        return same
    if (same.game, same.day) == (game, day):
        return same
    return Record(same.id, Kind.ELSEWHERE, game, day or same.day, same.started)


def noted_record(game: Game, day: date | None, now: datetime) -> Record:
    """Of a game from a file. Its id is the same whenever that game is read again."""
    name = f"noted:{day or ''}:{' '.join(game.guesses)}:{game.answer}"
    started = datetime.combine(day, now.timetz()) if day else now
    return Record(name, Kind.ELSEWHERE, game, started.date(), started, dated=day is not None)


def not_yet_kept(noted: Iterable[Record], kept: Iterable[Record]) -> list[Record]:
    """A game is kept if its guesses are, on its day or with none; or if its day's puzzle is."""
    days: dict[object, set[date | None]] = {}
    puzzles: set[tuple[date, str]] = set()

    def is_new(record: Record) -> bool:
        game, day = record.game, record.day if record.dated else None
        known = days.setdefault((game.guesses, game.deal), set())
        is_known = (day, game.deal) in puzzles or None in known or (day is None and bool(known))
        known.add(day)
        if day:
            puzzles.add((day, game.deal))
        return not is_known

    for record in kept:
        if record.kind == Kind.ELSEWHERE:
            is_new(record)
    return list(filter(is_new, noted))


def _is_the_same(kept: Record, game: Game, day: date | None, now: datetime) -> bool:
    if kept.kind != Kind.ELSEWHERE or kept.game.deal != game.answer:
        return False
    if not kept.dated:
        return kept.game.guesses == game.guesses
    if kept.day == (day or now.date()):
        return True
    # One of the two may have been taken for the day on which it was typed in.
    may_be_misdated = day is None or kept.day == kept.started.date()
    return may_be_misdated and kept.game.guesses == game.guesses and now - kept.started < NO_REPEAT


def outside_streaks(records: Iterable[Record], totals: Totals, today: date) -> tuple[int, int]:
    """The current and the longest run of days with a win."""
    run, longest = totals.streak, max(totals.streak, totals.best)
    last = totals.day if totals.streak else date.min
    for day, won in dict(sorted((r.day, r.game.won) for r in records)).items():
        if day < last:  # a streak that was typed in has accounted for the days before
            continue
        if (day - last).days > 1:
            run = 0
        run = run + 1 if won else 0
        longest, last = max(longest, run), day
    return (run if (today - last).days <= 1 else 0), longest
