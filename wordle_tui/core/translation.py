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
    """Translate into this language from now on, on every thread."""
    global _language
    _language = tag


def current_interface() -> str:
    return _for_now.get() or _language


@contextmanager
def using_language(tag: str) -> Iterator[None]:
    """Translate into this language within one block, as for one of a server's clients."""
    token = _for_now.set(tag)
    try:
        yield
    finally:
        _for_now.reset(token)


def tr(message: str, /, **places: object) -> str:
    """The message in the player's language. Whole numbers get thousands separators."""
    return _filled(translated(message), places)


def trn(one: str, many: str, count: int, /, **places: object) -> str:
    """The singular or plural message that suits `count`, which fills the place {count}."""
    return _filled(
        catalogue(current_interface()).ngettext(one, many, count), {"count": count, **places}
    )


def tr_as(context: str, message: str) -> str:
    """Translate a word with a context, because it means something else in another place."""
    return catalogue(current_interface()).pgettext(context, message)


def tr_later(message: str) -> str:
    """Mark a constant for translation. Pass it to `tr` where it is shown."""
    return message


def translated(text: str) -> str:
    """Translate a text if it is a known message. Braces in it are left as they are."""
    return catalogue(current_interface()).gettext(text) if text else ""


def in_figures(value: float, decimals: int = 0) -> str:
    """A number as the player's language writes it, such as 2,309 or 3.42."""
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
