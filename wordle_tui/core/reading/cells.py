"""Telling a table's words, figures and headings apart."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import combining

from wordle_tui.core.reading.days import DATE, PuzzleNumber

Row = tuple[int, list[str]]  # a line's number, and its cells

BLANKS = " \t\xa0\u200b\u200e\u200f\ufeff\r\n\x1a"
WORD_HEADINGS = ("word", "words", "solution", "solutions", "answer", "answers", "wordle")
PUZZLE_HEADINGS = ("puzzle", "wordle", "launch")  # the Times has "days_since_launch"
NUMBER_HEADINGS = ("number", "no", "game", "day")
NUMBER = re.compile(r"[\W_]*\d(?:[\W\d_]*|[\d.,]*[eE][-+]?\d+|\d*[ab])")  # 1,234; 1.8e-09; 284a


def is_word(cell: str) -> bool:
    return cell.isalpha() or "".join(each for each in cell if not combining(each)).isalpha()


def is_figure(cell: str) -> bool:
    """A number or a date."""
    return not cell.isalpha() and bool(NUMBER.fullmatch(cell) or DATE.fullmatch(cell))


@lru_cache(maxsize=100)  # each record of a JSON file asks again
def column_headed(header: tuple[str, ...], headings: Sequence[str]) -> int | None:
    """Where the first of these headings is. "print_date" and "printDate" count as "date"."""
    spaced = [re.sub("(?<=[a-z])(?=[A-Z])", " ", cell).lower() for cell in header]
    names = [re.findall(r"[^\W_]+", cell) for cell in spaced]
    for heading in headings:
        if columns := [column for column, name in enumerate(names) if name[-1:] == [heading]]:
            return min(columns, key=lambda column: len(names[column]))
    return None


def number_column(header: Sequence[str]) -> int | None:
    """The column that may hold the puzzles' numbers."""
    names = tuple("number" if name == "#" else name for name in header)
    return column_headed(names, PUZZLE_HEADINGS + NUMBER_HEADINGS)


def number_in_cell(
    header: Sequence[str], cells: list[str], column: int | None
) -> PuzzleNumber | None:
    if column is None or not is_figure(cells[column]):
        return None
    is_labelled = any(name in header[column].lower() for name in PUZZLE_HEADINGS)
    return PuzzleNumber(cells[column].rstrip("ab").removesuffix(".0"), is_labelled)
