"""Reading the weights of a list's answers: a word and its number to a line, a table, or JSON."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import starmap, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from wordle_tui.core.errors import LineError, WordleError
from wordle_tui.core.text import counted
from wordle_tui.core.words import WordList
from wordle_tui.files.io import parsed_json, read_text
from wordle_tui.files.tables import (
    JSON_START,
    WORD_HEADINGS,
    SavedTable,
    column_headed,
    is_figure,
    is_word,
    read_table,
    split_rows,
    without_remarks,
)

LARGEST = 10_000_000  # bytes
MOST_WEIGHT = 10**14  # of all the words together
WEIGHT_HEADINGS = ("weight", "odds", "chance", "probability", "frequency", "freq", "count")
NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,3})?")
RANK_HEADINGS = ("rank", "ranking", "position", "index", "id", "no")
TOTALS = ("total", "summe")  # both are legal words
FEWEST_RANKS = 10  # so many weights are not 1, 2, 3 and so on by chance
GROUPED = re.compile(r"[1-9]\d{0,2}([.,]\d{3})")  # thousands, or three decimals
NOT_RANKS = "these are ranks, and a weight must be larger for a likelier word"
BETWEEN = re.compile(r"[\s:=]+")
Note = Callable[[str], object]


class _Weighed(NamedTuple):
    line: int
    word: str
    weight: str
    fault: str = ""  # it matters only if the word is an answer


def read_odds(path: Path, words: WordList, note: Note) -> dict[str, int]:
    """Read a file of weights. Returns each answer that has a chance, with a whole number."""

    def note_on_file(text: str) -> None:
        note(f"{path.name}: {text}")

    text = without_remarks(read_text(path, LARGEST))
    try:
        if JSON_START.match(text):
            entries = list(_from_json(text))
        else:
            table = read_table(text, WORD_HEADINGS)
            entries = _with_decimal_points(list(_from_table(table, text, words)), table.delimiter)
        _check_for_ranks(entries)
        return _weights(_without_total(entries, note_on_file), words, note_on_file)
    except LineError as error:
        raise WordleError(f"{path}, {error}") from None


def checked_odds(given: Mapping[str, object], words: WordList, note: Note) -> dict[str, int]:
    """Like `read_odds`, for a mapping that a program gave."""
    entries = [_Weighed(0, str(word), str(weight)) for word, weight in given.items()]
    try:
        return _weights(entries, words, note)
    except LineError as error:
        raise WordleError(f"In the odds, {error.reason}") from None


def _weights(entries: list[_Weighed], words: WordList, note: Note) -> dict[str, int]:
    weights: dict[str, Decimal] = {}
    answers, seen, others = set(words.answers), Counter[str](), []
    for entry in entries:
        if (word := words.language.fold(entry.word)) not in answers:
            others.append(entry)
            continue
        seen[word] += 1
        if weight := _number(entry):
            weights[word] = weights.get(word, 0) + weight
    if not weights:
        line = entries[0].line if entries else 1
        raise LineError(line, "no answer has a weight above zero, from here to the end")
    if others:
        where = f" in line {others[0].line}" if others[0].line else ""
        count = counted(len(others), "word")
        note(f"left out {count} that cannot be the answer, such as {others[0].word[:40]!r}{where}")
    if repeated := [word for word, times in seen.items() if times > 1]:
        note(f"added up the weights of words that come twice, such as {repeated[0]!r}")
    return _as_whole_numbers(weights, note)


def _number(entry: _Weighed) -> Decimal:
    if entry.fault:
        raise LineError(entry.line, entry.fault)
    if not (text := entry.weight.removesuffix("%").strip()):
        raise LineError(entry.line, f"{entry.word[:40]!r} has no weight beside it")
    if len(text) > 100 or not NUMBER.fullmatch(text):
        raise LineError(entry.line, f"the weight {text[:40]!r} of {entry.word[:40]!r} is no number")
    if (weight := Decimal(text)) < 0:
        raise LineError(entry.line, f"the weight of {entry.word[:40]!r} is negative")
    return weight


def _as_whole_numbers(weights: dict[str, Decimal], note: Note) -> dict[str, int]:
    """Fractions are scaled up to whole numbers, and weights that are too large are scaled down."""
    places = max(-int(weight.normalize().as_tuple().exponent) for weight in weights.values())
    scale, total = Decimal(10) ** max(0, places), sum(weights.values())
    if scale * total > MOST_WEIGHT:
        scale = MOST_WEIGHT // 10**4 / Decimal(total)
        note("the weights are rounded to ten-billionths of their sum")
    return {word: max(1, round(weight * scale)) for word, weight in weights.items()}


def _check_for_ranks(entries: list[_Weighed]) -> None:
    ranks = {str(rank) for rank in range(1, len(entries) + 1)}
    if len(entries) >= FEWEST_RANKS and {entry.weight for entry in entries} == ranks:
        raise LineError(entries[0].line, NOT_RANKS)


def _without_total(entries: list[_Weighed], note: Note) -> list[_Weighed]:
    """The rows, without one called Total that is the sum of the others."""
    numeric = [entry for entry in entries if NUMBER.fullmatch(entry.weight.removesuffix("%"))]
    weights = {entry: float(entry.weight.removesuffix("%")) for entry in numeric}
    for entry in (each for each in numeric if each.word.lower() in TOTALS):
        if weights[entry] >= 0.99 * (sum(weights.values()) - weights[entry]) > 0:
            note(f"left out {entry.word!r} in line {entry.line}, which is the sum of the others")
            return [each for each in entries if each is not entry]
    return entries


def _from_table(table: SavedTable, text: str, words: WordList) -> Iterator[_Weighed]:
    header, weight_column = table.header, None
    if header:
        word, names = header.cells[header.word_column], tuple(header.cells)
        weight_column = column_headed(names, WEIGHT_HEADINGS)
        if weight_column is None and column_headed(names, RANK_HEADINGS) is not None:
            raise LineError(header.line, NOT_RANKS)
        is_heading = weight_column is not None or word.lower() in WORD_HEADINGS
        if not is_heading:  # it may be a row like any other, whose weight is no number
            above = takewhile(lambda row: row[0] < header.line, split_rows(text, table.delimiter))
            yield from (each for each in starmap(_paired, above) if is_figure(each.weight))
            if word in words:
                yield _paired(header.line, header.cells)
    for line, cells in table.rows:
        if header and weight_column is not None:
            has_more = any(cells[len(header.cells) :])
            fault = "it has more cells than the header" if has_more else ""
            yield _Weighed(line, cells[header.word_column], cells[weight_column], fault)
        else:
            yield _paired(line, cells)


def _paired(line: int, cells: list[str]) -> _Weighed:
    """The word and the number in a row, whichever comes first."""
    parts = [part for cell in cells for part in BETWEEN.split(cell) if part]
    texts = [part for part in parts if not is_figure(part)]
    if len(parts) > 2:
        fault = "it has more than a word and its weight: head the right column 'weight'"
        return _Weighed(line, " ".join(texts), "", fault)
    first, second = [*parts, "", ""][:2]
    word, weight = (second, first) if is_word(second) and not is_word(first) else (first, second)
    return _Weighed(line, word, weight)


def _with_decimal_points(entries: list[_Weighed], delimiter: str) -> list[_Weighed]:
    """The numbers with decimal points. The other numbers show whether 1.200 means 1200."""
    shown = {_decimal_sign(entry.weight): entry for entry in entries}
    shown.pop("", None)
    if len(shown) > 1:
        line = max(entry.line for entry in shown.values())
        raise LineError(line, "some weights have a decimal point, and others a decimal comma")
    # Spreadsheets that part cells with semicolons write a decimal comma.
    sign = next(iter(shown), "," if delimiter == ";" else ".")
    if not shown and sign == "," and (odd := [each for each in entries if "." in each.weight]):
        fault = f"{odd[0].weight[:40]!r} may be a fraction or thousands: write it without its point"
        raise LineError(odd[0].line, fault)
    signs = {",": None} if sign == "." else {".": None, ",": "."}
    table = str.maketrans({**signs, " ": None, "\xa0": None, "\u202f": None, "'": None})
    return [entry._replace(weight=entry.weight.translate(table)) for entry in entries]


def _decimal_sign(number: str) -> str:
    """The point or the comma, if this number alone shows which is the decimal one."""
    number = number.removesuffix("%").strip()
    signs = [sign for sign in number if sign in ".,"]
    if not signs or GROUPED.fullmatch(number) or not is_figure(number):
        return ""
    if signs.count(signs[-1]) > 1:  # so it parts thousands
        return "," if signs[-1] == "." else "."
    return signs[-1]


def _from_json(text: str) -> Iterator[_Weighed]:
    """The words and weights in JSON. Each word is found in the text, to get its line number."""
    at, line = 0, 1
    for word, weight in _pairs(parsed_json(text)):
        if (found := text.find(f'"{word}"', at, at + 10_000)) >= 0:
            at, line = found + 1, line + text.count("\n", at, found)
        yield _Weighed(line, str(word), str(weight))


def _pairs(value: Any) -> Iterable[tuple[object, object]]:
    """The words and weights in a map, or in a list of pairs or records, which a map may wrap."""
    if isinstance(value, list):
        return map(_pair, value)
    if len(value) == 1 and isinstance(inner := next(iter(value.values())), list | dict):
        return _pairs(inner)
    return list(value.items())


def _pair(item: object) -> tuple[object, object]:
    if isinstance(item, dict):
        keys, item = tuple(item), list(item.values())
        word, weight = column_headed(keys, WORD_HEADINGS), column_headed(keys, WEIGHT_HEADINGS)
        if word is not None and weight is not None:
            return item[word], item[weight]
        if column_headed(keys, RANK_HEADINGS) is not None:
            raise LineError(1, NOT_RANKS)
    if isinstance(item, list) and len(item) == 2:
        return (item[0], item[1]) if isinstance(item[0], str) else (item[1], item[0])
    return item, ""
