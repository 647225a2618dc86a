"""The coach's review of a finished game."""

from dataclasses import replace

from textual.app import ComposeResult

from wordle_tui.core.translation import tr_later
from wordle_tui.messages.reviews import review_caption
from wordle_tui.records.record import Record
from wordle_tui.screens.page import BACK, ActivityPage, PagedScroll, Scroll
from wordle_tui.session.review import Reviewing, ReviewState
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.review import Conclusion, TurnDetail, TurnList

STORY_LINES = 4


class ReviewScreen(ActivityPage[Reviewing]):
    BINDINGS = [
        BACK,
        replace(key("up,left", "move(-1)", tr_later("Earlier"), display="↑"), priority=True),
        replace(key("down,right", "move(1)", tr_later("Later"), display="↓"), priority=True),
        key("asterisk", "drill", tr_later("Drill these"), display="*"),
    ]

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(Reviewing(session, record))

    def caption_of(self, state: ReviewState) -> list[str]:
        return review_caption(state)

    def body(self) -> ComposeResult:
        with PagedScroll():
            yield TurnList().data_bind(ActivityPage.state)
            yield TurnDetail().data_bind(ActivityPage.state)
        yield Conclusion().data_bind(ActivityPage.state)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drill" or self.deciding_keys(self.activity.state)

    def deciding_keys(self, state: ReviewState) -> bool:
        return bool(state.drills.first)

    def action_drill(self) -> None:
        self.open_drills(self.activity.state.drills)

    def action_move(self, turns: int) -> None:
        self.action_choose(self.activity.state.turn + turns)

    def action_choose(self, turn: int) -> None:
        self.activity.choose(turn)
        # In a low window the table would push the turn's story out of sight.
        scroll = self.query_one(Scroll)
        hidden = self.query_one(TurnList).size.height + STORY_LINES - scroll.size.height
        scroll.scroll_to(y=max(0, hidden))
