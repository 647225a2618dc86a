"""Textual's table, for rows that are plain text and may be very many."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from rich.text import Text
from textual.widgets import DataTable

from wordle_tui.core.letters import printable
from wordle_tui.widgets.keys import key
from wordle_tui.widgets.text import as_seen

ROWS_AT_ONCE = 200


class Table(DataTable[Text]):
    """Rows are added as they come near the view, since Textual measures every one that it has."""

    BINDINGS = [
        key("down", "cursor_down", "Move", display="↑↓"),
        key("home", "scroll_top"),
        key("end", "scroll_bottom"),
    ]

    def __init__(self) -> None:
        super().__init__(cursor_type="row")
        self._waiting: Iterator[Sequence[str]] = iter(())
        self._numeric: set[int] = set()

    def show(self, header: Sequence[str], rows: Iterable[Sequence[str]], cursor: int = 0) -> None:
        """A heading that begins with ">" has a column of figures, set to the right."""
        self.clear(columns=True)
        self._numeric = {at for at, name in enumerate(header) if name.startswith(">")}
        self.add_columns(*self._cells([name.removeprefix(">") for name in header]))
        self._waiting = iter(rows)
        self._add_more(cursor + ROWS_AT_ONCE)
        self.move_cursor(row=cursor)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value + 2 * self.size.height >= self.row_count:
            self._add_more(ROWS_AT_ONCE)

    def action_scroll_bottom(self) -> None:
        self._add_more(None)
        super().action_scroll_bottom()

    def _add_more(self, count: int | None) -> None:
        self.add_rows(map(self._cells, islice(self._waiting, count)))

    def _cells(self, texts: Sequence[str]) -> list[Text]:
        # A string would be read as markup.
        texts = [*map(as_seen, texts)] if self.app.has_class("-right_to_left") else texts
        return [
            Text(printable(text), justify="right" if at in self._numeric else "left")
            for at, text in enumerate(texts)
        ]
