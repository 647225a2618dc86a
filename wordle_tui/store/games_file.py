"""The database of a player's games and settings. Each call waits for the disk, and may raise."""

import json
import sqlite3
import uuid
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from wordle_tui.core.bundled import is_bundled
from wordle_tui.core.errors import WordleError
from wordle_tui.core.words import PastAnswer, WordList, joined
from wordle_tui.records.drills import DrillAnswer
from wordle_tui.records.grades import GameGrade
from wordle_tui.records.record import OUTSIDE, Record
from wordle_tui.store.database import check, connect_or_copy, transaction
from wordle_tui.store.rows import (
    Row,
    answer_from_row,
    answer_to_row,
    from_row,
    grades_from_json,
    past_from_row,
    past_to_row,
    to_row,
)

LARGE_FILE = 2_000_000  # bytes
PAGE = 1000  # games that are read at a time
NEWEST_ROW = 2**63 - 1
GAMES = "SELECT games.rowid AS place, games.*, grades FROM games LEFT JOIN grades ON game = id"

# Never edit a released step: add another.
MIGRATIONS = [
    [
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, kind TEXT NOT NULL, day TEXT NOT NULL, started TEXT NOT NULL,
            list TEXT NOT NULL, list_name TEXT NOT NULL, answer TEXT NOT NULL,
            hard INTEGER NOT NULL, max_guesses INTEGER NOT NULL, guesses TEXT NOT NULL,
            assisted INTEGER NOT NULL, skill INTEGER, rivals TEXT NOT NULL)""",
        "CREATE TABLE lists (id TEXT PRIMARY KEY, answers TEXT NOT NULL, guesses TEXT NOT NULL)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
    [
        "CREATE TABLE past (word TEXT NOT NULL, day TEXT)",
        "ALTER TABLE games ADD COLUMN ai_played INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN strict INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT 'one board'",
        "ALTER TABLE games ADD COLUMN undos INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE lists ADD COLUMN language TEXT NOT NULL DEFAULT ''",
        # Whoever has had hints keeps the level that used to be the default.
        """INSERT OR IGNORE INTO settings
           SELECT 'hint_level', '"best"' FROM games WHERE assisted LIMIT 1""",
    ],
    [
        "ALTER TABLE games ADD COLUMN ai_turns TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN dated INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN given_up INTEGER NOT NULL DEFAULT 0",
        "CREATE TABLE grades (game TEXT PRIMARY KEY, grades TEXT NOT NULL)",
        """CREATE TABLE drills (
            card TEXT NOT NULL, answered TEXT NOT NULL, harm REAL NOT NULL,
            nudged INTEGER NOT NULL, PRIMARY KEY (card, answered))""",
    ],
    ["ALTER TABLE drills ADD COLUMN rating INTEGER"],
]


@dataclass
class Contents:
    games: dict[str, Record] = field(default_factory=dict)  # by id; the last one played is last
    settings: dict[str, Any] = field(default_factory=dict)  # only those that the player changed
    past: tuple[PastAnswer, ...] = ()  # from the lists that the player gave
    set_aside: int = 0  # games whose rows make no sense; they stay in the file
    grades: dict[str, GameGrade] = field(default_factory=dict)  # by the game's id
    answers: list[DrillAnswer] = field(default_factory=list)
    unread: int = 0  # the row up to which older games, and their grades, are still to be read

    def past_answers(self, today: date) -> tuple[PastAnswer, ...]:
        """The answers that advice may use: those in `past`, and those of the player's own games.

        Today's is left out until the player has finished that game, and so are any later ones.
        """
        outside = (record for record in self.games.values() if record.kind in OUTSIDE)
        own = [PastAnswer(r.game.deal, r.day) for r in outside if r.is_real and r.dated and r.score]
        listed = (each for each in self.past if not each.day or each.day < today or each in own)
        # If a list gives that day another answer, the player's own must do without its date.
        return joined([PastAnswer(word) for word, _ in own], own, listed)

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            self.games.pop(record.id, None)
            self.games[record.id] = record

    def delete(self, game: str, cards: Collection[str]) -> None:
        self.games.pop(game, None)
        self.grades.pop(game, None)
        self.answers = [answer for answer in self.answers if answer.card not in cards]


class GamesFile:
    def __init__(self, path: Path | None, busy_seconds: float = 5) -> None:
        # Checking a long history would hold up the start, so that waits for the first write.
        self._is_checked = not (path and path.exists() and path.stat().st_size > LARGE_FILE)
        self._db, self._obstacle = connect_or_copy(path, MIGRATIONS, busy_seconds, self._is_checked)
        self._lists: dict[tuple[str, str], WordList] = {}
        self._version_read: int | None = None

    def close(self) -> None:
        self._db.close()

    def transaction(self, commit_milliseconds: int | None = None) -> AbstractContextManager[None]:
        if self._obstacle:
            raise self._obstacle
        if not self._is_checked:
            check(self._db)
            self._is_checked = True
        return transaction(self._db, commit_milliseconds)

    @property
    def is_copy(self) -> bool:
        """Whether the file is an older one that could not be upgraded, and so can only be read."""
        return self._obstacle is not None

    @property
    def has_news(self) -> bool:
        """Whether anyone else has written since `read`."""
        return self._data_version() != self._version_read

    def read(self) -> Contents:
        version, contents = self._data_version(), self._all_but_games()
        self._with_games(contents, self._db.execute(f"{GAMES} ORDER BY place").fetchall())
        self._version_read = version
        return contents

    def read_outside(self) -> Contents:
        """Like `read`, but with only the real puzzles and the games that were played elsewhere."""
        rows = self._db.execute(f"{GAMES} WHERE kind IN (?, ?) ORDER BY place", OUTSIDE).fetchall()
        return self._with_games(self._all_but_games(), rows)

    def read_latest(self) -> Contents:
        """Like `read`, but with only the latest page of games. `read_older` gives the rest."""
        version = self._data_version()
        contents = self._with_page(self._all_but_games(), NEWEST_ROW)
        self._version_read = version
        return contents

    def read_older(self, unread: int) -> Contents:
        """Read the next page of older games, with their grades."""
        return self._with_page(Contents(), unread)

    def find(self, record_id: str) -> Record | None:
        row = self._db.execute("SELECT * FROM games WHERE id = ?", [record_id]).fetchone()
        return self._parsed(row) if row else None

    def _all_but_games(self) -> Contents:
        contents = Contents(past=tuple(self._past()), answers=list(self._answers()))
        for name, value in self._db.execute("SELECT name, value FROM settings").fetchall():
            with suppress(ValueError, TypeError, RecursionError):
                contents.settings[str(name)] = json.loads(value)
        return contents

    def _with_page(self, contents: Contents, last_row: int) -> Contents:
        query = f"{GAMES} WHERE place <= ? ORDER BY place DESC LIMIT ?"
        rows = self._db.execute(query, [last_row, PAGE + 1]).fetchall()
        contents.unread = rows.pop()["place"] if len(rows) > PAGE else 0
        return self._with_games(contents, rows[::-1])

    def _with_games(self, contents: Contents, rows: list[sqlite3.Row]) -> Contents:
        for row in rows:
            if record := self._parsed(row):
                contents.games[record.id] = record
                with suppress(ValueError, TypeError, OverflowError, RecursionError):
                    contents.grades[record.id] = grades_from_json(row["grades"])  # or none yet
            else:
                contents.set_aside += 1
        return contents

    def put(self, record: Record) -> None:
        words, row = record.game.words, to_row(record)
        old = self._db.execute("SELECT * FROM games WHERE id = ?", [record.id]).fetchone()
        if old and not self._parsed(old):
            aside = f"{record.id} (set aside {uuid.uuid4().hex[:8]})"
            self._db.execute("UPDATE games SET id = ? WHERE id = ?", [aside, record.id])
        if not is_bundled(words):
            answers, guesses = (
                " ".join(map(words.write, each)) for each in (words.answers, words.guesses)
            )
            self._db.execute(
                """INSERT INTO lists VALUES (:id, :a, :g, :tag) ON CONFLICT (id) DO UPDATE
                   SET answers = :a, guesses = :g, language = :tag
                   WHERE answers != :a OR guesses != :g OR language != :tag""",
                {"id": row["list"], "a": answers, "g": guesses, "tag": words.language.tag},
            )
        # Replacing gives the row a new rowid, which is how "played last" is known.
        places = ", ".join(f":{column}" for column in row)
        self._db.execute(f"INSERT OR REPLACE INTO games ({', '.join(row)}) VALUES ({places})", row)

    def delete(self, game: str, cards: Iterable[str]) -> None:
        """Delete a game, its grades, and the answers to these drills."""
        self._db.execute("DELETE FROM games WHERE id = ?", [game])
        self._db.execute("DELETE FROM grades WHERE game = ?", [game])
        self._db.executemany("DELETE FROM drills WHERE card = ?", [[card] for card in cards])

    def put_settings(self, values: Row) -> None:
        """Save each setting in its own row, so that two terminals do not undo each other."""
        rows = [(name, json.dumps(value)) for name, value in values.items()]
        self._db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)

    def put_past(self, past: Iterable[PastAnswer]) -> None:
        """Replace the stored past answers."""
        self._db.execute("DELETE FROM past")
        self._db.executemany("INSERT INTO past VALUES (?, ?)", map(past_to_row, past))

    def put_grades(self, grades: Iterable[tuple[str, GameGrade]]) -> None:
        rows = [(game, json.dumps(each)) for game, each in grades]
        self._db.executemany("INSERT OR REPLACE INTO grades VALUES (?, ?)", rows)

    def put_answers(self, answers: Iterable[DrillAnswer]) -> None:
        rows = map(answer_to_row, answers)
        self._db.executemany("INSERT OR IGNORE INTO drills VALUES (?, ?, ?, ?, ?)", rows)

    def _answers(self) -> Iterator[DrillAnswer]:
        for row in self._db.execute("SELECT * FROM drills ORDER BY rowid").fetchall():
            with suppress(ValueError, TypeError, AttributeError):
                yield answer_from_row(*row)

    def _past(self) -> Iterator[PastAnswer]:
        for row in self._db.execute("SELECT word, day FROM past ORDER BY rowid").fetchall():
            with suppress(ValueError, TypeError):
                yield past_from_row(*row)

    def _data_version(self) -> int:
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])

    def _parsed(self, row: sqlite3.Row) -> Record | None:
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            return from_row(dict(row), self._stored_list)
        return None

    def _stored_list(self, fingerprint: str, name: str) -> WordList:
        if (fingerprint, name) not in self._lists:
            query = "SELECT answers, guesses, language FROM lists WHERE id = ?"
            answers, guesses, tag = self._db.execute(query, [fingerprint]).fetchone()
            words = WordList(name, tuple(answers.split()), tuple(guesses.split()))
            if tag:
                words = WordList.of(words.answers, words.guesses, tag, name=name)
            if words.fingerprint != fingerprint:
                raise WordleError("its word list is damaged")
            self._lists[fingerprint, name] = words
        return self._lists[fingerprint, name]
