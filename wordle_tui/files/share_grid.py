"""Reading the text that players share: a title, and rows of coloured squares."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from wordle_tui.core.clues import EMOJI_STYLE, MARK_OF
from wordle_tui.core.matcher import GREEN
from wordle_tui.core.text import fold
from wordle_tui.core.words import FIRST_PUZZLE
from wordle_tui.files.days import possible_days

COLOURS = {
    "green": "🟩",
    "orange": "🟧",
    "yellow": "🟨",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
CHAT_CODE = re.compile(rf":(?:large_)?({'|'.join(COLOURS)})(?:_large|_medium)?_square:")
SQUARE = re.compile(f"[{''.join(COLOURS.values())}]")
RUN = re.compile(f"{SQUARE.pattern}+")
WORD = re.compile(r"[^\W\d_]+")
# Not a part of a date, such as a chat puts before a message.
SCORE = r"(?<![\w/])(?P<score>1?\d|x)/(?:[1-9]|1\d|20)(?![\d/])(?P<hard>\\?\*)?"
NUMBER = r"(?P<number>\d(?:[,.'’\s]?\d{3})|\d{1,3})(?![\d/]|[-.]\d)"
TITLES = (  # the surest first
    re.compile(rf"wordle\W*?{NUMBER}\W*?\s{SCORE}"),
    re.compile(rf"wordle\W*?{NUMBER}"),
    re.compile(rf"wordle\W*?(?P<date>\d{{4}}-\d\d-\d\d)(?:.*?{SCORE})?"),
    re.compile(rf"wordle.*?{SCORE}"),
    re.compile(rf"{SCORE}(?!.*\d:\d)"),
)


class Title(NamedTuple):
    day: date | None  # of the real puzzle with its number
    hard: bool


class SharedRow(NamedTuple):
    pattern: str
    word: str  # some people write it beside the squares


def read_title(text: str, length: int = 5) -> Title | None:
    """Find a title such as "Wordle 1,216 3/6*".

    Of several, it takes the nearest above the grid whose score fits the grid.
    """
    text, rows = fold(text), read_rows(text, length)
    grid = SQUARE.search(text) or CHAT_CODE.search(text)
    top = grid.start() if grid else len(text)

    def fits(title: re.Match[str]) -> bool:
        score = title.groupdict().get("score")
        is_won = bool(rows) and set(rows[-1].pattern) == {GREEN}
        return not (score and is_won) or score == str(len(rows))

    for form in TITLES:
        if titles := list(form.finditer(text)):
            found = min(titles, key=lambda t: (not fits(t), t.start() > top, abs(top - t.start())))
            parts = found.groupdict("")
            return Title(_day_of(parts) if fits(found) else None, bool(parts.get("hard")))
    return None


def _day_of(title: dict[str, str]) -> date | None:
    if number := re.sub(r"\D", "", title.get("number", "")):
        return FIRST_PUZZLE + timedelta(int(number))
    return min(possible_days(title.get("date", "")), default=None)


def read_rows(text: str, length: int) -> list[SharedRow]:
    """The patterns that the rows of squares show. A row may be of any length."""
    text = CHAT_CODE.sub(lambda code: COLOURS[code[1]], fold(text)).replace(EMOJI_STYLE, "")
    return [row for line in text.splitlines() for row in _rows_of_a_line(line, length)]


def _rows_of_a_line(line: str, length: int) -> list[SharedRow]:
    """The patterns in one line. A chat may have joined the rows, and put a name first."""
    if not (first := SQUARE.search(line)):
        return []
    header = re.match(rf".*(:\s|{SCORE})", line[: first.start()])
    line = line[header.end() :] if header else line
    runs = RUN.findall(line)
    if all(len(run) == 1 for run in runs):
        runs = ["".join(runs)]  # the squares are spaced out
    rows = [
        row
        for run in runs
        for row in ([run] if len(run) % length else re.findall("." * length, run))
    ]
    words = [word for word in WORD.findall(line) if len(word) == length]
    if len(words) != len(rows):
        words = [""] * len(rows)
    patterns = ["".join(MARK_OF[square] for square in row) for row in rows]
    return list(map(SharedRow, patterns, words))
