"""The player's record in full, and the share text."""

from textual.app import ComposeResult

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages.blocks import Report
from wordle_tui.messages.stats import stats_report
from wordle_tui.records.grades import USUAL_GAMES
from wordle_tui.records.record import Category, Series
from wordle_tui.screens.page import BACK, ActivityPage, Dialog, Scroll
from wordle_tui.session.activity import State
from wordle_tui.session.handicap import Coaching
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.coach import ReportView
from wordle_tui.widgets.text import Line, paragraph


class StatsScreen(ActivityPage[Coaching]):
    BINDINGS = [
        BACK,
        key("number_sign", "page('handicap')", tr_later("Handicap"), display="#"),
        key("enter", "page('totals')", tr_later("Totals from elsewhere"), display="Enter"),
        key("tab", "leaderboard", tr_later("Leaderboard"), display="Tab"),
        key("4", "back"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(Coaching(session, USUAL_GAMES))
        self._stats, self._text_view = session.stats(), ReportView(self._report)

    def caption_of(self, state: State) -> list[str]:
        return [tr("Stats")]

    def body(self) -> ComposeResult:
        with Scroll():
            yield self._text_view

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "leaderboard" or self.session.leaderboard is not None

    def resumed(self) -> None:
        if self._stats != (stats := self.session.stats()):
            self._stats = stats
            self._text_view.rewrite()

    def action_leaderboard(self) -> None:
        self.action_page("leaderboard")

    def _report(self) -> Report:
        usual = [self.session.dealer.daily().series, Series(Category.PRACTICE)]
        limit = self.session.one_board.rules.max_guesses
        return stats_report(self._stats, self.activity.state.book, usual, limit)


class ShareDialog(Dialog):
    BINDINGS = [key("enter", "back")]

    def __init__(self, session: Session, text: str) -> None:
        super().__init__(session, tr("Result copied"))
        self._text = text

    def body(self) -> ComposeResult:
        with Scroll():
            yield TextView(self._lines)

    def _lines(self, width: int) -> list[Line]:
        return [line for text in self._text.splitlines() for line in paragraph(text, width) or [[]]]
