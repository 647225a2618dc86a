"""The screens of a game's review."""

from textual.app import ComposeResult
from textual.geometry import Size

from wordle_tui.actions.game import BACK
from wordle_tui.actions.pages import REVIEW
from wordle_tui.messages.blocks import Report
from wordle_tui.messages.reviews import (
    ai_line,
    lesson,
    people_line,
    review_caption,
    reviewing_report,
    turn_report,
)
from wordle_tui.screens.page import Page, PagedScroll, Scroll
from wordle_tui.session.review import Reviewing, ReviewState
from wordle_tui.widgets.bars import bindings
from wordle_tui.widgets.canvas import TextView
from wordle_tui.widgets.coach import ReportView, turn_list
from wordle_tui.widgets.text import Line, Look, Span, paragraph

STORY_LINES = 4


class ReviewScreen(Page[Reviewing]):
    """A game of one board: its turns, and the chosen turn in full."""

    ACTIONS = REVIEW
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: ReviewState) -> list[str]:
        return review_caption(state)

    def body(self) -> ComposeResult:
        with PagedScroll():
            yield TextView(self._turn_lines, id="turns")
            yield ReportView(self._turn)
        yield TextView(self._conclusion, id="conclusion")

    def watch_state(self, old: ReviewState, new: ReviewState) -> None:
        super().watch_state(old, new)
        if old.turn != new.turn:  # in a low window the table would push the turn out of sight
            scroll = self.query_one(Scroll)
            hidden = self.query_one("#turns").size.height + STORY_LINES - scroll.size.height
            scroll.scroll_to(y=max(0, hidden))

    def _turn_lines(self, width: int) -> list[Line]:
        state, size = self.activity.state, Size(width, self.app.size.height)
        return (
            turn_list(
                state.review, state.turn, state.is_final, size, Look.from_classes(self.app.classes)
            )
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
            *paragraph(people_line(review), width, "muted"),
            *paragraph(ai_line(review), width, "muted"),
            *paragraph(lesson(review), width, "strong"),
        ]


class ReviewPage(Page[Reviewing]):
    """The review as one page to read: on several boards, or against the adversary."""

    ACTIONS = [BACK]
    BINDINGS = bindings(ACTIONS)

    def caption_of(self, state: ReviewState) -> list[str]:
        return review_caption(state)

    def body(self) -> ComposeResult:
        with Scroll():
            yield ReportView(lambda: reviewing_report(self.activity.state))
