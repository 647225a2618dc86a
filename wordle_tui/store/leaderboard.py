"""A server's table of today's results, shared by all its players."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from wordle_tui.core.errors import WordleError
from wordle_tui.core.record import Record
from wordle_tui.store.database import Unusable, connect, transaction

MIGRATIONS = [
    [
        "CREATE TABLE names (player TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT UNIQUE)",
        """CREATE TABLE results (
            player TEXT NOT NULL, list TEXT NOT NULL, day TEXT NOT NULL, guesses INTEGER,
            hard INTEGER NOT NULL, streak INTEGER NOT NULL, PRIMARY KEY (list, day, player))""",
    ]
]
SHOWN = 100
DAYS_KEPT = 3  # enough for every time zone


class Standing(NamedTuple):
    name: str
    guesses: int | None  # None for a loss
    hard: bool
    streak: int
    is_you: bool


@dataclass(frozen=True)
class Leaderboard:
    """One player's view. A result is shown only while its player has chosen a name."""

    path: Path
    list_id: str
    player: str | None  # None for a guest, who can only look

    def set_name(self, name: str) -> None:
        try:
            with closing(connect(self.path, MIGRATIONS)) as db, transaction(db):
                db.execute("DELETE FROM names WHERE player = ?", [self.player])
                if name:
                    row = self.player, name, name.casefold()
                    db.execute("INSERT INTO names VALUES (?, ?, ?)", row)
        except sqlite3.IntegrityError:
            raise WordleError("That name is taken") from None
        except (sqlite3.Error, OSError, Unusable):
            raise WordleError("The leaderboard is out of order") from None

    def post(self, daily: Record, streak: int) -> None:
        """The player's own record is what counts, so a failure here is let pass."""
        game, oldest = daily.game, daily.day - timedelta(DAYS_KEPT)
        guesses = len(game.guesses) if game.won else None
        row = self.player, self.list_id, str(daily.day), guesses, game.rules.hard, streak
        with (
            suppress(sqlite3.Error, OSError, Unusable),
            closing(connect(self.path, MIGRATIONS)) as db,
            transaction(db),
        ):
            db.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)", row)
            db.execute("DELETE FROM results WHERE day < ?", [str(oldest)])

    def standings(self, day: date) -> list[Standing]:
        query = """SELECT name, guesses, hard, streak, player IS ? FROM results JOIN names
                   USING (player) WHERE list = ? AND day = ?
                   ORDER BY guesses IS NULL, guesses, streak DESC, folded LIMIT ?"""
        with (
            suppress(sqlite3.Error, OSError, Unusable),
            closing(connect(self.path, MIGRATIONS)) as db,
        ):
            rows = db.execute(query, [self.player, self.list_id, str(day), SHOWN])
            return [Standing(*row) for row in rows]
        return []
