"""Past games, missed dailies, and trends."""

import statistics
from datetime import date
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.widgets import DataTable

from wordle_tui.core.text import day_and_month, short_date
from wordle_tui.core.translation import in_figures, tr, tr_as, tr_later
from wordle_tui.messages import games
from wordle_tui.messages.games import history_row
from wordle_tui.messages.handicap import in_brief
from wordle_tui.screens.directory import page
from wordle_tui.screens.page import BACK, ActivityPage
from wordle_tui.session.history import History, HistoryState
from wordle_tui.session.review import why_no_review
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.paged_rows import PagedRows
from wordle_tui.widgets.text import Line, Span, fill, heading, indent, paragraph, sparkline

WIDE = 76


class GameList(PagedRows):
    BINDINGS = [key("enter", "select_cursor", tr_later("Open"), display="Enter")]

    def on_click(self, event: events.Click) -> None:
        """Textual opens a row only if the cursor is already there. One click should do."""
        if (meta := event.style.meta).get("row", -1) >= 0:
            self.move_cursor(row=meta["row"], column=meta["column"])


class HistoryScreen(ActivityPage[History]):
    """Closes with the game to play, if one is chosen."""

    BINDINGS = [
        BACK,
        key("tab", "missed", tr_later("Missed dailies"), display="Tab"),
        key("tab", "games", tr_later("My games"), display="Tab"),
        key("delete,backspace", "delete", tr_later("Delete"), display="Del"),
        key("number_sign", "page('handicap')", tr_later("Handicap"), display="#"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(History(session))
        self._missed: list[date] | None = None  # while those are shown
        self._trends, self._table = TextView(self._trend_lines, id="trends"), GameList()

    def caption_of(self, state: HistoryState) -> list[str]:
        return [tr("History")]

    def body(self) -> ComposeResult:
        yield self._trends
        yield self._table

    def on_mount(self) -> None:
        self.watch(self._table, "page", self._trends.redraw, init=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        shows_games = self._missed is None
        offered = {
            "missed": shows_games,
            "games": not shows_games,
            "delete": shows_games and bool(self._count),
        }
        return offered.get(action, True)

    def resumed(self) -> None:
        self.set_focus(self._table)
        self._list(self._table.chosen)

    def watch_state(self, old: Any, new: Any) -> None:
        super().watch_state(old, new)
        if old.changes != new.changes:
            self._list(self._table.chosen)
        self._trends.rewrite()

    def on_resize(self) -> None:
        self._list(self._table.chosen)

    def action_missed(self) -> None:
        self._missed = self.activity.missed()
        self._list(cursor=0)

    def action_games(self) -> None:
        self._missed = None
        self._list(cursor=0)

    def action_delete(self) -> None:
        record = self.activity.games[self._table.chosen]

        def answered(answer: bool | str | None) -> None:
            if answer is True:
                with self.toasting():
                    self.activity.delete(record)

        question = tr("Delete this game?"), games.price_of_deleting(record)
        self.app.push_screen(page("consent", self.session, *question), answered)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if not (self.is_active and self._count):
            return
        at = self._table.page.start + event.cursor_row
        if self._missed is not None:
            self.dismiss(self.session.dealer.daily(self._missed[at]))
        elif why_no_review(record := self.activity.games[at]):
            self.dismiss(record)
        else:
            self.open_review(record)

    @property
    def _count(self) -> int:
        return len(self.activity.games if self._missed is None else self._missed)

    def _list(self, cursor: int) -> None:
        is_wide = self.app.size.width >= WIDE
        header = [tr("Day"), tr("Game"), tr("Result")]
        if is_wide and self._missed is None:
            header += [f">{tr('Skill')}", ""]

        def row(at: int) -> list[str]:
            day, *cells = self._cells(at)
            written = short_date if is_wide else day_and_month
            return [written(day) if day else "-", *cells][: len(header)]

        self._table.show(header, self._count, row, cursor)
        self._table.show_header = bool(self._count)
        self._trends.rewrite()
        self.refresh_frame()

    def _cells(self, at: int) -> tuple[Any, ...]:
        if self._missed is not None:
            day = self._missed[at]
            return (
                day,
                games.daily_title(day),
                tr("today")
                if day == self.session.today
                else tr_as("a missed daily can be played", "play"),
            )
        record = self.activity.games[at]
        return record.day if record.dated else None, *history_row(
            record, self.session.words.name
        ).cells

    def _trend_lines(self, width: int) -> list[Line]:
        margin = 1 + max(map(len, [tr("Guesses"), tr("Skill"), tr("Handicap")]))
        room = max(1, width - margin - len(tr("mean {mean}", mean="99.9")) - 2)
        guesses, skills = self.activity.guesses[-room:], self.activity.skills[-room:]
        lines = [heading(tr("Trends, oldest first"), width)]
        for name, values, top, style, none in (
            (tr("Guesses"), guesses, max([7, *guesses]), "yellow-ink", tr("after your first game")),
            (tr("Skill"), skills, 99, "green-ink", tr("after your first review")),
        ):
            chart = sparkline([max(1, value) for value in values], top, self._trends.look.bars)
            figures = [Span("-" if margin + len(none) > width else none, "muted")]
            if values:
                mean = tr("mean {mean}", mean=in_figures(statistics.fmean(values), 1))
                figures = [
                    *fill([Span(chart, style)], room),
                    Span(mean.rjust(width - margin - room)),
                ]
            lines.append([Span(name.ljust(margin), "muted"), *figures])
        first, *rest = paragraph(in_brief(self.activity.state.book), width - margin)
        lines.append([Span(tr("Handicap").ljust(margin), "muted"), *first])
        lines += [indent(line, margin) for line in rest]
        if not self.has_class("-short"):
            lines.append([])
        lines.append(self._heading(width))
        if not self._count and self._missed is None:
            text = tr(
                "Your games will be listed here, to resume or review. 0 opens today's puzzle."
            )
            lines += paragraph(text, width, "muted")
        return lines

    def _heading(self, width: int) -> Line:
        title, remark = tr("Your games"), ""
        if self._missed is not None:
            title, remark = tr("Missed dailies"), tr("no effect on your streak")
        if len(page := self._table.page) < self._count:
            place = tr(
                "{first} to {last} of {count}",
                first=page.start + 1,
                last=page.stop,
                count=self._count,
            )
            both = f"{remark} · {place}"
            remark = place if not remark or len(title + both) + 4 > width else both
        return heading(title, width, [Span(remark, "muted")] if remark else None)
