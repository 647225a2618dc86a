"""Reading a list of past answers as people publish it: CSV, JSON or text, dated or not."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.errors import LineError, WordleError
from wordle_tui.core.text import counted, fold
from wordle_tui.core.words import PastAnswer, joined
from wordle_tui.files.days import (
    DATE,
    MONTH_HEADING,
    NO_YEAR,
    WEEKDAY,
    PuzzleNumber,
    days_of,
    note_on_dates,
)
from wordle_tui.files.io import read_text
from wordle_tui.files.tables import (
    JSON_HEADER,
    SavedTable,
    column_headed,
    number_column,
    number_in_cell,
    read_table,
)

LENGTH = 5
MOST_LINES, LARGEST = 100_000, 10_000_000
WORD_NAMES = ("solution", "answer", "word", "solutions", "answers", "words", "wordle")
FIRST_ANSWER = "cigar"
# What stands beside the word in lines such as "Wordle #12, Monday 1 July 2021: REBUT".
FILLER = re.compile(rf"wordle|answer|puzzle|no|day|today|yesterday|{WEEKDAY}")
# 284a and 284b are the two answers of one day.
NUMBER = re.compile(r"(#|(?:wordle|puzzle)\W*)?\b(\d[,.]\d{3}|\d+)[ab]?\b", re.IGNORECASE)


class _Entry(NamedTuple):
    line: int
    word: str
    date: str = ""
    number: PuzzleNumber | None = None


def read_past(path: Path, note: Callable[[str], object]) -> tuple[PastAnswer, ...]:
    return past_in(read_text(path, LARGEST), path.name, note)


def past_in(text: str, name: str, note: Callable[[str], object]) -> tuple[PastAnswer, ...]:
    """The answers in a list. One that is no legal word is kept only if it has a day.

    `name` is the list's, for messages.
    """
    past, words = joined(all_answers_in(text, name, note)), bundled(DEFAULT)
    unknown = [each for each in past if each.word not in words]
    if 2 * len(unknown) > len(past):
        raise WordleError(f"{name} is no list of past answers: most of its words are not legal")
    if undated := [word for word, day in unknown if not day]:
        note(
            f"{name}: left out {counted(len(undated), 'unknown word')}: {words.show(*undated[:5])}"
        )
    if days := [day for _, day in unknown if day]:  # by their days, as one may be today's word
        note(f"{name}: kept {counted(len(days), 'unknown word')}, the first of {days[0]}")
    return tuple(each for each in past if each.day or each.word in words)


def all_answers_in(text: str, name: str, note: Callable[[str], object]) -> list[PastAnswer]:
    if len(text.splitlines()) > MOST_LINES:
        raise WordleError(f"{name} is longer than the limit of {MOST_LINES:,} lines")
    try:
        table = read_table(text, WORD_NAMES, join_lists=True)
        entries = _numbered_from_the_first(list(_entries(table)))
        days = days_of([(entry.line, entry.date, entry.number) for entry in entries])
    except LineError as error:
        raise WordleError(f"{name}, {error}") from None
    past, faults, undated = [], [], []
    for entry, day in zip(entries, days, strict=True):
        if fault := _fault_in(entry.word):
            faults.append(f"line {entry.line}: {fault}")
        elif isinstance(day, WordleError):
            faults.append(f"line {entry.line}: {day}")
        else:
            past.append(PastAnswer(fold(entry.word), day))
            if not day:
                undated.append((entry.line, entry.date, entry.number))
    if faults and len(faults) >= len(past) and any(entry.word for entry in entries):
        raise WordleError(f"{name}, {faults[0]}")
    if not past:
        raise WordleError(f"{name} holds no answers")
    if faults:
        note(f"{name}: skipped {counted(len(faults), 'line')}, the first being {faults[0]}")
    if remark := note_on_dates(undated):
        note(f"{name}: {remark}")
    elif 0 < len(undated) < len(past):
        note(f"{name}: kept {len(undated):,} with no date, the first in line {undated[0][0]}")
    return past


def _fault_in(text: str) -> str:
    if not (word := fold(text)):
        return "it has no answer"
    if not word.isalpha():
        return f"{text[:40]!r} is not a word"
    return "" if len(word) == LENGTH else f"{text[:40]!r} has {len(word)} letters, not {LENGTH}"


def _numbered_from_the_first(entries: list[_Entry]) -> list[_Entry]:
    """Whether the list's numbers are the puzzles' own, as its first answer shows."""
    first = next((each.number for each in entries if fold(each.word) == FIRST_ANSWER), None)
    if not first or first.text not in ("0", "1"):
        return entries
    is_labelled = first.text == "0"
    numbers = (each.number and PuzzleNumber(each.number.text, is_labelled) for each in entries)
    return [each._replace(number=number) for each, number in zip(entries, numbers, strict=True)]


def _entries(table: SavedTable) -> Iterator[_Entry]:
    header = table.header
    if not header or len(header.cells) == 1 or table.delimiter == " ":  # a date may have spaces
        yield from _from_text(table)
        return
    names = ["" if at == header.word_column else name for at, name in enumerate(header.cells)]
    dated, numbered = column_headed(tuple(names), ("date",)), number_column(names)
    for line, cells in table.rows:
        day = next(filter(DATE.search, cells), "") if dated is None else cells[dated]
        number = number_in_cell(names, cells, numbered)
        if header is JSON_HEADER and day.isdecimal() and not DATE.search(day):
            day, number = "", PuzzleNumber(day, is_labelled=False)
        yield _Entry(line, cells[header.word_column], day, number)


def _from_text(table: SavedTable) -> Iterator[_Entry]:
    """Read plain text: either just words, or on each line a word with its date or number."""
    has_begun = False
    for number, cells in table.rows:
        line = table.delimiter.join(cells)
        if MONTH_HEADING.fullmatch(line):
            continue
        found = DATE.search(line) or NO_YEAR.search(line)
        rest = line.replace(found[0], " ") if found else line
        numbered = NUMBER.search(rest)
        puzzle = PuzzleNumber(numbered[2], bool(numbered[1])) if numbered else None
        tokens = re.findall(r"[^\W_]*[^\W\d_][^\W_]*", fold(NUMBER.sub(" ", rest)))
        words = [token for token in tokens if not FILLER.fullmatch(token)] or (
            [token for token in tokens if len(token) == LENGTH][-1:]  # TODAY was an answer too
        )
        is_title = len(tokens) > 1 and any(len(word) != LENGTH for word in words)
        if not has_begun and not found and (is_title or set(words) <= set(WORD_NAMES)):
            continue
        has_begun = True
        if found or len(words) == len(tokens) == 1 or (puzzle and len(words) == 1):
            yield _Entry(number, " ".join(words), found[0] if found else "", puzzle)
            continue
        if len(tokens) == sum(len(token) == LENGTH for token in tokens):
            words = tokens
        yield from (_Entry(number, word) for word in words)
