"""The blocks that reports are made of.

A report is a list of blocks, and is described once. `widgets.report` draws it on the screen, plain
mode says each block's `spoken` text, and `cli.output` prints it. If a window is too small for all
of it, the blocks with the lowest `priority` number are kept.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

# What a click does: the name of one of the screen's actions, and then its arguments.
Click = tuple[object, ...]


class Block(Protocol):
    @property
    def spoken(self) -> str:
        """The same in whole sentences, a line for each. Empty if other blocks say it all."""

    @property
    def priority(self) -> int: ...


Report = Sequence[Block]


class Sentence(NamedTuple):
    text: str
    style: str = ""  # "strong", "muted", "accent" or "warning"
    priority: int = 0
    aloud: str | None = None  # if it is to be said in other words, or not at all
    keyword: str = ""  # the start of the text, if that is to stand out
    indent: int = 0

    @property
    def spoken(self) -> str:
        return with_full_stop(self.text) if self.aloud is None else self.aloud


class Heading(NamedTuple):
    title: str
    remark: str = ""
    spoken: str = ""
    priority: int = 0


class Gap(NamedTuple):
    """An empty line."""

    priority: int = 0
    spoken: str = ""


GAP = Gap()


class Row(NamedTuple):
    cells: Sequence[str]
    spoken: str = ""
    priority: int = 0
    click: Click = ()


class Table(NamedTuple):
    """A narrow window leaves out the last columns."""

    header: Sequence[str]
    rows: Sequence[Row]
    legend: str = ""
    is_ranking: bool = False  # its rows are sorted by their first figure
    priority: int = 0

    @property
    def spoken(self) -> str:
        return "\n".join(row.spoken for row in self.rows)


class Word(NamedTuple):
    text: str
    style: str = "muted"
    note: str = ""  # such as its chance
    click: Click = ()


class Words(NamedTuple):
    """Words side by side. Those that there is no room for are counted."""

    words: Sequence[Word]
    total: int  # with those that are not given here
    spoken: str = ""
    priority: int = 0


class WordGroups(NamedTuple):
    """Short lists of words, each after a label."""

    by_label: dict[str, Words]
    priority: int = 0

    @property
    def spoken(self) -> str:
        return "\n".join(words.spoken for words in self.by_label.values())


class Figures(NamedTuple):
    """A few figures side by side, each over its name."""

    by_name: dict[str, str]
    spoken: str = ""
    priority: int = 0


class Histogram(NamedTuple):
    counts: dict[int, int]
    marked: int = 0  # the bar to pick out
    spoken: str = ""
    priority: int = 0


class Shares(NamedTuple):
    """Percentages side by side, each under its label."""

    by_label: dict[str, str]
    marked: str = ""  # the label to pick out
    spoken: str = ""
    priority: int = 0


class Button(NamedTuple):
    key: str  # as Textual names it
    label: str
    spoken: str = ""  # names the command that does the same
    priority: int = 0


def with_full_stop(text: str) -> str:
    return text if not text or text.endswith((".", "!", "?")) else f"{text}."


def spoken_lines(report: Report) -> list[str]:
    return [line for block in report for line in block.spoken.splitlines() if line]
