"""Environment variables that are set for this program's own sake."""

import os

# It names those that were added. A variable itself, so that worker processes know them too.
ADDED = "WORDLE_TUI_ADDED_VARIABLES"


def set_default(name: str, value: str) -> None:
    if not os.environ.get(name):
        os.environ[name] = value
        os.environ[ADDED] = f"{os.environ.get(ADDED, '')} {name}"


def users_environment() -> dict[str, str]:
    """As it was at the start, for a user's own program."""
    added = [ADDED, *os.environ.get(ADDED, "").split()]
    return {name: value for name, value in os.environ.items() if name not in added}
