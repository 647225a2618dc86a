"""Results go to standard output; notes and progress to standard error."""

import json
import math
import shutil
import signal
import sys
import textwrap
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from wordle_tui.core.text import NO_BREAK_SPACE, printable
from wordle_tui.core.words import WordList
from wordle_tui.messages import blocks

INTERRUPTED = 130  # the exit status of a command stopped by Ctrl+C
KEYED_BY_WORDS = ("chances", "plays")

Update = Callable[[float, float, str], None]  # how much is done, of how much, and a remark


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def print_json(value: object, words: WordList | None = None) -> None:
    """Print a result as JSON. With `words`, each listed word gets its proper spelling."""
    print(json.dumps(_spelled(value, words) if words and words.language else value))


def _spelled(value: object, words: WordList, name: str = "") -> object:
    if isinstance(value, str) and name != "strategy":
        return ",".join(
            words.write(part) if part in words and part == part.lower() else part
            for part in value.split(",")
        )
    if isinstance(value, dict):
        has_words = name in KEYED_BY_WORDS
        return {
            _spelled(k, words) if has_words else k: _spelled(v, words, k) for k, v in value.items()
        }
    return [_spelled(each, words) for each in value] if isinstance(value, list | tuple) else value


def print_columns(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns, the first to the left. No cell is wrapped or cut.

    Columns that a terminal has no room for follow in another table. A pipe gets whole rows.
    """
    from rich.cells import cell_len  # not at the top, for a quick start

    cells = [list(header), *([printable(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["─" * width for width in widths])
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else math.inf
    tables: list[list[int]] = [[]]
    for column in range(1, len(widths)):
        if tables[-1] and widths[0] + sum(widths[at] + 2 for at in [*tables[-1], column]) > room:
            tables.append([])
        tables[-1].append(column)
    for number, columns in enumerate(tables):
        if number:
            print()
        for row in cells:
            first = row[0] + " " * (widths[0] - cell_len(row[0]))
            print(first, *(row[at].rjust(widths[at]) for at in columns), sep="  ")


def print_histogram(counts: dict[int, int]) -> None:
    most = max(counts.values(), default=0) or 1
    for length, count in counts.items():
        width = max(1, round(40 * count / most)) if count else 0
        print(f"  {length:>2} {'█' * width} {count:,}")


@contextmanager
def progress() -> Iterator[Update]:
    """A progress bar, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total, remark: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    remarks = TextColumn("{task.description}", markup=False)
    columns = BarColumn(20), TaskProgressColumn(), TimeElapsedColumn(), remarks
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total, remark: bar.update(
            task, completed=done, total=total, description=remark
        )


@contextmanager
def on_interrupt(stop: Callable[[], object] = lambda: None) -> Iterator[threading.Event]:
    """Let Ctrl+C ask for an orderly stop. A second one ends the program at once."""
    interrupted = threading.Event()

    def handle(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        interrupted.set()
        stop()

    previous = signal.signal(signal.SIGINT, handle)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, previous)


def print_report(report: blocks.Report) -> None:
    """Print a report. Tables, words and histograms keep their form, and the rest is prose."""
    for block in report:
        match block:
            case blocks.Table():
                if block is not report[0]:
                    print()
                print_columns(block.header, [row.cells for row in block.rows])
                if block is not report[-1]:
                    _print_wrapped(block.legend)
                    print()
            case blocks.Words() if block.words:
                _print_words(block)
            case blocks.WordGroups():
                for label, words in block.by_label.items():
                    _print_words(words, f"{label}:")
            case blocks.Histogram():
                print_histogram(block.counts)
            case blocks.Sentence() if block.spoken:
                _print_wrapped(block.spoken, " " * block.indent)
            case _:
                for line in block.spoken.splitlines():
                    _print_wrapped(line)


def _print_words(block: blocks.Words, *label: str) -> None:
    # A no-break space keeps a word and its note on one line.
    items = [
        f"{word.text}{NO_BREAK_SPACE}{word.note:{NO_BREAK_SPACE}<4}" if word.note else word.text
        for word in block.words
    ]
    if more := block.total - len(items):
        items.append(f"and {more:,} more".replace(" ", NO_BREAK_SPACE))
    _print_wrapped(" ".join([*label, *items]), "  ")


def _print_wrapped(text: str, indent: str = "") -> None:
    lines = textwrap.wrap(printable(text), 79, initial_indent=indent, subsequent_indent=indent)
    for line in lines:
        print(line.replace(NO_BREAK_SPACE, " ").rstrip())
