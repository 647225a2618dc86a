"""Checks that the command line leaves to its parser."""

from numbers import Integral, Real

from wordle_tui.core.errors import WordleError


def checked_count(value: object, name: str) -> int:
    if not (isinstance(value, Integral) and int(value) > 0):
        raise WordleError(f"{name} must be a whole number from 1 up, not {value!r}")
    return int(value)


def checked_seconds(value: object) -> float:
    if not (isinstance(value, Real) and float(value) >= 0):
        raise WordleError(f"time_limit must be a number of seconds, not {value!r}")
    return float(value)


def checked_vocabulary(value: str | None) -> str | None:
    if value not in (None, "familiar", "all"):
        raise WordleError(f"vocabulary must be 'familiar' or 'all', not {value!r}")
    return value
