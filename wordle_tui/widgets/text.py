"""Styled lines of text, and the terminal's look. With no markup, a user's text stays text."""

import math
import re
import textwrap
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len

from wordle_tui.messages.blocks import Click

BARS = "▁▂▃▄▅▆▇█"
SHADES = "░▒▓█"  # for fonts without eighth blocks, such as the Linux console's
# The component classes that styles.tcss gives colours to.
STYLES = {
    *("strong", "muted", "faint", "heading", "accent", "warning", "selected", "result"),
    *("green", "yellow", "grey", "green-ink", "yellow-ink", "grey-ink"),
    *("key", "spent-key", "key-ink", "spent-key-ink", "slot", "filled-slot"),
}
HEBREW_WORD = re.compile("[א-ת_]*[א-ת][א-ת_]*")


def sparkline(values: Sequence[float], top: float, glyphs: str = BARS) -> str:
    """A glyph for each value from 0 to `top`; a space for nothing. O(values)."""
    levels = [min(len(glyphs), math.ceil(len(glyphs) * value / (top or 1))) for value in values]
    return "".join(glyphs[level - 1] if level > 0 else " " for level in levels)


class Look(NamedTuple):
    """How the terminal draws. The app keeps these as CSS classes, for widgets and styles alike."""

    symbols: bool = False  # a mark also shows in the brackets around its letter
    colourless: bool = False  # a mark shows in the shape of its tile
    basic: bool = False  # the terminal has 16 colours or fewer
    console: bool = False  # the font has few glyphs
    motion: bool = True
    right_to_left: bool = False  # the terminal has been told to leave Hebrew as it is sent

    @classmethod
    def from_classes(cls, classes: Collection[str]) -> "Look":
        return cls(*(f"-{name}" in classes for name in cls._fields))

    @property
    def classes(self) -> dict[str, bool]:
        return {f"-{name}": value for name, value in self._asdict().items()}

    @property
    def spells_marks(self) -> bool:
        """Whether a mark must show without its colour."""
        return self.symbols or self.colourless

    @property
    def bars(self) -> str:
        return SHADES if self.console else BARS


class Span(NamedTuple):
    text: str
    style: str = ""  # a component class in styles.tcss
    action: Click = ()


Line = list[Span]


def line_width(line: Line) -> int:
    return sum(cell_len(span.text) for span in line)


def indent(line: Line, cells: int) -> Line:
    return [Span(" " * cells), *line] if cells > 0 else line


def fill(line: Line, width: int) -> Line:
    return [*line, Span(" " * max(0, width - line_width(line)))]


def centre(line: Line, width: int) -> Line:
    return indent(line, (width - line_width(line)) // 2)


def spread(left: Line, right: Line, width: int) -> Line:
    """A line with one part at each edge. The right one is dropped if both do not fit."""
    gap = width - line_width(left) - line_width(right)
    return [*left, Span(" " * gap), *right] if gap > 0 else left


def paragraph(text: str, width: int, style: str = "") -> list[Line]:
    return [[Span(line, style)] for line in textwrap.wrap(text, max(1, width))]


def heading(text: str, width: int, remark: Line | None = None) -> Line:
    """A title, a rule, and perhaps a remark at the right."""
    left, right = [Span(text, "heading"), Span(" ")], [Span(" "), *remark] if remark else []
    rule = width - line_width(left) - line_width(right)
    return [*left, Span("─" * rule, "faint"), *right] if rule >= 0 else left


def flow(items: Iterable[Line], width: int, gap: int = 1) -> list[Line]:
    """Items side by side, wrapped like words."""
    lines: list[Line] = []
    for item in items:
        if lines and line_width(lines[-1]) + gap + line_width(item) <= width:
            lines[-1] = [*lines[-1], Span(" " * gap), *item]
        else:
            lines.append(item)
    return lines


def in_a_row(items: Iterable[Line], gap: int = 1) -> Line:
    """Items side by side on one line, however long that gets."""
    return [span for item in items for span in (Span(" " * gap), *item)][1:]


def blank(count: int = 1) -> list[Line]:
    """Empty lines; none, if `count` is 0 or less."""
    return [[] for _ in range(count)]


def spaced(lines: list[Line]) -> list[Line]:
    """The lines with an empty one between each two."""
    return [each for line in lines for each in ([], line)][1:]


def meter(share: float, width: int, style: str) -> Line:
    full = round(share * width)
    return [Span("■" * full, style), Span("·" * (width - full), "faint")]


def as_seen(text: str) -> str:
    """The text with each Hebrew word reversed, for a terminal that writes left to right."""
    return HEBREW_WORD.sub(lambda word: word[0][::-1], text)


def hanging(start: Line, text: str, width: int, style: str = "") -> list[Line]:
    """A paragraph to the right of `start`."""
    first, *rest = paragraph(text, width - line_width(start), style) or [[]]
    return [[*start, *first], *(indent(line, line_width(start)) for line in rest)]


def side_by_side(left: list[Line], right: list[Line], column: int) -> list[Line]:
    """Two lists of lines, the second starting at `column`."""
    return [[*fill(a, column), *b] for a, b in zip_longest(left, right, fillvalue=list[Span]())]
