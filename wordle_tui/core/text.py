"""Letters and numbers as text. A letter is one code point, stored in lower case."""

import unicodedata
from collections.abc import Sequence
from datetime import date

from wordle_tui.core.translation import in_figures, tr, tr_later

NO_BREAK_SPACE = "\xa0"  # French has one before a colon
LONGEST_PASTE = 500_000  # characters
MONTHS = (
    tr_later("January"),
    tr_later("February"),
    tr_later("March"),
    tr_later("April"),
    tr_later("May"),
    tr_later("June"),
    tr_later("July"),
    tr_later("August"),
    tr_later("September"),
    tr_later("October"),
    tr_later("November"),
    tr_later("December"),
)


def fold(text: str) -> str:
    """The stored form of typed text: "KÄFIG" is "käfig", however the Ä was composed. O(k)."""
    # Turkish İ would lower to two code points, and Greek Σ to a letter that depends on its place.
    composed = unicodedata.normalize("NFC", text).replace("İ", "i")
    return composed.lower().replace("ς", "σ")


def display(word: str) -> str:
    """The word in capitals, with its length kept: "größe" is "GRÖßE", not "GRÖSSE". O(k)."""
    return "".join(upper if len(upper := letter.upper()) == 1 else letter for letter in word)


def unaccented(text: str) -> str:
    """The text without accents, so that a search for "espanol" finds "Español"."""
    parts = unicodedata.normalize("NFD", text.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))


def printable(text: str) -> str:
    """Text that cannot steer a terminal: control characters become "?". O(k)."""
    return "".join(each if each.isprintable() or each == NO_BREAK_SPACE else "?" for each in text)


def ordinal(place: int) -> str:
    """A number up to 20 as an ordinal, such as "3rd"."""
    # Translators: 1st to {number}th are always of a letter in a word.
    first = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}
    return first.get(place) or tr("{number}th", number=place)


def counted(number: int, noun: str, plural: str = "") -> str:
    """A count with its English noun, for the commands: "1 word", "2,309 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float) -> str:
    """A share as a percentage. Only a certainty is "100%", and only an impossibility is "0%"."""
    figure = f"{100 * chance:.0f}"
    if 0 < chance < 0.01:
        figure = "<1"
    elif 0.99 < chance < 1:
        figure = ">99"
    return tr("{number}%", number=figure)


def short_figure(value: float) -> str:
    """A number with as few decimals as it needs, up to two."""
    return in_figures(value, len(f"{round(value, 2):g}".partition(".")[2]))


def long_date(day: date) -> str:
    """A date such as "29 April 2024"."""
    month = tr(MONTHS[day.month - 1])
    return tr("{day} {month} {year}", day=day.day, month=month, year=str(day.year))


def short_date(day: date) -> str:
    # Translators: a date in figures, in a table.
    return tr("{year}-{month}-{day}", year=f"{day:%Y}", month=f"{day:%m}", day=f"{day:%d}")


def day_and_month(day: date) -> str:
    return tr("{month}-{day}", month=f"{day:%m}", day=f"{day:%d}")


def capitalised(text: str) -> str:
    """The text with a capital first letter, and the rest unchanged."""
    return text[:1].upper() + text[1:]


def listed(items: Sequence[str]) -> str:
    """The items joined as in "A, B and C"."""
    *first, last = items
    return tr("{first} and {last}", first=", ".join(first), last=last) if first else last
