"""A round of drills, and what it has taught."""

from textual.app import ComposeResult

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages import drills
from wordle_tui.messages.drills import round_report
from wordle_tui.screens.match import TYPING_KEYS, MatchPage
from wordle_tui.screens.page import BACK, TextPage
from wordle_tui.session.activity import State
from wordle_tui.session.drilling import Drilling, DrillState, Phase
from wordle_tui.session.drills import DrillSpec
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.board import Board
from wordle_tui.widgets.coach import DrillPanel
from wordle_tui.widgets.report import draw_report
from wordle_tui.widgets.text import Line, Look


class DrillScreen(MatchPage[Drilling]):
    DEFAULT_CLASSES = "-panel"
    BINDINGS = [
        BACK,
        key("enter", "go_on", tr_later("Next"), display="Enter"),
        key("backspace", "try_again", tr_later("Try again"), display="Del"),
        key("1", "nudge", tr_later("Nudge")),
        key("2", "play_out", tr_later("Play it out")),
        key("tab", "show_best", tr_later("Show me"), display="Tab"),
        key("tab", "skip", tr_later("Next"), display="Tab"),
        key("down,pagedown", "more(1)"),
        key("up,pageup", "more(-1)"),
        *TYPING_KEYS,
    ]

    def __init__(self, session: Session, spec: DrillSpec = DrillSpec()) -> None:
        super().__init__(Drilling(session, spec))

    def caption_of(self, state: DrillState) -> list[str]:
        return [tr("Drill"), drills.progress(state)] if state.drill else [tr("Drill")]

    def body(self) -> ComposeResult:
        yield from self.stage(Board(), DrillPanel())

    def boards_and_end(self) -> tuple[int, bool]:
        return 1, self.activity.state.phase is Phase.ANSWERED

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        phase, is_over = self.deciding_keys(self.activity.state)
        is_asking, is_answered = phase is Phase.ASKING, phase is Phase.ANSWERED
        is_playing = phase is Phase.PLAYING_OUT and not is_over
        offered = {
            "go_on": is_answered or is_over,
            "try_again": is_answered,
            "play_out": is_answered,
            "nudge": is_asking,
            "show_best": is_asking,
            "skip": is_playing,
            "submit": is_asking or is_playing,
            "erase": is_asking or is_playing,
            "boards": False,
        }
        return offered.get(action, True)

    def deciding_keys(self, state: DrillState) -> tuple[Phase, bool]:
        return state.phase, state.game.over

    def watch_state(self, old: State, new: State) -> None:
        super().watch_state(old, new)
        if self.activity.state.phase is Phase.DONE and self.is_active:
            self.app.switch_screen(RoundScreen(self.session, self.activity.state))

    def on_unmount(self) -> None:
        self.activity.close()

    def action_go_on(self) -> None:
        if not self.is_double_press():
            self.activity.go_on()

    def action_skip(self) -> None:
        self.activity.go_on()

    def action_try_again(self) -> None:
        self.activity.try_again()

    def action_nudge(self) -> None:
        self.activity.nudge()

    def action_play_out(self) -> None:
        self.activity.play_out()

    def action_show_best(self) -> None:
        self.activity.show_best()

    def action_more(self, step: int) -> None:
        self.query_one(DrillPanel).turn_page(step)


class RoundScreen(TextPage):
    BINDINGS = [
        key("enter,asterisk", "again", tr_later("Another round"), display="Enter"),
        key("number_sign", "page('handicap')", tr_later("Handicap"), display="#"),
    ]

    def __init__(self, session: Session, state: DrillState) -> None:
        super().__init__(session, tr("Drill"))
        self._state = state

    def action_again(self) -> None:
        spec = self._state.spec._replace(first=()) if self._state.results else DrillSpec()
        self.app.switch_screen(DrillScreen(self.session, spec))

    def text(self, width: int) -> list[Line]:
        return draw_report(
            round_report(self._state, self.session.today),
            width,
            Look.from_classes(self.app.classes),
        )
