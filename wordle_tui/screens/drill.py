"""A round of drills, and what it has taught."""

from textual.app import ComposeResult

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.messages import drills
from wordle_tui.screens.match import TYPING_KEYS, MatchPage
from wordle_tui.screens.page import BACK, TextPage
from wordle_tui.session.activity import State
from wordle_tui.session.drilling import Drilling, DrillState, Phase
from wordle_tui.session.drills import DrillSpec
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.board import Board
from wordle_tui.widgets.drill_panel import DrillPanel
from wordle_tui.widgets.text import Line, Look, Span, flow, heading, indent, paragraph
from wordle_tui.widgets.tiles import tight_row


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

    def __init__(self, session: Session, focus: DrillSpec = DrillSpec()) -> None:
        super().__init__(Drilling(session, focus))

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
        focus = self._state.focus._replace(first=()) if self._state.results else DrillSpec()
        self.app.switch_screen(DrillScreen(self.session, focus))

    def text(self, width: int) -> list[Line]:
        state, look = self._state, Look.from_classes(self.app.classes)
        if not state.results:
            return paragraph(drills.nothing_to_drill(state), width, "strong")
        lines = paragraph(drills.score(state), width, "accent")
        for sentence in drills.outlook(state.end, self.session.today) if state.end else ():
            lines += paragraph(sentence, width)
        if state.missed:
            lines += [[], heading(tr("What to take away"), width)]
        for result in state.missed:
            game = result.drill.game
            best = [Span(f"→ {game.words.show(result.drill.best.word)}", "accent")]
            lines += flow(
                [*(tight_row(game.words, *clue, look) for clue in game.clues), best], width
            )
            if result.turn.ruling.cause:
                lesson = paragraph(drills.lesson(result), width - 2, "muted")
                lines += [indent(line, 2) for line in lesson]
        return lines
