"""Help with a puzzle that is played elsewhere."""

from collections.abc import Sequence

from textual.app import ComposeResult

from wordle_tui.core.matcher import Clue
from wordle_tui.screens.page import BACK, ActivityPage, Page
from wordle_tui.session.outside import OutsidePuzzle
from wordle_tui.session.session import Session
from wordle_tui.widgets.ai_panel import AIPanel
from wordle_tui.widgets.bars import NoticeLine
from wordle_tui.widgets.clue_editor import ClueEditor
from wordle_tui.widgets.keys import key


class SolverScreen(ActivityPage[OutsidePuzzle]):
    BINDINGS = [
        BACK,
        key("space", "colour", "Colour", display="Space", help="next colour; or G Y B"),
        key("enter,down", "move(1, 0)", "Next row", display="Enter", help="next row"),
        key("tab", "top_hint", "Best", display="Tab", help="take the best guess"),
        key("delete", "clear", "Clear row", display="Del", help="clear the row"),
        key("ctrl+z,ctrl+u", "undo", "Undo", display="^Z", help="undo"),
        key("up", "move(-1, 0)", display="Arrows", help="move to any tile"),
        key("left", "move(0, -1)"),
        key("right", "move(0, 1)"),
        key("backspace", "erase"),
        key("pageup", "strategy(-1)"),
        key("pagedown", "strategy(1)", display="PgDn", help="next strategy"),
    ]

    def __init__(self, session: Session, clues: Sequence[Clue] = ()) -> None:
        super().__init__(OutsidePuzzle(session, clues))

    def body(self) -> ComposeResult:
        yield ClueEditor().data_bind(ActivityPage.state)
        yield AIPanel().data_bind(ActivityPage.state)
        yield NoticeLine().data_bind(Page.notice)

    def write(self, text: str) -> None:
        self.activity.write(text)

    def action_colour(self) -> None:
        self.activity.cycle_colour()

    def action_tile(self, row: int, place: int) -> None:
        self.activity.touch(row, place)

    def action_move(self, rows: int, places: int) -> None:
        self.activity.move(rows, places)

    def action_erase(self) -> None:
        self.activity.erase()

    def action_clear(self) -> None:
        self.activity.clear_row()

    def action_undo(self) -> None:
        self.activity.undo()

    def action_top_hint(self) -> None:
        self.activity.take_top_hint()

    def action_take(self, word: str) -> None:
        self.activity.take(word)

    def action_strategy(self, step: int) -> None:
        self.activity.step_strategy(step)
