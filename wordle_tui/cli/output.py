"""Results go to standard output; notes and progress to standard error."""

import json
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from wordle_tui.core.letters import display, printable

INTERRUPTED = 130  # the exit status of a command stopped by Ctrl+C

Update = Callable[[float, float, str], None]  # how much is done, of how much, and a remark


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value))


def capitals(words: Iterable[str]) -> str:
    return display(" ".join(words))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns, the first to the left. Never wrapped or cut, so that it survives a pipe."""
    cells = [list(header), *([printable(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["─" * width for width in widths])
    for first, *rest in cells:
        aligned = [cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True)]
        print(first.ljust(widths[0]), *aligned, sep="  ")


def print_histogram(counts: dict[int, int]) -> None:
    most = max(counts.values(), default=0) or 1
    for length, count in counts.items():
        print(f"  {length:>2} {'█' * max(count > 0, round(40 * count / most))} {count:,}")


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
