"""The languages that the interface has: English, and one for each catalogue."""

import locale
import os
import re
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).parent.parent / "locales"
ENGLISH_INTERFACE = "en"
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


@cache
def interfaces() -> tuple[str, ...]:
    return (ENGLISH_INTERFACE, *sorted(path.stem for path in CATALOGUES.glob("*.mo")))


def interface_named(text: str) -> str | None:
    """From a tag or a locale, such as "pt-BR" or "pt_BR.UTF-8"."""
    tag = re.split("[-_.@]", text.strip().lower())[0]
    return tag if tag in interfaces() else None


def interface_of_locale(environment: Mapping[str, str]) -> str:
    """The first variable that is set decides. LANGUAGE may list several, such as "nb:de:en"."""
    locales = next(filter(None, map(environment.get, LOCALE_VARIABLES)), "")
    return next(filter(None, map(interface_named, locales.split(":"))), ENGLISH_INTERFACE)


def interface_of_this_machine() -> str:
    """Windows sets no variable, and has a language for its own interface."""
    if sys.platform == "win32" and not any(map(os.environ.get, LOCALE_VARIABLES)):
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        return interface_named(name) or ENGLISH_INTERFACE
    return interface_of_locale(os.environ)
