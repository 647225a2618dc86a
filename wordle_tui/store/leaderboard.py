"""What a server's players share: their names, the leaderboard, and each word's table of players."""

import re
import sqlite3
import unicodedata
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from wordle_tui.core.errors import WordleError
from wordle_tui.core.game import AnyGame
from wordle_tui.core.translation import tr, trn
from wordle_tui.records.record import Record
from wordle_tui.store.database import Unusable, connect, explained, transaction
from wordle_tui.store.writer import MOMENT, BackgroundWriter

LONGEST_NAME = 16
# What Unicode calls default ignorable, less what `isprintable` refuses; and the blank symbols.
INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U0001d159\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that look like Latin ones, in one case or the other.
LOOK_ALIKES = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχ", "abekmhopctyxsijabezhikmnoptyx")
SEAT_MIGRATIONS = [
    [
        """CREATE TABLE seats (
            word TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, guesses TEXT NOT NULL,
            patterns TEXT NOT NULL, result TEXT NOT NULL, helped INTEGER NOT NULL,
            day TEXT NOT NULL, PRIMARY KEY (word, player))"""
    ]
]
SEATS = """SELECT name, guesses, patterns, result, helped, player IS ? FROM seats
           WHERE word = ? ORDER BY rowid DESC LIMIT ?"""
SIT = """INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (word, player) DO UPDATE
         SET (name, guesses, patterns, result, helped, day) = (excluded.name, excluded.guesses,
             excluded.patterns, excluded.result, excluded.helped, excluded.day)"""
SEATS_SHOWN, SEAT_DAYS_KEPT = 200, 30
MIGRATIONS = [
    [
        "CREATE TABLE names (player TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT UNIQUE)",
        """CREATE TABLE results (
            player TEXT NOT NULL, list TEXT NOT NULL, day TEXT NOT NULL, guesses INTEGER,
            hard INTEGER NOT NULL, streak INTEGER NOT NULL, PRIMARY KEY (list, day, player))""",
    ]
]
SHOWN = 100
WEEK = 7
DAYS_KEPT = WEEK + 3  # enough for every time zone


def checked_name(text: str) -> str:
    """A player's name as it will be shown. Raises `WordleError` if it is not allowed."""
    name = unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise WordleError(
            trn(
                "A name has up to {count} plain character",
                "A name has up to {count} plain characters",
                LONGEST_NAME,
            )
        )
    if text.strip() and (not name or unicodedata.category(name[0]).startswith("M")):
        raise WordleError(tr("A name must begin with something visible"))
    return name


def comparable_form(name: str) -> str:
    """A key that is equal for names that look the same, or differ only in case."""
    folded = unicodedata.normalize("NFKD", INVISIBLE.sub("", name)).casefold()
    return " ".join(unicodedata.normalize("NFD", folded).translate(LOOK_ALIKES).split())


class Seat(NamedTuple):
    name: str
    guesses: str  # with spaces between them, as the patterns have
    patterns: str
    result: str  # the number of guesses, "X", or nothing yet
    helped: bool
    is_you: bool


class Tables:
    """Who is playing each word, as one player sees it. Reading never waits for a writer."""

    def __init__(self, path: Path, player: str | None) -> None:
        self._path, self._player = path, player
        self._reader: sqlite3.Connection | None = None
        self._db: sqlite3.Connection | None = None  # only the writer's thread touches it
        self._unwritten: list[tuple[str, Sequence[object]]] = []
        self._writer = BackgroundWriter(self._write_all, last=self._close_writer, name="tables")
        self._seen: dict[str, tuple[Seat, ...]] = {}
        self._seen_at: tuple[str, int] | None = None

    def close(self) -> None:
        self._writer.close(wait=bool(self._unwritten))
        if self._reader:
            self._reader.close()

    def sit(self, word: str, name: str, game: AnyGame, helped: bool, today: date) -> None:
        """Show the player's game to the others. `word` is the puzzle's name, not its answer."""
        result = ""
        if game.over:
            result = str(len(game.guesses)) if game.won else "X"
        patterns = " ".join(clue.pattern for clue in game.clues)
        guesses = " ".join(game.guesses)
        self._write(SIT, [word, self._player, name, guesses, patterns, result, helped, str(today)])
        if game.over:
            self._write("DELETE FROM seats WHERE day < ?", [str(today - timedelta(SEAT_DAYS_KEPT))])

    def rename(self, name: str) -> None:
        """Change the player's name at every table. An empty name removes them."""
        self._write("UPDATE seats SET name = ? WHERE player = ?", [name, self._player])
        self._write("DELETE FROM seats WHERE name = ''", [])

    def seats(self, word: str) -> tuple[Seat, ...]:
        """The players at a word, the latest first. If reading fails, those seen last time."""
        with suppress(sqlite3.Error, OSError, Unusable):
            if self._reader or self._path.exists():
                self._reader = db = self._reader or connect(self._path, SEAT_MIGRATIONS, 0)
                moment = word, db.execute("PRAGMA data_version").fetchone()[0]
                if moment != self._seen_at:
                    rows = db.execute(SEATS, [self._player, word, SEATS_SHOWN])
                    self._seen, self._seen_at = {word: tuple(map(Seat._make, rows))}, moment
        return self._seen.get(word, ())

    def _write(self, statement: str, values: Sequence[object]) -> None:
        self._unwritten.append((statement, values))
        self._writer.send(patience=0)

    def _write_all(self) -> None:
        if not self._db:
            db = connect(self._path, SEAT_MIGRATIONS, MOMENT)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            self._db = db
        while self._unwritten:
            self._db.execute(*self._unwritten[0])
            del self._unwritten[0]

    def _close_writer(self) -> None:
        if self._db:
            self._db.close()


