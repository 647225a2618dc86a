"""How far a search has come. It can be saved, so that a long proof resumes."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from wordle_tui.core.tree import Plays

VERSION = 1


@dataclass
class Progress:
    best: Plays = field(default_factory=dict)  # the best plan so far
    best_rank: int = -1  # its first guess's place in the exhaustive order, to settle ties
    trials: list[tuple[str, int]] = field(default_factory=list)  # narrow searches: guess, cost
    solved: dict[str, list[str]] = field(default_factory=dict)  # a fixed guess's finished parts
    checked: int = 0  # the guesses before this rank can do no better than `best`
    cannot_win_all: bool = False  # proven

    def save(self, path: Path) -> None:
        """O(mt)."""
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".writing")
        unfinished.write_text(json.dumps({"version": VERSION, "progress": asdict(self)}))
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Progress":
        """What was saved. It only saves time, so a missing or damaged file means a fresh start.

        O(mt).
        """
        try:
            saved = json.loads(path.read_text())
            return cls(**saved["progress"]) if saved["version"] == VERSION else cls()
        except (OSError, ValueError, KeyError, TypeError):
            return cls()
