"""A file as people save it, as numbered rows of cells: text, CSV, a Markdown table or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, repeat, zip_longest
from typing import Any, NamedTuple
from unicodedata import combining

from wordle_tui.core.errors import LineError
from wordle_tui.files.days import DATE, PuzzleNumber
from wordle_tui.files.io import parsed_json

Row = tuple[int, list[str]]  # a line's number, and its cells
BLANKS = " \t\xa0\u200b\u200e\u200f\ufeff\r\n\x1a"
WORD_HEADINGS = ("word", "words", "solution", "solutions", "answer", "answers", "wordle")
PUZZLE_HEADINGS = ("puzzle", "wordle", "launch")  # the Times has "days_since_launch"
NUMBER_HEADINGS = ("number", "no", "game", "day")
NUMBER = re.compile(r"[\W_]*\d(?:[\W\d_]*|[\d.,]*[eE][-+]?\d+|\d*[ab])")  # 1,234; 1.8e-09; 284a
MOST_TITLES = 9
Parts = Iterable[tuple[Any, str]]  # each a word or more JSON, with its date or number if any
DEEPEST, MOST_FIELDS = 8, 30  # with more fields it is no record, whatever its keys
SAMPLE = 500  # lines that decide the layout
DELIMITERS = "\t;|, "
FILLING = BLANKS + DELIMITERS + '-:"'  # all that an empty row or a rule consists of
REMARK = re.compile(r"\n[ \t]*(?:#(?![\d,;\t|])|//|```).*")  # "#12" is a puzzle, "#," a column
JSON_START = re.compile(rf"[{BLANKS}]*(?!\[[\w ]+\]\s*$)[\[{{]", re.MULTILINE)  # not "[easy]"
# A quotation mark that opens no cell, or whose cell does not end soon, is a stray one.
OPEN_CELL = re.compile(r'(?:^|[,;\t|] ?)"(?![,;\t|]|$)(?:[^"]|"")*$')
REST_OF_CELL = re.compile(r'(?:[^"]|""){0,2000}(?<![,;\t|\n])"(?![^,;\t|\n])')


def is_word(cell: str) -> bool:
    return cell.isalpha() or "".join(each for each in cell if not combining(each)).isalpha()


def is_figure(cell: str) -> bool:
    """Whether a cell holds a number or a date."""
    return not cell.isalpha() and bool(NUMBER.fullmatch(cell) or DATE.fullmatch(cell))


@lru_cache(maxsize=100)  # each record of a JSON file asks again
def column_headed(header: tuple[str, ...], headings: Sequence[str]) -> int | None:
    """The index of the first of these headings. "print_date" and "printDate" count as "date"."""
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


class Header(NamedTuple):
    line: int
    cells: list[str]
    word_column: int


def find_header(
    rows: list[Row], delimiter: str, headings: tuple[str, ...], is_csv: bool
) -> Header | None:
    if is_csv and len(rows) == 1 and len(rows[0][1]) == 2:  # perhaps a header, and nothing else
        rows = [*rows, (0, ["", ""])]
    found = []
    for (line, cells), (_, below) in pairwise(rows[: MOST_TITLES + 2]):
        # Alone on its line, a heading such as "token" may well be a list's first word.
        column = _word_column(cells, below, headings if is_csv or len(cells) > 1 else WORD_HEADINGS)
        if column is not None and _may_head(cells, below, delimiter):
            found.append(Header(line, cells, column))
        if _are_alike(cells + below):  # the words have begun
            break
    # A title such as "Past answers" may pass for a header too, but it fills fewer cells.
    return max(found, key=lambda header: len(header.cells) - header.cells.count(""), default=None)


def _word_column(cells: list[str], below: list[str], headings: tuple[str, ...]) -> int | None:
    pairs = list(zip_longest(cells, below, fillvalue=""))
    over_text = tuple("" if is_figure(under) else cell for cell, under in pairs)
    if (column := column_headed(over_text, headings)) is not None:
        return column
    # In any language: a heading over every column, though only one column has words.
    texts = [column for column, cell in enumerate(below) if cell and not is_figure(cell)]
    is_headed = len(cells) == len(below) > 1 and all(cell for cell, under in pairs if under)
    return texts[0] if is_headed and len(texts) == 1 and is_word(below[texts[0]]) else None


def _may_head(cells: list[str], below: list[str], delimiter: str) -> bool:
    """Whether a row may be a header. A row like the next one is not, nor is a title."""
    if any(map(is_figure, cells)) or (len(cells) > 1 and _are_alike(cells + below)):
        return False
    is_over_words = len(below) > 1 and all(below) and _are_alike(below)
    if delimiter == " " or len(cells) == 1:
        return len(cells) == len(below) and not is_over_words
    return len(cells) >= len(below) or not is_over_words


def _are_alike(cells: list[str]) -> bool:
    """Whether the cells are words of one length."""
    return len({len(cell) for cell in cells if cell}) == 1 and is_word("".join(cells))


JSON_HEADER = Header(0, ["word", "date"], word_column=0)


def json_rows(text: str, headings: tuple[str, ...], join_lists: bool) -> Iterator[Row]:
    """JSON as rows of cells. With `join_lists`, the lists in a map are read as one list."""

    def words(parts: Parts, depth: int) -> Parts:
        for value, day in parts:
            if isinstance(value, str):
                yield value.strip(BLANKS), day
            elif isinstance(value, list) and depth <= DEEPEST:
                yield from words(_of_list(value, day, depth), depth + 1)
            elif isinstance(value, dict) and depth <= DEEPEST:
                yield from words(_of_map(value, day, depth, headings, join_lists), depth + 1)
            else:  # the space keeps "false" from passing for a word
                yield json.dumps(value)[:40] + " ", day

    # JSON knows no lines, so a word is looked for in the text. In a large file that is too slow,
    # and only faults are.
    at, line, is_small = 0, 1, len(text) <= 10_000_000
    for word, day in words([(parsed_json(text.rstrip(BLANKS)), "")], 0):
        is_sought = (is_small or not word.isalpha()) and word.isascii()
        if is_sought and (found := text.find(word.rstrip(), at, at + 10_000)) >= 0:
            at, line = found + 1, line + text.count("\n", at, found)
        yield line, [word, day]


def _of_list(items: list[Any], day: str, depth: int) -> Parts:
    if len(items) <= MOST_FIELDS and {list, dict}.isdisjoint(map(type, items)):
        texts, own_day = _texts(items), _date_among(items)
        if own_day and own_day in texts:  # with more beside it, as in "Saturday 19 June 2021"
            texts.remove(own_day)
        if texts and (own_day or (depth and len(texts) == 1)):  # a row: ["2021-06-19", 0, "cigar"]
            items, day = texts, own_day or _number_among(items) or day
    return zip(items, repeat(day))


def _of_map(
    fields: dict[str, Any], day: str, depth: int, headings: tuple[str, ...], join_lists: bool
) -> Parts:
    keys, items = tuple(fields), list(fields.values())
    lists = [key for key, item in fields.items() if isinstance(item, list) and _has_words(item)]
    if not (join_lists or depth) and 1 < len(lists) <= 4 and not any(map(_is_index, lists)):
        names = " and ".join(map(repr, lists))
        raise LineError(1, f"it has the lists {names}: put each in a file of its own")
    column = column_headed(keys, headings) if len(keys) <= MOST_FIELDS else None
    if column is not None and _is_record(keys, items[column], depth):
        dated = column_headed(keys, ("date",))
        own_day = _date_among(items) if dated is None else str(items[dated] or "")
        numbered = number_column(keys)
        number = "" if numbered is None else _number_among([items[numbered]])
        return [(items[column], own_day or number or day)]
    if all(map(_is_index, keys)):
        days = (key if DATE.search(key) or key.isdecimal() else day for key in keys)
        return zip(items, days, strict=True)
    if join_lists and (inner := [item for item in items if isinstance(item, list | dict)]):
        return ((item, day) for item in inner)
    if len(lists) == 1 and len(keys) <= MOST_FIELDS:
        return [(fields[lists[0]], day)]
    if depth and len(texts := _texts(items)) == 1:
        return [(texts[0], _date_among(items) or day)]
    if depth and texts:
        raise LineError(1, f'its records have no key "word", but {", ".join(map(repr, keys))[:60]}')
    return ((key, item if isinstance(item, str) else "") for key, item in fields.items())


def _is_record(keys: tuple[str, ...], headed: Any, depth: int) -> bool:
    """Whether a map's key "words" labels a value, and is not itself one of a list's words."""
    if not isinstance(headed, str):
        return not isinstance(headed, int | float)
    return not is_figure(headed) and (depth > 0 or len(keys) == 1 or len({*map(len, keys)}) > 1)


def _texts(items: list[Any]) -> list[str]:
    return [item for item in items if isinstance(item, str) and not is_figure(item)]


def _date_among(items: list[Any]) -> str:
    for item in items:
        if isinstance(item, str) and not item.isalpha() and DATE.search(item):
            return item
    return ""


def _number_among(items: list[Any]) -> str:
    numbers = [str(item) for item in items if str(item).isdecimal()]
    return numbers[0] if len(numbers) == 1 else ""


def _has_words(items: list[Any]) -> bool:
    return any(isinstance(item, str | list | dict) for item in items)


def _is_index(key: str) -> bool:
    """Whether a key is only an index: a first letter, a number or a date."""
    return len(key) == 1 or any(map(str.isdigit, key))


class SavedTable(NamedTuple):
    header: Header | None
    rows: Iterator[Row]  # read as they are asked for; none is narrower than the header
    delimiter: str


def read_table(
    text: str, headings: tuple[str, ...], *, is_csv: bool = False, join_lists: bool = False
) -> SavedTable:
    """Read a text as a table. `headings` may stand over the words, the likeliest first."""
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
    """The text with its comment lines blanked, so that the others keep their numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return REMARK.sub("\n", "\n" + text)[1:] if any(sign in text for sign in "#/`") else text


def _merit(delimiter: str, rows: list[Row], header: Header | None) -> tuple[int, ...]:
    """How good one reading of a text is. A header counts most, and then the rows with a word."""
    with_a_word = sum(any(map(is_word, cells)) for _, cells in rows)
    # Titles and remarks have spaces too, so spaces do not show that this is a table.
    parted = 0 if delimiter == " " else sum(len(cells) - cells.count("") > 1 for _, cells in rows)
    has_columns = header is not None and len(header.cells) > 1 and parted > 1
    return has_columns, with_a_word, parted, header is not None


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not empty. A quoted cell may span several, which count as one."""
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
    """The rows under a header, padded to its width. Repeats of the header are dropped."""
    top, names, width = header.line, header.cells, len(header.cells)
    for number, cells in rows:
        if number > top and cells != names:
            yield number, cells if len(cells) >= width else cells + [""] * (width - len(cells))