class Standing(NamedTuple):
    name: str
    guesses: int | None  # None for a loss
    hard: bool
    streak: int
    is_you: bool

    @property
    def score(self) -> str:
        return f"{self.guesses or 'X'}{'*' if self.hard else ''}"


class WeekStanding(NamedTuple):
    name: str
    points: int
    played: int
    won: int
    is_you: bool


class Leaderboard:
    """The leaderboard, as one player sees it. Only players with a name are shown."""

    def __init__(self, path: Path, list_id: str, player: str | None) -> None:
        self.path, self.list_id = path, list_id
        self.player = player  # None for a guest, who can only look
        self._unposted: list[tuple[Record, int]] = []
        self._writer = BackgroundWriter(self._post_all, name="leaderboard")
        self.tables = Tables(path.with_name("tables.sqlite3"), player)

    def close(self) -> None:
        self._writer.close(wait=bool(self._unposted))
        self.tables.close()

    def set_name(self, text: str) -> str:
        """Take this name, and return it as it will be shown. An empty one leaves the tables."""
        name = checked_name(text)
        with explained(tr("Not saved")), self._connection() as db, transaction(db):
            db.execute("DELETE FROM names WHERE player = ?", [self.player])
            if name:
                # The stored forms are not used, as older rows made them by a looser rule.
                taken = {
                    comparable_form(other) for (other,) in db.execute("SELECT name FROM names")
                }
                if comparable_form(name) in taken:
                    raise WordleError(tr("That name is taken"))
                db.execute(
                    "INSERT INTO names VALUES (?, ?, ?)", [self.player, name, comparable_form(name)]
                )
        self.tables.rename(name)
        return name

    def post(self, daily: Record, streak: int) -> None:
        self._unposted.append((daily, streak))
        self._writer.send()

    def standings(self, day: date) -> list[Standing]:
        query = """SELECT name, guesses, hard, streak, player IS ? FROM results JOIN names
                   USING (player) WHERE list = ? AND day = ?
                   ORDER BY guesses IS NULL, guesses, streak DESC, folded LIMIT ?"""
        with explained(tr("No leaderboard just now")), self._connection() as db:
            rows = db.execute(query, [self.player, self.list_id, str(day), SHOWN])
            return [Standing(*row) for row in rows if comparable_form(row["name"])]

    def week(self, day: date, limit: int) -> list[WeekStanding]:
        """The standings of the seven days up to `day`.

        A win scores one point, and one more for each guess to spare.
        """
        query = """SELECT name, coalesce(sum(max(1, ? + 1 - guesses)), 0) AS points, count(*),
                   count(guesses), player IS ? FROM results JOIN names USING (player)
                   WHERE list = ? AND day > ? AND day <= ? GROUP BY player
                   ORDER BY points DESC, count(*), folded LIMIT ?"""
        days = str(day - timedelta(WEEK)), str(day)
        with explained(tr("No leaderboard just now")), self._connection() as db:
            rows = db.execute(query, [limit, self.player, self.list_id, *days, SHOWN])
            return [WeekStanding(*row) for row in rows if comparable_form(row["name"])]

    def _post_all(self) -> None:
        while self._unposted:
            daily, streak = self._unposted[0]
            game, oldest = daily.game, daily.day - timedelta(DAYS_KEPT)
            guesses, is_hard = game.won_in or None, game.rules.difficulty.limits_guesses
            row = self.player, self.list_id, str(daily.day), guesses, is_hard, streak
            with self._connection() as db, transaction(db):
                db.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?)", row)
                db.execute("DELETE FROM results WHERE day < ?", [str(oldest)])
            del self._unposted[0]

    def _connection(self) -> closing[sqlite3.Connection]:
        return closing(connect(self.path, MIGRATIONS, MOMENT))
