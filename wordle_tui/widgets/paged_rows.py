"""Textual's table, for rows that are plain text and may be very many."""

from collections.abc import Callable, Sequence

from rich.text import Text
from textual import events
from textual.reactive import var
from textual.widgets import DataTable

from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr_later
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.text import as_seen

ROWS_AT_ONCE = 50


class PagedRows(DataTable[Text]):
    """A table that holds one page of rows at a time, since Textual measures them all.

    Moving past either end turns the page.
    """

    BINDINGS = [
        key("down", "cursor_down", tr_later("Move"), display="↑↓"),
        key("home", "scroll_top"),
        key("end", "scroll_bottom"),
    ]

    page = var(range(0))  # the numbers of the rows that it holds

    def __init__(self) -> None:
        super().__init__(cursor_type="row")
        self._count = 0
        self._row: Callable[[int], Sequence[str]] = lambda number: ()
        self._numeric: set[int] = set()

    @property
    def chosen(self) -> int:
        """The number of the row at the cursor."""
        return self.page.start + self.cursor_row

    def show(
        self,
        header: Sequence[str],
        count: int,
        row: Callable[[int], Sequence[str]],
        cursor: int = 0,
    ) -> None:
        """Show these rows. A heading that begins with ">" aligns its column to the right."""
        self.clear(columns=True)
        self._numeric = {at for at, name in enumerate(header) if name.startswith(">")}
        self.add_columns(*self._cells([name.removeprefix(">") for name in header]))
        self.page, self._count, self._row = range(0), count, row
        self._go_to(cursor)

    def action_cursor_down(self) -> None:
        if not self._turn(1):
            super().action_cursor_down()

    def action_cursor_up(self) -> None:
        if not self._turn(-1):
            super().action_cursor_up()

    def action_page_down(self) -> None:
        if not self._turn(1):
            super().action_page_down()

    def action_page_up(self) -> None:
        if not self._turn(-1):
            super().action_page_up()

    def action_scroll_top(self) -> None:
        self._go_to(0)

    def action_scroll_bottom(self) -> None:
        self._go_to(self._count - 1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        if self.scroll_y >= self.max_scroll_y and self.page.stop < self._count:
            self._go_to(self.page.stop)
            event.prevent_default()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        if self.scroll_y <= 0 < self.page.start:
            self._go_to(self.page.start - 1)
            event.prevent_default()

    def _turn(self, step: int) -> bool:
        """Take this step if it leads to another page. Returns whether it did."""
        if turns := (number := self.chosen + step) not in self.page and 0 <= number < self._count:
            self._go_to(number)
        return turns

    def _go_to(self, number: int) -> None:
        number = max(0, min(number, self._count - 1))
        if number not in self.page:
            first = number - number % ROWS_AT_ONCE
            self.page = range(first, min(first + ROWS_AT_ONCE, self._count))
            self.clear().add_rows(self._cells(self._row(each)) for each in self.page)
            # Now, or the top of the page would be painted first.
            self.scroll_y = self.scroll_target_y = max(0, number - first - self.size.height + 2)
        self.move_cursor(row=number - self.page.start)

    def _cells(self, texts: Sequence[str]) -> list[Text]:
        # A string would be read as markup.
        texts = [*map(as_seen, texts)] if self.app.has_class("-right_to_left") else texts
        return [
            Text(printable(text), justify="right" if at in self._numeric else "left")
            for at, text in enumerate(texts)
        ]
