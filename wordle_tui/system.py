"""What the machine provides: folders, cores, environment variables and the locale."""

import locale
import os
import re
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import platformdirs

from wordle_tui.core.translation import CATALOGUES, ENGLISH_INTERFACE

LARGEST_WINDOWS_POOL = 61  # `ProcessPoolExecutor` refuses more
# Lists the variables that we set. It is one itself, so that workers know them too.
ADDED = "WORDLE_TUI_ADDED_VARIABLES"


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


def usable_cores() -> int:
    """The cores that this process may use. In a container, they may be few of the machine's."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def pool_size(jobs: int) -> int:
    """The size of a process pool for `jobs`, within the system's limit."""
    return min(jobs, LARGEST_WINDOWS_POOL) if sys.platform == "win32" else jobs


def set_default(name: str, value: str) -> None:
    if not os.environ.get(name):
        os.environ[name] = value
        os.environ[ADDED] = f"{os.environ.get(ADDED, '')} {name}"


def users_environment() -> dict[str, str]:
    """The environment variables as they were at the start, for a user's own program."""
    added = [ADDED, *os.environ.get(ADDED, "").split()]
    return {name: value for name, value in os.environ.items() if name not in added}


LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


@cache
def interface_languages() -> tuple[str, ...]:
    return (ENGLISH_INTERFACE, *sorted(path.stem for path in CATALOGUES.glob("*.mo")))


def interface_named(text: str) -> str | None:
    """The interface language for a tag or a locale, such as "pt-BR" or "pt_BR.UTF-8"."""
    tag = re.split("[-_.@]", text.strip().lower())[0]
    return tag if tag in interface_languages() else None


def interface_of_locale(environment: Mapping[str, str]) -> str:
    """The interface language that the first locale variable to be set asks for.

    LANGUAGE may list several, such as "nb:de:en".
    """
    locales = next(filter(None, map(environment.get, LOCALE_VARIABLES)), "")
    return next(filter(None, map(interface_named, locales.split(":"))), ENGLISH_INTERFACE)


def interface_of_this_machine() -> str:
    """The interface language to use here. Windows has a setting, not a variable."""
    if sys.platform == "win32" and not any(map(os.environ.get, LOCALE_VARIABLES)):
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        return interface_named(name) or ENGLISH_INTERFACE
    return interface_of_locale(os.environ)


ENGINE_THREAD = "engine"  # the name of each of the AI's threads
BUSY_THREADS: set[int] = set()  # the ids of those that are running a job
