"""Help with a puzzle that is played elsewhere."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding

from wordle_tui.core.game import Clues
from wordle_tui.core.matcher import Clue
from wordle_tui.core.modes import BOARDS
from wordle_tui.core.rules import NORMAL, Rules
from wordle_tui.core.text import short_date
from wordle_tui.core.translation import tr, tr_later, trn
from wordle_tui.messages.games import difficulty_name, mode_name
from wordle_tui.screens.directory import page
from wordle_tui.screens.page import BACK
from wordle_tui.screens.stage import StagePage
from wordle_tui.session.clue_grid import ClueGrid
from wordle_tui.session.session import Session
from wordle_tui.session.solver import BoardsState, OutsideBoards, OutsidePuzzle, OutsideState
from wordle_tui.widgets.ai_panel import AIPanel
from wordle_tui.widgets.bars import key
from wordle_tui.widgets.clue_editor import BoardsEditor, ClueEditor
from wordle_tui.widgets.entries import Entry

BOARD_COUNTS = {
    1: tr_later("Wordle, by its real odds"),
    2: tr_later("Such as Dordle"),
    4: tr_later("Such as Quordle"),
    8: tr_later("Such as Octordle"),
}

S = TypeVar("S", OutsidePuzzle, OutsideBoards)


class SolverPage(StagePage[S]):
    DEFAULT_CLASSES = "-panel"
    BINDINGS = [
        BACK,
        key(
            "1", "next_level", tr_later("More help"), help=tr_later("a count, a nudge or the words")
        ),
        key("tab", "top_hint", tr_later("Best"), "Tab", tr_later("take the best guess")),
        key("7", "review", tr_later("Review"), help=tr_later("the last word is the answer")),
        key("plus", "choose_boards", tr_later("Boards"), "+", tr_later("one board, or several")),
        key("5", "new", tr_later("New"), help=tr_later("another puzzle")),
        key("8", "day", tr_later("Day"), help=tr_later("the puzzle's day")),
        key("ctrl+z,ctrl+u", "undo", tr_later("Undo"), "^Z", tr_later("undo")),
        key("space", "colour", tr_later("Colour"), "Space", tr_later("next colour; or G Y B")),
        key("delete", "clear", tr_later("Clear row"), "Del", tr_later("clear the row")),
        key("enter", "submit", display="Enter", help=tr_later("to the colours; next row")),
        key("up", "move(-1, 0)", display="←↑↓→", help=tr_later("move to any tile")),
        key("down", "move(1, 0)"),
        key("left", "move(0, -1)"),
        key("right", "move(0, 1)"),
        key("backspace", "erase"),
        key("pageup", "strategy(-1)"),
        key("pagedown", "strategy(1)", display="PgDn", help=tr_later("next strategy")),
    ]

    def keys_for_the_bar(self) -> list[Binding]:
        return [
            each
            for each in self.keys_on_offer()
            if each.action not in ("day", "undo", "colour", "clear")
        ]

    def write(self, text: str) -> None:
        self.activity.write(text)

    def action_type(self, letter: str) -> None:
        self.activity.write(letter)

    def action_submit(self) -> None:
        self.activity.submit()

    def action_review(self) -> None:
        if record := self.activity.finish():
            self.open_review(record)

    def action_choose_boards(self) -> None:
        current = str(self.activity.state.grid.rules.mode.hidden_words)

        def switch(count: str) -> None:
            if count == current:
                return
            if count == "1":
                self.app.switch_screen(SolverScreen(self.session))
            else:
                rules = Rules.usual_for(BOARDS[int(count)])
                self.app.switch_screen(BoardsSolverScreen(self.session, rules))

        entries = [
            Entry(trn("{count} board", "{count} boards", count), tr(about), str(count))
            for count, about in BOARD_COUNTS.items()
        ]
        self.pick(tr("Solver"), entries, current, switch)

    def action_next_level(self) -> None:
        self.activity.step_level()

    def action_level(self, level: str) -> None:
        self.activity.set_level(level)

    def action_new(self) -> None:
        self.activity.start_afresh()

    def action_colour(self) -> None:
        self.activity.cycle_colour()

    def action_tile(self, row: int, place: int) -> None:
        self.activity.touch(row, place)

    def action_move(self, rows: int, places: int) -> None:
        self.activity.move(rows, places)

    def action_erase(self) -> None:
        self.activity.erase()

    def action_undo(self) -> None:
        self.activity.undo()

    def action_top_hint(self) -> None:
        self.activity.take_top_hint()

    def action_take(self, word: str) -> None:
        self.activity.take(word)

    def action_strategy(self, step: int) -> None:
        self.activity.step_strategy(step)


class SolverScreen(SolverPage[OutsidePuzzle]):
    def __init__(
        self, session: Session, clues: Sequence[Clue] = (), day: date | None = None
    ) -> None:
        super().__init__(OutsidePuzzle(session, clues, day))

    def caption_of(self, state: OutsideState) -> list[str]:
        grid, parts = state.grid, [tr("Solver")]
        if grid.day not in (None, self.activity.session.today):
            parts.append(short_date(grid.day or self.activity.session.today))
        if grid.rules.difficulty != NORMAL:
            parts.append(difficulty_name(grid.rules.difficulty))
        return [*parts, tr("with hints")] if grid.helped else parts

    def body(self) -> ComposeResult:
        yield from self.stage(ClueEditor(), AIPanel())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The digits and spaces of a share grid's title are text, and 0 and 1 can be colours."""
        state = self.activity.state
        if action in ("today", "next_level") and _takes_colours(state.grid):
            return False
        as_text = ("review", "new", "day", "colour", "today", "next_level", "choose_boards", "menu")
        return not (state.arriving and action in as_text)

    def deciding_keys(self, state: OutsideState) -> object:
        return self.check_action("today", ())

    def action_day(self) -> None:
        question = tr(
            "The puzzle's number or date. It decides the odds, and where the game is kept."
        )
        dialog = page("question", self.session, tr("Which day?"), question, self.activity.set_day)
        self.app.push_screen(dialog)

    def action_clear(self) -> None:
        self.activity.clear_row()


class BoardsSolverScreen(SolverPage[OutsideBoards]):
    def __init__(self, session: Session, rules: Rules, boards: tuple[Clues, ...] = ()) -> None:
        super().__init__(OutsideBoards(session, rules, boards))

    def caption_of(self, state: BoardsState) -> list[str]:
        return [tr("Solver"), mode_name(state.grid.rules.mode)]

    def body(self) -> ComposeResult:
        yield from self.stage(BoardsEditor(), AIPanel())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("today", "next_level"):
            return not self.deciding_keys(self.activity.state)
        return action not in ("day", "clear")

    def deciding_keys(self, state: BoardsState) -> object:
        return _takes_colours(state.grid)

    def action_board(self, board: int) -> None:
        self.activity.show_board(board)


def _takes_colours(grid: ClueGrid) -> bool:
    return grid.has_word and grid.place < grid.words.length and not grid.is_finished
