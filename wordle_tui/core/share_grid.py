"""Reading the text that players share: a title, and rows of coloured squares."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from wordle_tui.core.clues import MARK_OF
from wordle_tui.core.letters import fold
from wordle_tui.core.past import FIRST_PUZZLE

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
TITLE = re.compile(
    r"(?:wordle\W*?(?P<number>\d[\d,.\s]{0,5}?)\W*\s)?\b(?:\d\d?|x)/\d\d?(?P<hard>\*)?"
)


class Title(NamedTuple):
    day: date | None  # of the real puzzle with its number
    hard: bool


class SharedRow(NamedTuple):
    pattern: str
    word: str  # some people write it beside the squares


def read_title(line: str) -> Title | None:
    """Such as "Wordle 1,216 3/6*"."""
    if not (found := TITLE.search(fold(line))):
        return None
    number = re.sub(r"\D", "", found["number"] or "")
    return Title(FIRST_PUZZLE + timedelta(int(number)) if number else None, bool(found["hard"]))


def read_row(line: str, length: int) -> SharedRow | None:
    """None if the line has no squares. The pattern may be of any length."""
    text = CHAT_CODE.sub(lambda code: COLOURS[code[1]], fold(line))
    pattern = "".join(MARK_OF[square] for square in SQUARE.findall(text))
    words = [word for word in re.findall(r"[^\W\d_]+", text) if len(word) == length]
    return SharedRow(pattern, words[0] if len(words) == 1 else "") if pattern else None
