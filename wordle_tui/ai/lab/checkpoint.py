"""Files that let long work resume. Only what this very code wrote for this very task is trusted."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[2]

Fields = dict[str, Any]


class Checkpoint:
    """A file of JSON lines, each with a hash of itself, the task and the program's code.

    It only saves time, so a line that cannot be read or written is just done again.
    """

    def __init__(self, name: Path, **task: str | int | Sequence[str]) -> None:
        self._task = hashlib.sha256(json.dumps(task, sort_keys=True).encode()).hexdigest()
        self.path = name.with_stem(f"{name.stem}-{self._task[:16]}")

    def read(self) -> list[Fields]:
        """The saved objects whose hashes are right."""
        sound = []
        with suppress(OSError):
            for line in self.path.read_bytes().splitlines():
                with suppress(ValueError, TypeError, AttributeError, RecursionError):
                    fields = json.loads(line)
                    if fields.pop("seal", None) == self._seal(fields):
                        sound.append(fields)
        return sound

    def append(self, objects: Iterable[Fields]) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a") as file:
                # The break comes first, so that a line cut short by a crash spoils no other.
                file.writelines(f"\n{self._sealed(fields)}" for fields in objects)

    def replace(self, fields: Fields) -> bool:
        """Replace the file's contents with this one object. Returns whether that worked."""
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = self.path.with_suffix(".writing")
            unfinished.write_text(self._sealed(fields))
            unfinished.replace(self.path)
            return True
        return False

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _sealed(self, fields: Fields) -> str:
        return json.dumps({**fields, "seal": self._seal(fields)})

    def _seal(self, fields: Fields) -> str:
        text = self._task + json.dumps(fields)
        return hashlib.sha256(code_digest() + text.encode()).hexdigest()


@cache
def code_digest() -> bytes:
    """A hash of all that a result can depend on: the rules, the AI, its trees and its weights."""
    files = (path for folder in ("core", "ai") for path in (PACKAGE / folder).rglob("*"))
    sources = sorted(path for path in files if path.suffix in (".py", ".txt", ".npz", ".json"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()
