"""Opening a versioned SQLite file without ever harming one that is not understood."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr_later, translated


class Unusable(WordleError):
    """The database is damaged, newer, or someone else's."""


Migrations = Sequence[Sequence[str]]


def connect(
    path: Path | None, migrations: Migrations, busy_seconds: float, checked: bool = True
) -> sqlite3.Connection:
    """Open a database, and run the `migrations` that it has not had.

    With no path, it is in memory. If it is not `checked` here, the caller must `check` it before
    writing.
    """
    if path:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _make_private(path)
    return _upgraded(_open(path, busy_seconds), migrations, checked)


def _make_private(path: Path) -> None:
    """Let only its owner read the file, which holds the answers of unfinished games."""
    with suppress(OSError):  # SQLite will say what is wrong
        if not path.exists():
            path.touch(mode=0o600)
        elif (mode := path.stat().st_mode) & 0o077 and path.is_file():
            path.chmod(mode & 0o700)


def check(db: sqlite3.Connection) -> None:
    """Read the whole file, and raise `Unusable` if it is damaged."""
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Unusable(tr_later("the saved data is damaged"))


def connect_or_copy(
    path: Path | None, migrations: Migrations, busy_seconds: float, checked: bool
) -> tuple[sqlite3.Connection, sqlite3.Error | None]:
    """Like `connect`, but returns any error too.

    An older file that cannot be written to is upgraded in memory, and the error says why.
    """
    try:
        return connect(path, migrations, busy_seconds, checked), None
    except sqlite3.OperationalError as error:
        with closing(_open(path, busy_seconds)) as original:
            original.execute("BEGIN")  # so that no lock can come between this look and the copy
            if not _version(original, len(migrations)):
                raise
            original.backup(copy := _open(None, 0))
        return _upgraded(copy, migrations, checked), error


def _open(path: Path | None, busy_seconds: float) -> sqlite3.Connection:
    db = sqlite3.connect(path or ":memory:", timeout=busy_seconds, isolation_level=None)
    db.row_factory = sqlite3.Row
    db.text_factory = lambda data: data.decode(errors="replace")  # so one row cannot fail a query
    return db


def _upgraded(db: sqlite3.Connection, migrations: Migrations, checked: bool) -> sqlite3.Connection:
    try:
        is_older = _version(db, len(migrations)) < len(migrations)
        if checked or is_older:
            check(db)
        if is_older:
            with transaction(db):
                # Asked again under the lock: another terminal may have just done it.
                for statements in migrations[_version(db, len(migrations)) :]:
                    for statement in statements:
                        db.execute(statement)
                db.execute(f"PRAGMA user_version = {len(migrations)}")
    except BaseException:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection, newest: int) -> int:
    query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    version, objects = db.execute(query).fetchone()
    if version > newest:
        raise Unusable(tr_later("the saved data is from a newer wordle-tui"))
    if version <= 0 and objects:
        raise Unusable(tr_later("the database belongs to another program"))
    return int(version)


@contextmanager
def transaction(db: sqlite3.Connection, commit_milliseconds: int | None = None) -> Iterator[None]:
    """A transaction that takes the write lock first, so that what it reads stays true.

    A commit that waits for readers shuts new ones out, so keep the wait short if it will be
    retried.
    """
    db.execute("BEGIN IMMEDIATE")
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    try:
        with db:
            yield
            db.execute(f"PRAGMA busy_timeout = {min(patience, commit_milliseconds or patience)}")
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")


@contextmanager
def explained(prefix: str) -> Iterator[None]:
    """Turn an error of the database or the disk into a `WordleError`."""
    try:
        yield
    except (sqlite3.Error, OSError, Unusable) as error:
        raise WordleError(f"{prefix}: {translated(describe(error))}") from None


def is_locked(error: Exception) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith("SQLITE_BUSY")


def describe(error: Exception) -> str:
    """Why saving failed, in a few words and with no path in them. It is English, for the log."""
    if isinstance(error, OSError):
        return error.strerror.lower() if error.strerror else tr_later("the disk cannot be used")
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
        return tr_later("the saved data is damaged")
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return tr_later("the data folder is read-only")
    if name.startswith("SQLITE_FULL"):
        return tr_later("the disk is full")
    if is_locked(error):
        return tr_later("another program has locked the saved data")
    return str(error)
