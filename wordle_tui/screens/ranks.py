"""A server's leaderboard, the table of players at one word, and a group chat's league."""

from textual.app import ComposeResult
from textual.widgets import Label

from wordle_tui.actions.pages import LEAGUE, RANKS, TABLE
from wordle_tui.core.translation import tr
from wordle_tui.messages import games
from wordle_tui.messages.blocks import Report, Sentence
from wordle_tui.messages.friends import (
    standing_row,
    standings_header,
    standings_remark,
    table_remark,
)
from wordle_tui.messages.league import league_report
from wordle_tui.screens.page import Page, Scroll
from wordle_tui.session.league import LeagueState, Ranking
from wordle_tui.session.ranks import Ranks, RanksState, TableState, WordTable
from wordle_tui.widgets.bars import bindings
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.coach import ReportView
from wordle_tui.widgets.paged_rows import PagedRows
from wordle_tui.widgets.side_panel import seat_lines
from wordle_tui.widgets.text import (
    Line,
    Look,
    paragraph,
    spaced,
)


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


class LeagueScreen(Page[Ranking]):
    ACTIONS = LEAGUE
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: LeagueState) -> list[str]:
        return [tr("League")]

    def body(self) -> ComposeResult:
        with Scroll():
            yield ReportView(self._report)

    def _report(self) -> Report:
        league = self.activity.state.league
        return league_report(league) if league else [Sentence(tr("Ranking the chat..."), "muted")]
