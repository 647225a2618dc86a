"""A list with a cursor, and a page of text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.reactive import var

from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.text import Line, Span, fill, spread


class Item(NamedTuple):
    label: str
    value: Line


class Menu(Canvas):
    """A click asks the screen to `choose(index)`."""

    items: var[Sequence[Item]] = var((), init=False)
    cursor: var[int] = var(0, init=False)

    def watch_items(self) -> None:
        self.redraw()

    watch_cursor = watch_items

    def draw(self, width: int, height: int) -> list[Line]:
        pitch = 2 if 2 * len(self.items) <= height else 1
        lines: list[Line] = []
        for index, (label, value) in enumerate(self.items):
            chosen = index == self.cursor
            left = [
                Span("» " if chosen else "  ", "accent"),
                Span(label, "accent" if chosen else ""),
            ]
            line = fill(spread(left, value, width), width)
            lines += [[span._replace(action=f"choose({index})") for span in line], []][:pitch]
        self.keep_in_view(pitch * self.cursor, pitch * self.cursor, height)
        return lines

    def on_mouse_scroll_down(self) -> None:
        self.screen.call_later(self.screen.run_action, "move(1)")

    def on_mouse_scroll_up(self) -> None:
        self.screen.call_later(self.screen.run_action, "move(-1)")


class Sheet(Canvas):
    """Lines that a screen writes for itself, for a given width."""

    def __init__(self, write: Callable[[int], list[Line]], id: str | None = None) -> None:
        super().__init__(id)
        self._write = write

    def draw(self, width: int, height: int) -> list[Line]:
        return self._write(width)
