"""Lists of games and players: the history, a server's leaderboard, and the table at one word."""

import statistics
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.widgets import DataTable, Label

from wordle_tui.actions.pages import HISTORY, RANKS, TABLE, open_from_history
from wordle_tui.core.text import day_and_month, short_date
from wordle_tui.core.translation import in_figures, tr, tr_as, tr_later
from wordle_tui.messages import games
from wordle_tui.messages.friends import (
    standing_row,
    standings_header,
    standings_remark,
    table_remark,
)
from wordle_tui.messages.games import history_row
from wordle_tui.messages.handicap import in_brief
from wordle_tui.screens.page import Page, Scroll
from wordle_tui.session.history import History, HistoryState
from wordle_tui.session.ranks import Ranks, RanksState, TableState, WordTable
from wordle_tui.widgets.bars import bindings, key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.paged_rows import PagedRows
from wordle_tui.widgets.side_panel import seat_lines
from wordle_tui.widgets.text import (
    Line,
    Look,
    Span,
    fill,
    heading,
    indent,
    paragraph,
    spaced,
    sparkline,
)

WIDE = 76


class GameList(PagedRows):
    BINDINGS = [key("enter", "select_cursor", tr_later("Open"))]

    def on_click(self, event: events.Click) -> None:
        """Open a row at the first click. Textual alone would need two."""
        if (meta := event.style.meta).get("row", -1) >= 0:
            self.move_cursor(row=meta["row"], column=meta["column"])


class HistoryScreen(Page[History]):
    ACTIONS = HISTORY
    BINDINGS = bindings(ACTIONS)

    def __init__(self, history: History) -> None:
        super().__init__(history, tr("History"))
        self._trends, self._table = TextView(self._trend_lines, id="trends"), GameList()

    def body(self) -> ComposeResult:
        yield self._trends
        yield self._table

    def on_mount(self) -> None:
        self.watch(self._table, "page", self._trends.redraw, init=False)

    def resumed(self) -> None:
        self.set_focus(self._table)
        self._list(self._table.chosen)

    def watch_state(self, old: HistoryState, new: HistoryState) -> None:
        super().watch_state(old, new)
        if old.missed != new.missed:
            self._list(cursor=0)
        elif old.changes != new.changes:
            self._list(self._table.chosen)

    def action_do(self, name: str) -> None:
        self.activity.cursor = self._table.chosen
        super().action_do(name)

    def on_resize(self) -> None:
        self._list(self._table.chosen)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if self.is_active and self._count:
            self.perform(
                partial(open_from_history, self.activity, self._table.page.start + event.cursor_row)
            )

    @property
    def _missed(self) -> Sequence[date] | None:
        return self.activity.state.missed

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


class LeaderboardScreen(Page[Ranks]):
    ACTIONS = RANKS
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: RanksState) -> list[str]:
        return [
            tr("Leaderboard"),
            tr("the week") if state.weekly else games.daily_title(self.session.today),
        ]

    def body(self) -> ComposeResult:
        yield PagedRows()
        yield Label(markup=False, classes="remark")

    def resumed(self) -> None:
        self.set_focus(self.query_one(PagedRows))
        self._list()

    def watch_state(self, old: RanksState, new: RanksState) -> None:
        super().watch_state(old, new)
        self._list()

    def _list(self) -> None:
        state, table = self.activity.state, self.query_one(PagedRows)
        header = [
            ">",
            tr("Name").ljust(12),
            *(f">{name}" for name in standings_header(state.weekly)),
        ]
        table.show(
            header,
            len(state.rows),
            lambda at: standing_row(at + 1, state.rows[at]).cells,
            state.own,
        )
        self.query_one(Label).update(standings_remark(state, self.session))


class TableScreen(Page[WordTable]):
    ACTIONS = TABLE
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: TableState) -> list[str]:
        return [tr("Table"), *games.title_parts(state.record)]

    def body(self) -> ComposeResult:
        with Scroll():
            yield TextView(self._text)

    def _text(self, width: int) -> list[Line]:
        state, look = self.activity.state, Look.from_classes(self.app.classes)
        seats = spaced(seat_lines(state.seats, self.activity.words, look, width))
        remark = paragraph(table_remark(state, self.session), width, "muted")
        return [*remark, [], *seats] if remark else seats
