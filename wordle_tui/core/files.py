"""Reading and writing the files that users name."""

from pathlib import Path

from wordle_tui.core.errors import WordleError

LARGEST_FILE = 100_000_000


def read_text(path: Path, largest: int = 0) -> str:
    """A UTF-8 file's text, or an error that says why not. O(size)."""
    largest = largest or LARGEST_FILE
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
        if len(data) > largest:
            raise WordleError(f"{path} is larger than the limit of {largest // 10**6} MB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise WordleError(f"Cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise WordleError(f"{path} is not UTF-8 text, at line {line}: save it as UTF-8") from None


def write_text(path: Path, text: str) -> None:
    try:
        path.write_text(text, "utf-8")
    except OSError as error:
        raise WordleError(f"Cannot write {path}: {error.strerror}") from None
