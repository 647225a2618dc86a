"""Choosing one entry of a list: by arrows, by mouse, or by typing part of its name."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult

from wordle_tui.core.text import printable, unaccented
from wordle_tui.core.translation import tr, tr_later
from wordle_tui.screens.page import BACK, Page
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.entries import Entry, entry_lines
from wordle_tui.widgets.text import Line, Span, paragraph

LONGEST_SEARCH = 24


class EntryList(Canvas):
    def __init__(self, lines: Callable[[int, int], list[Line]]) -> None:
        super().__init__()
        self._make_lines = lines

    def draw(self, width: int, height: int) -> list[Line]:
        return self._make_lines(width, height)


class Picker(Page, inherit_bindings=False):
    """Closes with the value of the chosen entry. It has none of the usual keys, as all are text."""

    BINDINGS = [
        BACK,
        key("enter", "choose", tr_later("Open"), display="Enter"),
        key("down,tab", "move(1)", tr_later("Move"), display="↑↓"),
        key("up,shift+tab", "move(-1)"),
        key("pagedown", "move(8)"),
        key("pageup", "move(-8)"),
        key("backspace", "erase"),
        key("ctrl+u,ctrl+w", "clear"),
    ]

    def __init__(self, session: Session, title: str, entries: Sequence[Entry], at: int = 0) -> None:
        super().__init__(session, title)
        self._entries, self._at, self.typed = entries, at, ""
        self._list = EntryList(self._lines)

    def body(self) -> ComposeResult:
        yield self._list

    def found(self) -> list[Entry]:
        """Those whose names begin with what is typed come first."""
        wanted = unaccented(self.typed.strip())

        def rank(entry: Entry) -> int | None:
            name, about = unaccented(entry.name), unaccented(entry.about)
            tests = wanted == entry.key, name.startswith(wanted), wanted in name, wanted in about
            return tests.index(True) if any(tests) else None

        ranked = [(place, entry) for entry in self._entries if (place := rank(entry)) is not None]
        return [
            entry for _, entry in (sorted(ranked, key=lambda each: each[0]) if wanted else ranked)
        ]

    async def take(self, value: str) -> None:
        self.dismiss(value)

    def write(self, text: str) -> None:
        self._search(self.typed + printable(text.strip("\r\n")))

    def action_erase(self) -> None:
        self._search(self.typed[:-1])

    def action_clear(self) -> None:
        self._search("")

    def action_move(self, rows: int) -> None:
        self._at = max(0, min(len(self.found()) - 1, self._at + rows))
        self._list.redraw()

    async def action_choose(self, at: int | None = None) -> None:
        if found := self.found():
            await self.take(found[self._at if at is None else at].value)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_move(-1)

    def _search(self, typed: str) -> None:
        self.typed, self._at = typed[:LONGEST_SEARCH], 0
        self._list.redraw()

    def _lines(self, width: int, height: int) -> list[Line]:
        typed = Span(self.typed, "strong") if self.typed else Span(tr("Type to search"), "faint")
        search = [Span("/ ", "accent"), typed]
        if not (found := self.found()):
            return [search, *paragraph(tr("Nothing has that name."), width, "muted")]
        head = [search, []] if len(self._entries) + 2 <= height else [search]
        return [*head, *entry_lines(found, self._at, width, height - len(head))]
