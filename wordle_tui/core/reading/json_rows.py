"""JSON as rows of a word and its date: from lists, rows, records, and maps either way round."""

import json
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any

from wordle_tui.core.errors import LineError
from wordle_tui.core.reading.cells import BLANKS, Row, column_headed, is_figure, number_column
from wordle_tui.core.reading.days import DATE
from wordle_tui.core.reading.files import parsed_json
from wordle_tui.core.reading.header import Header

Parts = Iterable[tuple[Any, str]]  # each a word or more JSON, with its date or number if any

JSON_HEADER = Header(0, ["word", "date"], word_column=0)
DEEPEST, MOST_FIELDS = 8, 30  # with more fields it is no record, whatever its keys


def json_rows(text: str, headings: tuple[str, ...], join_lists: bool) -> Iterator[Row]:
    """With `join_lists`, what a map holds under its names are parts of one list."""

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
    """Or else the key "words" is itself one of the words, with its count, date or meaning."""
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
    """A first letter, a number or a date."""
    return len(key) == 1 or any(map(str.isdigit, key))
