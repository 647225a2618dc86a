"""Where things are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("wordle-tui", appauthor=False)


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("wordle-tui", appauthor=False)


def database_path() -> Path:
    return data_folder() / "games.sqlite3"


def _home() -> Path | None:
    home = os.environ.get("WORDLE_TUI_HOME")
    return Path(home).expanduser() if home else None
