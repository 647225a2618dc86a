"""A file as people save it, as numbered rows of cells: text, CSV, a Markdown table or JSON."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from wordle_tui.core.errors import LineError
from wordle_tui.core.reading.cells import BLANKS, Row, is_word
from wordle_tui.core.reading.header import Header, find_header
from wordle_tui.core.reading.json_rows import JSON_HEADER, json_rows

SAMPLE = 500  # lines that decide the layout
DELIMITERS = "\t;|, "
FILLING = BLANKS + DELIMITERS + '-:"'  # all that an empty row or a rule consists of
REMARK = re.compile(r"\n[ \t]*(?:#(?![\d,;\t|])|//|```).*")  # "#12" is a puzzle, "#," a column
JSON_START = re.compile(rf"[{BLANKS}]*(?!\[[\w ]+\]\s*$)[\[{{]", re.MULTILINE)  # not "[easy]"
# A quotation mark that opens no cell, or whose cell does not end soon, is a stray one.
OPEN_CELL = re.compile(r'(?:^|[,;\t|] ?)"(?![,;\t|]|$)(?:[^"]|"")*$')
REST_OF_CELL = re.compile(r'(?:[^"]|""){0,2000}(?<![,;\t|\n])"(?![^,;\t|\n])')


class SavedTable(NamedTuple):
    header: Header | None
    rows: Iterator[Row]  # read as they are asked for; none is narrower than the header
    delimiter: str


def read_table(
    text: str, headings: tuple[str, ...], *, is_csv: bool = False, join_lists: bool = False
) -> SavedTable:
    """`headings` are those that may stand over the words, the best first."""
    text = without_remarks(text)
    if JSON_START.match(text):
        return SavedTable(JSON_HEADER, json_rows(text, headings, join_lists), ",")
    top = [(number, line[:2000]) for number, line in islice(_lines(text[:2_000_000]), SAMPLE)]
    samples = {each: list(_rows(top, each)) for each in DELIMITERS}
    headers = {each: find_header(samples[each], each, headings, is_csv) for each in DELIMITERS}
    delimiter = max(DELIMITERS, key=lambda each: _merit(each, samples[each], headers[each]))
    header, rows = headers[delimiter], split_rows(text, delimiter)
    return SavedTable(header, _under(header, rows) if header else rows, delimiter)


def split_rows(text: str, delimiter: str) -> Iterator[Row]:
    return _rows(_lines(text), delimiter)


def without_remarks(text: str) -> str:
    """They are blanked, so that the other lines keep their numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return REMARK.sub("\n", "\n" + text)[1:] if any(sign in text for sign in "#/`") else text


def _merit(delimiter: str, rows: list[Row], header: Header | None) -> tuple[int, ...]:
    """Best is a table of columns with a header; then, finding a word in the most rows."""
    with_a_word = sum(any(map(is_word, cells)) for _, cells in rows)
    # Spaces part every title and remark too, which says nothing.
    parted = 0 if delimiter == " " else sum(len(cells) - cells.count("") > 1 for _, cells in rows)
    has_columns = header is not None and len(header.cells) > 1 and parted > 1
    return has_columns, with_a_word, parted, header is not None


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that hold anything. A quoted cell with line breaks makes one line of several."""
    stream = io.StringIO(text)
    lines = enumerate(stream, start=1)
    for number, line in lines:
        if '"' in line and line.count('"') % 2 and OPEN_CELL.search(line):
            rest = REST_OF_CELL.match(text, stream.tell())
            more = islice(lines, rest[0].count("\n") + 1 if rest else 0)
            line += "".join(part for _, part in more)
        if line[0] not in FILLING or line.strip(FILLING):  # the first test is for speed
            yield number, line.rstrip("\n")


def _rows(lines: Iterable[tuple[int, str]], delimiter: str) -> Iterator[Row]:
    for number, line in lines:
        if line.isalpha():
            yield number, [line]
        elif delimiter == " ":
            yield number, [cell.strip('",;') for cell in line.strip(BLANKS).split() or [line]]
        elif '"' not in line and " " not in line and line.replace(delimiter, "").isprintable():
            yield number, line.split(delimiter)  # as most are: no cell has blanks to strip
        elif '"' not in line:
            yield number, [cell.strip(BLANKS) for cell in line.split(delimiter)]
        else:
            unbroken = line.replace("\n", " ")
            try:
                cells = next(csv.reader([unbroken], delimiter=delimiter, skipinitialspace=True))
            except csv.Error as error:
                raise LineError(number, str(error)) from None
            yield number, [cell.strip(BLANKS) for cell in cells]


def _under(header: Header, rows: Iterator[Row]) -> Iterator[Row]:
    """Short rows are filled up. Files that were joined repeat their header."""
    top, names, width = header.line, header.cells, len(header.cells)
    for number, cells in rows:
        if number > top and cells != names:
            yield number, cells if len(cells) >= width else cells + [""] * (width - len(cells))
