"""The player in the race."""

from textual.app import ComposeResult

from wordle_tui.core.translation import tr, tr_later
from wordle_tui.screens.match import TYPING_KEYS, MatchPage
from wordle_tui.screens.page import BACK
from wordle_tui.session.race import Duel, DuelState
from wordle_tui.session.session import Session
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.board import Board
from wordle_tui.widgets.race import Rivals


class DuelScreen(MatchPage[Duel]):
    BINDINGS = [
        BACK,
        key("5", "again", tr_later("Again")),
        key("7", "review", tr_later("Review")),
        key("tab", "rivals", tr_later("Opponents"), display="Tab"),
        *TYPING_KEYS,
    ]

    DEFAULT_CLASSES = "-panel"

    def __init__(self, session: Session) -> None:
        super().__init__(Duel(session))

    def caption_of(self, state: DuelState) -> list[str]:
        return [tr("You against the AI")]

    def body(self) -> ComposeResult:
        yield from self.stage(Board(), Rivals())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        over, may_choose = self.deciding_keys(self.activity.state)
        return {"again": over, "review": over, "rivals": may_choose}.get(action, True)

    def deciding_keys(self, state: DuelState) -> tuple[bool, bool]:
        return state.game.over, state.may_choose_rivals

    def action_again(self) -> None:
        self.activity.again()

    def action_review(self) -> None:
        self.open_review(self.activity.state.record)

    def action_rivals(self) -> None:
        self.action_page("racers")
