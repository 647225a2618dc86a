"""The coach's review of a finished game."""

from textual.app import ComposeResult

from wordle_tui.core.record import Record
from wordle_tui.screens.page import BACK, ActivityPage, Page
from wordle_tui.session.review import Debrief
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import NoticeLine
from wordle_tui.widgets.keys import key
from wordle_tui.widgets.review import ReviewSheet


class ReviewScreen(ActivityPage[Debrief]):
    BINDINGS = [
        BACK,
        key("up,left", "move(-1)", "Earlier", display="↑"),
        key("down,right", "move(1)", "Later", display="↓"),
    ]

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(Debrief(session, record))

    def body(self) -> ComposeResult:
        yield ReviewSheet().data_bind(ActivityPage.state)
        yield NoticeLine().data_bind(Page.notice)

    def action_move(self, turns: int) -> None:
        self.activity.choose(self.activity.state.turn + turns)

    def action_choose(self, turn: int) -> None:
        self.activity.choose(turn)
