"""Reading and writing the files that users name, as text, JSON or CSV."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordle_tui.core.errors import LineError, WordleError

LARGEST_FILE = 100_000_000
# In the languages of the bundled lists. Words are made of letters, so none looks like a number.
TRUTH_VALUES = {
    "true",
    "false",
    "verdadero",
    "falso",
    "vrai",
    "faux",
    "wahr",
    "falsch",
    "verdadeiro",
}


def read_text(path: Path, largest: int = 0, encoding: str = "UTF-8") -> str:
    """A file's text, or an error that says why not. O(size)."""
    largest = largest or LARGEST_FILE
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
        if len(data) > largest:
            raise WordleError(f"{path} is larger than the limit of {largest // 10**6} MB")
        return data.decode(encoding).removeprefix("\ufeff")
    except OSError as error:
        raise WordleError(f"Cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise WordleError(
            f"{path} is not {encoding} text, at line {line}: save it as {encoding}"
        ) from None


def write_text(path: Path, text: str) -> None:
    try:
        path.write_text(text, "utf-8")
    except OSError as error:
        raise WordleError(f"Cannot write {path}: {error.strerror}") from None


def write_privately(path: Path, text: str) -> None:
    """Write a file that only its owner can read. If that fails, the old file stays whole."""
    if path.exists() and not path.is_file():  # such as /dev/stdout
        write_text(path, text)
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.touch(mode=0o600)
        draft.write_text(text, "utf-8")
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise WordleError(f"Cannot write {path}: {error.strerror}") from None


def check_writable(path: Path, what: str, *marks: bytes) -> None:
    """Refuse a path that cannot be written, or that holds another kind of file.

    A file is of the same kind if it contains one of the marks.
    """
    if path.is_dir() or not path.parent.is_dir():
        raise WordleError(f"Cannot write {path}: give a file in an existing folder")
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE)
        if not any(re.search(mark, content) for mark in marks):
            raise WordleError(f"{path} exists and is not {what}: delete it, or choose another file")


def parsed_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        with suppress(ValueError):  # perhaps there is one value to a line
            return [json.loads(line) for line in text.splitlines() if line.strip()]
        raise LineError(error.lineno, f"this is not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise LineError(1, "this JSON is too deep, or has too long a number") from None


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header, *(map(_kept, row) for row in rows)])
    return text.getvalue()


def _kept(cell: object) -> object:
    """A CSV cell. Text that a spreadsheet would read as a formula or a value gets an apostrophe."""
    if isinstance(cell, str) and cell and (not cell[0].isalpha() or cell.lower() in TRUTH_VALUES):
        return f"'{cell}"
    return cell
