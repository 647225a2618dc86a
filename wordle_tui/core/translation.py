"""Translating messages with gettext.

A message is a whole sentence with named places, such as "Solved in {guesses}".
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

CATALOGUES = Path(__file__).parent.parent / "locales"
ENGLISH_INTERFACE = "en"
# Looked up at each use: a server's players are forked from one process, and then choose their own.
_language = ENGLISH_INTERFACE
_for_now: ContextVar[str] = ContextVar("language", default="")


def set_language(tag: str) -> None:
    """From now on, and on every thread."""
    global _language
    _language = tag


def current_interface() -> str:
    return _for_now.get() or _language


@contextmanager
def using_language(tag: str) -> Iterator[None]:
    """For one block: for a log, or for one of the server's many clients."""
    token = _for_now.set(tag)
    try:
        yield
    finally:
        _for_now.reset(token)


def tr(message: str, /, **places: object) -> str:
    """The message in the player's language. A whole number gets its separators."""
    return _filled(translated(message), places)


def trn(one: str, many: str, count: int, /, **places: object) -> str:
    """The form that suits `count`, which has the place {count}."""
    return _filled(
        catalogue(current_interface()).ngettext(one, many, count), {"count": count, **places}
    )


def tr_as(context: str, message: str) -> str:
    """For a word that has another meaning elsewhere."""
    return catalogue(current_interface()).pgettext(context, message)


def tr_later(message: str) -> str:
    """Marks a constant, which goes through `tr` where it is shown."""
    return message


def translated(text: str) -> str:
    """For a text with no places, which may be no message at all, such as a library's error."""
    return catalogue(current_interface()).gettext(text) if text else ""


def in_figures(value: float, decimals: int = 0) -> str:
    """Such as 2,309 or 3.42."""
    # Translators: how this number is written. Its second and sixth characters are used.
    example = tr("1,234.5")
    return f"{value:z,.{decimals}f}".translate({ord(","): example[1], ord("."): example[5]})


@cache
def catalogue(tag: str) -> NullTranslations:
    if tag == ENGLISH_INTERFACE:
        return NullTranslations()
    with (CATALOGUES / f"{tag}.mo").open("rb") as file:
        return GNUTranslations(file)


def _filled(message: str, places: dict[str, object]) -> str:
    numbers = {name: in_figures(value) for name, value in places.items() if isinstance(value, int)}
    return message.format_map(places | numbers)
