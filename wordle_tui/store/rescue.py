"""What is left to do, at the end of a visit, for changes that could not be saved."""

import shlex
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from wordle_tui.core.letters import counted
from wordle_tui.store.games import Store
from wordle_tui.store.transfer import export_record


def unsaved_report(store: Store, folders: Sequence[Path] = ()) -> str:
    """Empty if all is saved. The games are exported to the first of `folders` that takes them."""
    unsaved = store.unsaved()
    games, settings = len(unsaved.games), len(unsaved.settings)
    lost = [counted(games, "game")] * bool(games) + [counted(settings, "setting")] * bool(settings)
    if not lost:
        return ""
    report = f"Could not save {' and '.join(lost)}: {store.problem or 'the disk is too slow'}."
    for folder in folders if games else ():
        with suppress(OSError):
            with tempfile.NamedTemporaryFile(
                "w", prefix="unsaved-", suffix=".json", dir=folder, delete=False
            ) as file:
                file.write(export_record(unsaved))
            return (
                f"{report} To save later, run: wordle-tui stats --import {shlex.quote(file.name)}"
            )
    return report
