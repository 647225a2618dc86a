"""The coach's review of a finished game."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.geometry import Size

from wordle_tui.core.translation import tr_later
from wordle_tui.messages.blocks import Report
from wordle_tui.messages.reviews import (
    ai_line,
    lesson,
    review_caption,
    reviewing_report,
    turn_report,
)
from wordle_tui.records.record import Record
from wordle_tui.screens.page import BACK, ActivityPage, PagedScroll, Scroll
from wordle_tui.session.review import Reviewing, ReviewState
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.coach import ReportView, turn_list
from wordle_tui.widgets.text import Line, Span, paragraph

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
        self._turns = TextView(self._turn_lines)
        self._views = (
            self._turns,
            ReportView(self._turn),
            TextView(self._conclusion, id="conclusion"),
        )

    def caption_of(self, state: ReviewState) -> list[str]:
        return review_caption(state)

    def body(self) -> ComposeResult:
        with PagedScroll():
            yield from self._views[:2]
        yield self._views[2]

    def _turn_lines(self, width: int) -> list[Line]:
        state, size = self.activity.state, Size(width, self.app.size.height)
        return (
            turn_list(state.review, state.turn, state.is_final, size, self._turns.look)
            if state.review
            else []
        )

    def _turn(self) -> Report:
        state = self.activity.state
        return turn_report(state.review, state.turn) if state.review else []

    def _conclusion(self, width: int) -> list[Line]:
        if not (review := self.activity.state.review):
            return []
        rule = [Span("─" * width, "faint")]
        return [
            rule,
            *paragraph(ai_line(review), width, "muted"),
            *paragraph(lesson(review), width, "strong"),
        ]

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
        hidden = self._turns.size.height + STORY_LINES - scroll.size.height
        scroll.scroll_to(y=max(0, hidden))


class ReviewPage(ActivityPage[Reviewing]):
    """The review as one page to read: on several boards, or against the adversary."""

    BINDINGS = [BACK]

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(Reviewing(session, record))

    def caption_of(self, state: ReviewState) -> list[str]:
        return review_caption(state)

    def body(self) -> ComposeResult:
        with Scroll():
            yield ReportView(lambda: reviewing_report(self.activity.state))
