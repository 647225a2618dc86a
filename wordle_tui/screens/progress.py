"""The progress screen: a summary, over the tabs of the stats, the history and the handicap."""

import statistics
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.widgets import DataTable

from wordle_tui.actions import Open, Request
from wordle_tui.actions.pages import (
    COACH,
    HISTORY,
    STATS,
    TABS,
    open_from_history,
)
from wordle_tui.core.text import day_and_month, short_date
from wordle_tui.core.translation import in_figures, tr, tr_as, tr_later
from wordle_tui.messages import games
from wordle_tui.messages.blocks import GAP, Report
from wordle_tui.messages.games import history_row
from wordle_tui.messages.handicap import handicap_report
from wordle_tui.messages.progress import drill_rating_report, summary_report
from wordle_tui.messages.stats import stats_report
from wordle_tui.records.record import Category, Series
from wordle_tui.screens.page import Page, PagedScroll, Scroll
from wordle_tui.session.history import History, HistoryState, Missed
from wordle_tui.session.progress import Coaching, Progress, ProgressState
from wordle_tui.widgets.bars import bindings, key, key_label
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.coach import EXAMPLE_BESIDE, POINTER, ReportView
from wordle_tui.widgets.paged_rows import PagedRows
from wordle_tui.widgets.report import draw_report
from wordle_tui.widgets.text import (
    Line,
    Look,
    Span,
    blank,
    fill,
    flow,
    heading,
    paragraph,
    sparkline,
)

A = TypeVar("A", bound=Progress[Any])
EXAMPLE_LINES, WIDE = 10, 76


class ProgressPage(Page[A]):
    """One tab. Each is a page of its own, which takes the place of the last."""

    TAB: ClassVar[str]  # its action's name

    def caption_of(self, state: ProgressState) -> list[str]:
        return [tr("Progress")]

    def gives_way_to(self, request: Request) -> bool:
        return any(request is tab for tab in (Open.STATS, Open.HISTORY, Open.HANDICAP))

    def body(self) -> ComposeResult:
        yield TextView(self._head, id="head")
        yield from self.tab()

    def tab(self) -> ComposeResult:
        raise NotImplementedError

    def summary(self) -> Report:
        return summary_report(self.activity.state)

    def _head(self, width: int) -> list[Line]:
        """In a low window the summary is left to the stats' tab, where it scrolls."""
        look, tabs = Look.from_classes(self.app.classes), []
        for action in TABS:
            click, is_open = ("do", action.name), action.name == self.TAB
            label = Span(f" {tr(action.label)} ", "selected" if is_open else "", click)
            tabs.append([Span(key_label(action.keys), "accent", click), label])
        summary = [] if self.has_class("-short") else draw_report(self.summary(), width, look)
        below = blank(self.has_class("-h27") or self.has_class("-h43"))
        return [*summary, *blank(bool(summary)), *flow(tabs, width, gap=2), *below]


class StatsScreen(ProgressPage[Coaching]):
    TAB = "stats"
    ACTIONS = STATS
    BINDINGS = bindings(ACTIONS)

    def tab(self) -> ComposeResult:
        self._stats = self.session.stats()
        with Scroll():
            yield ReportView(self._report)

    def resumed(self) -> None:
        if self._stats != (stats := self.session.stats()):
            self._stats = stats
            self.query_one(ReportView).rewrite()

    def _report(self) -> Report:
        usual = [self.session.dealer.daily().series, Series(Category.PRACTICE)]
        limit, state = self.session.one_board.rules.max_guesses, self.activity.state
        return [
            *([*self.summary(), GAP] if self.has_class("-short") else []),
            *drill_rating_report(state.ratings),
            *stats_report(self._stats, state.people, usual, limit),
        ]


class HandicapScreen(ProgressPage[Coaching]):
    TAB = "coach"
    ACTIONS = COACH
    BINDINGS = bindings(ACTIONS)

    def tab(self) -> ComposeResult:
        with PagedScroll():
            yield ReportView(self._report)

    def watch_state(self, old: ProgressState, new: ProgressState) -> None:
        super().watch_state(old, new)
        if old.place != new.place:
            self.call_after_refresh(self._show_the_chosen)

    def _report(self) -> Report:
        state = self.activity.state
        return handicap_report(state.book.recent, state.book, state.chosen)

    def _show_the_chosen(self) -> None:
        scroll, view = self.query_one(Scroll), self.query_one(ReportView)
        width = view.size.width
        for y, line in enumerate(view.lines):
            if line and line[0].text == POINTER.text:
                height = 1 if width >= EXAMPLE_BESIDE else min(EXAMPLE_LINES, scroll.size.height)
                scroll.scroll_to_region(Region(0, y, width, height), animate=False)
        if not self.activity.state.place:
            scroll.scroll_to(y=0)


class GameList(PagedRows):
    BINDINGS = [key("enter", "select_cursor", tr_later("Open"))]

    def on_click(self, event: events.Click) -> None:
        """Open a row at the first click. Textual alone would need two."""
        if (meta := event.style.meta).get("row", -1) >= 0:
            self.move_cursor(row=meta["row"], column=meta["column"])


class HistoryScreen(ProgressPage[History]):
    TAB = "history"
    ACTIONS = HISTORY
    BINDINGS = bindings(ACTIONS)

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._trends, self._table = TextView(self._trend_lines, id="trends"), GameList()

    def tab(self) -> ComposeResult:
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
    def _missed(self) -> Sequence[Missed] | None:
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
            day, is_real = self._missed[at]
            return (
                day,
                games.real_title(day) if is_real else games.daily_title(day),
                tr("today")
                if day == self.session.today
                else tr_as("a missed daily can be played", "play"),
            )
        record = self.activity.games[at]
        return record.day if record.dated else None, *history_row(
            record, self.session.words.name
        ).cells

    def _trend_lines(self, width: int) -> list[Line]:
        margin = 1 + max(map(len, [tr("Guesses"), tr("Skill")]))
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
        if self.has_class("-short"):  # the games need the room
            lines = []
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
            title, remark = tr("Missed puzzles"), tr("no effect on your streak")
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
