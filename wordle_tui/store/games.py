"""A player's games and settings."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from wordle_tui.core.errors import WordleError
from wordle_tui.core.record import Record
from wordle_tui.core.settings import Settings
from wordle_tui.core.words import WordList
from wordle_tui.store.database import Unusable, connect, describe, is_still_readable, transaction
from wordle_tui.store.rows import Row, from_row, list_id, settings_from, to_row

T = TypeVar("T")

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
    ]
]


class Store:
    """Never fails the game: if the file cannot be used, it goes on in memory and sets `problem`.

    Without a path, nothing is kept in the first place.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.problem = ""
        self._lists: dict[str, WordList] = {}
        try:
            self._db = connect(path, MIGRATIONS)
        except (sqlite3.Error, OSError, Unusable) as error:
            self._db, self.problem = connect(None, MIGRATIONS), describe(error)

    def close(self) -> None:
        self._db.close()

    def records(self) -> list[Record]:
        """Every game, the last one played last."""
        return self._safely(lambda: self._select("ORDER BY rowid"))

    def unfinished(self) -> list[Record]:
        """The games that can be resumed, the last one played first."""
        where = """WHERE ' ' || guesses NOT LIKE '% ' || answer
                   AND length(guesses) < max_guesses * (length(answer) + 1) - 1"""
        return self._safely(lambda: self._select(f"{where} ORDER BY rowid DESC"))

    def get(self, record_id: str) -> Record | None:
        return self._safely(lambda: self._find(record_id))

    def update(self, record: Record, change: Callable[[Record], Record]) -> Record:
        """Apply `change` to the stored game, which another terminal may have moved on, and save."""

        def attempt() -> Record:
            with transaction(self._db):
                latest = self._find(record.id) or record
                self._put(changed := change(latest))
            return changed

        return self._safely(attempt)

    def merge(self, records: Iterable[Record], settings: Row) -> int:
        """Add games from elsewhere, all or none. Returns how many were new or further along."""
        added = 0
        try:
            with transaction(self._db):
                for record in records:
                    merged = self._merged(record)
                    if merged:
                        self._put(merged)
                        added += 1
                self._put_settings(settings, "IGNORE")
        except sqlite3.Error as error:
            raise WordleError(f"Cannot save: {describe(error)}") from None
        return added

    def chosen_settings(self) -> Row:
        """Only the settings that the player has changed."""

        def attempt() -> Row:
            rows = self._db.execute("SELECT name, value FROM settings").fetchall()
            try:
                return {name: json.loads(value) for name, value in rows}
            except (ValueError, TypeError):
                raise Unusable("the saved data is damaged") from None

        return self._safely(attempt)

    def settings(self) -> Settings:
        return settings_from(self.chosen_settings())

    def save_settings(self, **changes: object) -> None:
        """A row for each setting, so that two terminals do not undo each other's changes."""
        self._safely(lambda: self._put_settings(changes, "REPLACE"))

    def _merged(self, record: Record) -> Record | None:
        """What to store for an imported game. Two different tries at one puzzle are both kept."""
        stored = self._find(record.id)
        if stored is None:
            return record
        ours, theirs = stored.game.guesses, record.game.guesses
        if record.game.answer == stored.game.answer:
            if ours[: len(theirs)] == theirs:
                return None
            if theirs[: len(ours)] == ours and not stored.game.over:
                return replace(record, assisted=record.assisted or stored.assisted)
        return self._merged(replace(record, id=f"{record.id}+"))

    def _safely(self, action: Callable[[], T]) -> T:
        try:
            return action()
        except (sqlite3.Error, Unusable) as error:
            self.problem, file, self._db = describe(error), self._db, connect(None, MIGRATIONS)
            # On a full or read-only disk the history can still be read, so take it along.
            with suppress(sqlite3.Error):
                if is_still_readable(error):
                    file.backup(self._db, progress=_refuse_to_wait)
            file.close()
            return action()

    def _find(self, record_id: str) -> Record | None:
        return next(iter(self._select("WHERE id = ?", record_id)), None)

    def _select(self, clause: str, *values: str) -> list[Record]:
        rows = self._db.execute(f"SELECT * FROM games {clause}", values).fetchall()
        try:
            return [from_row(row, self._stored_list) for row in rows]
        except (ValueError, TypeError, AttributeError):
            raise Unusable("the saved data is damaged") from None

    def _stored_list(self, fingerprint: str, name: str) -> WordList:
        if (key := fingerprint + name) not in self._lists:
            query = "SELECT answers, guesses FROM lists WHERE id = ?"
            answers, guesses = self._db.execute(query, [fingerprint]).fetchone()
            self._lists[key] = WordList(name, tuple(answers.split()), tuple(guesses.split()))
        return self._lists[key]

    def _put(self, record: Record) -> None:
        words, row = record.game.words, to_row(record)
        if list_id(words) != words.name:
            whole = row["list"], " ".join(words.answers), " ".join(words.guesses)
            self._db.execute("INSERT OR IGNORE INTO lists VALUES (?, ?, ?)", whole)
        # Replacing gives the row a new rowid, which is how "played last" is known.
        places = ", ".join(f":{column}" for column in row)
        self._db.execute(f"INSERT OR REPLACE INTO games ({', '.join(row)}) VALUES ({places})", row)

    def _put_settings(self, values: Row, on_conflict: str) -> None:
        rows = [(name, json.dumps(value)) for name, value in values.items()]
        self._db.executemany(f"INSERT OR {on_conflict} INTO settings VALUES (?, ?)", rows)


def _refuse_to_wait(status: int, *_: Any) -> None:
    """A backup of a locked file would otherwise retry for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("locked")
