"""Days, as players type them and as lists and spreadsheets write them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from wordle_tui.core.errors import LineError, WordleError
from wordle_tui.core.text import short_date
from wordle_tui.core.translation import tr
from wordle_tui.core.words import FIRST_PUZZLE
from wordle_tui.records.record import YEARS

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.?"
)
DAY = r"\d{1,2}(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"""(?<!\w)(?P<date>\d{{1,4}}[-/.]\d{{1,2}}[-/.]\d{{1,4}} | 20\d{{6}}
    | {DAY}[ -]{MONTH},?[ -]\d{{2,4}} | {MONTH}[ ]{DAY}(?:,[ ]?|[ ])\d{{4}})(?!\d)
    (?:[T ]\d\d?:[\d:.]+(?:Z|[ ]?[AP]M\b|[+-][\d:]+)?)?""",
    re.VERBOSE | re.IGNORECASE,
)
NO_YEAR = re.compile(
    rf"(?<![\w/.-])(?:{DAY}[ -]{MONTH}|{MONTH}[ -]{DAY}|\d\d?[/.]\d\d?\.?)(?![\w/.-])",
    re.IGNORECASE,
)
MONTH_HEADING = re.compile(rf"\W*{MONTH}[, ]+\d{{4}}\W*", re.IGNORECASE)
WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
FIRST_PUBLIC_PUZZLE = 100  # hardly anyone played before, so a lower number counts rows
CLEAR_FORMATS = ("%Y %m %d", "%d %b %Y", "%b %d %Y", "%d %b %y")
ORDERS = (("%m %d %Y", "%m %d %y"), ("%d %m %Y", "%d %m %y"))


class PuzzleNumber(NamedTuple):
    text: str
    is_labelled: bool  # as a puzzle's. If not, it may only count the file's rows

    @property
    def is_a_bullet(self) -> bool:
        return not self.is_labelled and len(self.text) <= 2


# A line's number, and what it has for a day: the text of a date, and a puzzle's number.
WrittenDay = tuple[int, str, PuzzleNumber | None]


def read_day(text: str, option: str) -> date:
    if not (day := _typed_day(text)):
        raise WordleError(f"{option} needs a date as YYYY-MM-DD, not {text!r}")
    if day.year not in YEARS:
        raise WordleError(f"{option} {day} is out of range")
    return day


def read_puzzle_day(text: str, today: date) -> date:
    """The day that a text names, as a date or as the number of a real puzzle."""
    if not (day := day_of_puzzle(text) or _typed_day(text)):
        raise WordleError(tr("Type a puzzle's number, or a date such as {date}", date=today))
    if not FIRST_PUZZLE <= day <= today + timedelta(1):
        raise WordleError(tr("There has been no puzzle on {day}", day=short_date(day)))
    return day


def day_of_puzzle(number: str) -> date | None:
    if not re.fullmatch(r"#?\d[,.\s]?\d{0,3}", number.strip()):
        return None
    return FIRST_PUZZLE + timedelta(int(re.sub(r"\D", "", number)))


def days_of(written: Sequence[WrittenDay]) -> list[date | WordleError | None]:
    """For each line of a file: its day, None if it gives none, or what is wrong with it.

    A date comes before a puzzle's number. Raises `LineError` if the dates' order is unclear.
    """
    dates = _dates([(line, text) for line, text, _ in written if _is_a_date(text)])
    unlabelled = (day_of_puzzle(n.text) for *_, n in written if n and not n.is_labelled)
    first_public = FIRST_PUZZLE + timedelta(FIRST_PUBLIC_PUZZLE)
    counts_rows = any(day and day < first_public for day in unlabelled)

    def day_of(text: str, number: PuzzleNumber | None) -> date | WordleError | None:
        if text in dates:
            return dates[text]
        if text and (DATE.search(text) or not NO_YEAR.search(text)):
            return WordleError(f"{text[:40]!r} is not a date")
        if not number or (counts_rows and not number.is_labelled):
            return None
        fault = f"{number.text[:40]!r} is neither a date nor a puzzle's number"
        return day_of_puzzle(number.text) or WordleError(fault)

    return [day_of(text, number) for _, text, number in written]


def note_on_dates(undated: Sequence[WrittenDay]) -> str:
    """Why lines that seem to have a day get none; empty if none seems to."""
    for line, text, number in undated:
        if text:
            return f"dates with no year, such as {text!r} in line {line}, are left out"
        if number and len(number.text) > 2:
            return f"numbers such as {number.text} in line {line} are taken to count the rows"
    return ""


def _is_a_date(text: str) -> bool:
    return any(day.year in YEARS for day in possible_days(text))


def _dates(texts: Sequence[tuple[int, str]]) -> dict[str, date]:
    """The date in each text. One order of day and month must fit them all."""
    month_first, day_first = readings = [[_read(t, order) for _, t in texts] for order in ORDERS]
    whole = [days for days in readings if all(days)]
    if not whole:  # the order that holds out the longest shows the line at fault
        line, text = texts[max(days.index(None) for days in readings)]
        raise LineError(line, f"{text[:40]!r} has its day and month in another order than the rest")
    for (line, text), one, other in zip(texts, month_first, day_first, strict=True):
        if len(whole) > 1 and one != other:
            raise LineError(line, f"{text!r} may have its day or its month first; write YYYY-MM-DD")
    return {text: day for (_, text), day in zip(texts, whole[0], strict=True) if day}


def possible_days(text: str) -> set[date]:
    """The dates that a text can mean: two, if either the day or the month may come first."""
    return {day for order in ORDERS if (day := _read(text, order))}


def _typed_day(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text.strip())
    days = possible_days(text)
    return days.pop() if len(days) == 1 and DATE.fullmatch(text.strip()) else None


def _read(text: str, order: Sequence[str]) -> date | None:
    if not (found := DATE.search(text)):
        return None
    with suppress(ValueError):
        return date.fromisoformat(found["date"])
    plain = " ".join(re.findall(r"\d+|(?<![\da-z])[a-z]{3}", found["date"].lower()))
    for form in (*CLEAR_FORMATS, *order):
        with suppress(ValueError):
            return datetime.strptime(plain, form).date()
    return None
