"""Watching strategies race."""

from textual.app import ComposeResult

from wordle_tui.core.translation import tr_later
from wordle_tui.messages.races import race_caption
from wordle_tui.screens.page import BACK, ActivityPage, Page
from wordle_tui.session.race import Race, RaceState
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import NoticeLine, key
from wordle_tui.widgets.race import Lanes, RaceStandings


class RaceScreen(ActivityPage[Race]):
    BINDINGS = [
        BACK,
        key("space", "pause", tr_later("Pause"), display="Space", help=tr_later("pause, or go on")),
        key("space", "go_on", tr_later("Go on"), display="Space"),
        key(
            "enter",
            "join",
            tr_later("Join in"),
            display="Enter",
            help=tr_later("race them yourself"),
        ),
        key("right,full_stop", "step", tr_later("Step"), display="→", help=tr_later("one turn")),
        key(
            "plus,equals_sign,up",
            "speed(1)",
            tr_later("Faster"),
            display="+",
            help=tr_later("faster"),
        ),
        key("minus,down", "speed(-1)", tr_later("Slower"), display="-", help=tr_later("slower")),
        key(
            "tab",
            "page('racers')",
            tr_later("Racers"),
            display="Tab",
            help=tr_later("choose who races"),
        ),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(Race(session))

    def caption_of(self, state: RaceState) -> list[str]:
        return race_caption(state)

    def body(self) -> ComposeResult:
        yield RaceStandings().data_bind(ActivityPage.state)
        yield Lanes().data_bind(ActivityPage.state)
        yield NoticeLine().data_bind(Page.notice)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        paused = self.activity.state.paused
        return {"pause": not paused, "go_on": paused}.get(action, True)

    def deciding_keys(self, state: RaceState) -> object:
        return state.paused

    def action_pause(self) -> None:
        self.activity.pause()

    def action_go_on(self) -> None:
        self.activity.go_on()

    def action_step(self) -> None:
        self.activity.step()

    def action_speed(self, step: int) -> None:
        self.activity.step_speed(step)

    def action_join(self) -> None:
        if self.activity.state.lanes:
            self.action_page("duel")
