"""A server's leaderboard, the table at one word, and choosing the name to be shown under."""

from functools import partial

from textual.app import ComposeResult
from textual.widgets import Label

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages.friends import (
    standing_row,
    standings_header,
    standings_remark,
    table_remark,
)
from wordle_tui.messages.games import daily_title, title_parts
from wordle_tui.records.record import Record
from wordle_tui.screens.directory import page
from wordle_tui.screens.page import BACK, ActivityPage, Page, Scroll
from wordle_tui.screens.question import QuestionDialog
from wordle_tui.session.friends import TableState, WordTable, may_choose_a_name, standings
from wordle_tui.session.session import Session, table_of
from wordle_tui.session.settings import choose
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.paged_rows import PagedRows
from wordle_tui.widgets.side_panel import seat_lines
from wordle_tui.widgets.text import Line, paragraph, spaced

NAME = key("6", "page('name')", tr_later("Choose a name"))


class LeaderboardScreen(Page):
    BINDINGS = [
        BACK,
        key("tab", "week", tr_later("The week"), display="Tab"),
        key("tab", "day", tr_later("Today"), display="Tab"),
        key("equals_sign", "table", tr_later("Their games"), display="="),
        NAME,
    ]

    def __init__(self, session: Session, record: Record | None = None) -> None:
        super().__init__(session)
        self._weekly = False
        self._record = (
            record if record and table_of(record) else session.dealer.daily(setup=session.one_board)
        )

    def body(self) -> ComposeResult:
        yield PagedRows()
        yield Label(markup=False, classes="remark")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        offered = {
            "week": not self._weekly,
            "day": self._weekly,
            "page": may_choose_a_name(self.session),
        }
        return offered.get(action, True)

    def on_screen_resume(self) -> None:
        shown, table = standings(self.session, self._weekly), self.query_one(PagedRows)
        period = tr("the week") if self._weekly else daily_title(self.session.today)
        self.caption = f"{tr('Leaderboard')} · {period}"
        header = [
            ">",
            tr("Name").ljust(12),
            *(f">{name}" for name in standings_header(self._weekly)),
        ]
        table.show(
            header,
            len(shown.rows),
            lambda at: standing_row(at + 1, shown.rows[at]).cells,
            shown.own,
        )
        self.query_one(Label).update(standings_remark(shown, self.session))
        self.set_focus(table)
        self.refresh_frame()

    def action_week(self) -> None:
        self._weekly = not self._weekly
        self.on_screen_resume()

    action_day = action_week

    def action_table(self) -> None:
        self.app.push_screen(page("table", self.session, self._record))


class TableScreen(ActivityPage[WordTable]):
    BINDINGS = [BACK, key("equals_sign", "back"), NAME]

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(WordTable(session, record))
        self._words, self._text_view = record.game.words, TextView(self._text)

    def caption_of(self, state: TableState) -> list[str]:
        return [tr("Table"), *title_parts(state.record)]

    def body(self) -> ComposeResult:
        with Scroll():
            yield self._text_view

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "page" or may_choose_a_name(self.session)

    def _text(self, width: int) -> list[Line]:
        state = self.activity.state
        seats = spaced(seat_lines(state.seats, self._words, self._text_view.look, width))
        remark = paragraph(table_remark(state, self.session), width, "muted")
        return [*remark, [], *seats] if remark else seats


class NameDialog(QuestionDialog):
    def __init__(self, session: Session) -> None:
        question = tr("Others here will see it, with your games. With none, you stay unseen.")
        super().__init__(session, tr("Choose a name"), question, partial(choose, session, "name"))
