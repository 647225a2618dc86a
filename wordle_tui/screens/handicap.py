"""The handicap, and a drill for each part of it."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.geometry import Region

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages.blocks import Report
from wordle_tui.messages.handicap import handicap_report
from wordle_tui.screens.page import BACK, ActivityPage, PagedScroll, Scroll
from wordle_tui.session.drills import DrillSpec
from wordle_tui.session.handicap import Coaching, HandicapState
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.coach import EXAMPLE_BESIDE, POINTER, ReportView

EXAMPLE_LINES = 10


class HandicapScreen(ActivityPage[Coaching]):
    BINDINGS = [
        BACK,
        key("number_sign", "back"),
        replace(key("down", "move(1)", tr_later("Choose"), display="↑↓"), priority=True),
        replace(key("up", "move(-1)"), priority=True),
        key("enter,asterisk", "drill", tr_later("Drill it"), display="Enter"),
        key("7", "review", tr_later("Review that game")),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(Coaching(session))
        self._text_view = ReportView(self._report)

    def caption_of(self, state: HandicapState) -> list[str]:
        return [tr("Handicap")]

    def body(self) -> ComposeResult:
        with PagedScroll():
            yield self._text_view

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("move", "review") or self.activity.state.chosen is not None

    def deciding_keys(self, state: HandicapState) -> object:
        return state.chosen is None

    def action_move(self, step: int) -> None:
        self.action_choose(self.activity.state.place + step)

    def action_choose(self, place: int) -> None:
        self.activity.choose(place)
        self.call_after_refresh(self._show_the_chosen)

    def action_drill(self) -> None:
        group = self.activity.state.chosen
        self.open_drills(DrillSpec.for_group(group) if group else DrillSpec())

    def action_review(self) -> None:
        if group := self.activity.state.chosen:
            self.open_review(group.mistakes[0].record)

    def _report(self) -> Report:
        state = self.activity.state
        return handicap_report(state.book.recent, state.book, state.chosen)

    def _show_the_chosen(self) -> None:
        scroll, width = self.query_one(Scroll), self._text_view.size.width
        for y, line in enumerate(self._text_view.lines):
            if line and line[0].text == POINTER.text:
                height = 1 if width >= EXAMPLE_BESIDE else min(EXAMPLE_LINES, scroll.size.height)
                scroll.scroll_to_region(Region(0, y, width, height), animate=False)
        if not self.activity.state.place:
            scroll.scroll_to(y=0)
