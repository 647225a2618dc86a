"""Help with a puzzle that is played elsewhere."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.reactive import var

from wordle_tui.core.clues import MARK_OF, widen
from wordle_tui.core.errors import Contradiction, WordleError
from wordle_tui.core.letters import display, fold
from wordle_tui.core.matcher import GREY, MARKS, Clue, fitting
from wordle_tui.screens.hinting import find_hints, next_of
from wordle_tui.screens.page import BACK, Page
from wordle_tui.screens.session import Session
from wordle_tui.widgets.ai_panel import AIPanel, Hint
from wordle_tui.widgets.bars import Key, Notice, NoticeLine
from wordle_tui.widgets.clue_editor import ClueEditor, ClueGrid

UNDO_DEPTH = 200


class SolverScreen(Page):
    """Letters fill a row. Once it is whole, Space, G, Y and B colour the tile at the cursor."""

    grid: var[ClueGrid] = var(None, init=False)  # type: ignore[arg-type]
    hint: var[Hint | None] = var(None, init=False)
    faulty_row: var[int | None] = var(None, init=False)

    def __init__(self, session: Session, clues: Sequence[Clue] = ()) -> None:
        super().__init__(session, "Solver" + " · hard" * session.new_rules.hard)
        self._blank = Clue("", GREY * session.words.length)
        rows = (*clues, *[self._blank] * (session.rules.max_guesses - len(clues)))
        self.set_reactive(SolverScreen.grid, ClueGrid(rows, min(len(clues), len(rows) - 1)))
        self._earlier: list[ClueGrid] = []

    def body(self) -> ComposeResult:
        yield ClueEditor().data_bind(SolverScreen.grid, SolverScreen.faulty_row)
        yield AIPanel().data_bind(SolverScreen.hint)
        yield NoticeLine().data_bind(Page.notice)

    def keys(self) -> list[Key]:
        return [
            BACK,
            Key("space", "colour", "Space", "Colour"),
            Key("enter,down", "move(1, 0)", "Enter", "Next row"),
            Key("tab", "top_hint", "Tab", "Best"),
            Key("delete", "clear", "Del", "Clear row"),
            Key("ctrl+z,ctrl+u", "undo", "^Z", "Undo"),
            *(Key("up", "move(-1, 0)"), Key("left", "move(0, -1)"), Key("right", "move(0, 1)")),
            *(
                Key("backspace", "erase"),
                Key("pageup", "strategy(-1)"),
                Key("pagedown", "strategy(1)"),
            ),
        ]

    @property
    def current(self) -> Clue:
        return self.grid.rows[self.grid.row]

    def on_screen_resume(self) -> None:
        self._advise()

    def watch_grid(self, old: ClueGrid, new: ClueGrid) -> None:
        if old.clues != new.clues:
            self._advise()
        self._instruct()

    def write(self, text: str) -> None:
        for symbol in fold(text):
            guess, pattern = self.current
            if symbol in "\r\n" and guess:
                self.action_move(1, 0)
            elif len(guess) < len(pattern) and symbol.isalpha():
                self._edit(Clue(guess + symbol, pattern), place=0)
            elif len(guess) == len(pattern) and symbol in MARK_OF:
                self._mark(MARK_OF[symbol])
                self.action_move(0, 1)

    def action_colour(self) -> None:
        if self.grid.row in self.grid.clues:
            self._mark(next_of(MARKS, self.current.pattern[self.grid.place], 1))

    def action_tile(self, row: int, place: int) -> None:
        self.grid = replace(self.grid, row=row, place=place)
        self.action_colour()

    def action_move(self, rows: int, places: int) -> None:
        grid = self.grid
        row = max(0, min(len(grid.rows) - 1, grid.row + rows))
        place = 0 if rows else max(0, min(len(self.current.pattern) - 1, grid.place + places))
        self.grid = replace(grid, row=row, place=place)

    def action_erase(self) -> None:
        if self.current.guess:
            self._edit(self.current._replace(guess=self.current.guess[:-1]), place=0)
        else:
            self.action_move(-1, 0)

    def action_clear(self) -> None:
        self._edit(self._blank, place=0)

    def action_undo(self) -> None:
        if self._earlier:
            self.grid = self._earlier.pop()

    def action_top_hint(self) -> None:
        if advice := self.hint and self.hint.advice:
            self.action_take(advice.suggestions[0].word)

    def action_take(self, word: str) -> None:
        free = [row for row in range(len(self.grid.rows)) if row not in self.grid.clues]
        if free:
            self.grid = replace(self.grid, row=free[0])
            self._edit(self._blank._replace(guess=word), place=0)

    def action_strategy(self, step: int) -> None:
        session = self.session
        session.change(strategy=next_of(session.strategies, session.settings.strategy, step))
        self._advise()

    def _mark(self, mark: str) -> None:
        (guess, pattern), place = self.current, self.grid.place
        self._edit(Clue(guess, pattern[:place] + mark + pattern[place + 1 :]), place)

    def _edit(self, clue: Clue, place: int) -> None:
        grid = self.grid
        if clue != self.current:
            self._earlier = [*self._earlier[-UNDO_DEPTH:], grid]
            rows = (*grid.rows[: grid.row], clue, *grid.rows[grid.row + 1 :])
            self.grid = replace(grid, rows=rows, place=place)

    def _advise(self) -> None:
        self.hint, self.faulty_row = Hint(self.session.settings.strategy, ""), None
        self._instruct()
        self.start(partial(self._find, self.hint, self.grid.clues))

    async def _find(self, blank: Hint, rows: dict[int, Clue]) -> None:
        session, clues = self.session, list(rows.values())
        try:
            await session.thinker.run(
                lambda: fitting(session.words.answers, clues) or widen(session.words, clues)
            )
        except Contradiction as error:
            self.faulty_row = row = list(rows)[error.row]
            text = f"No word fits row {row + 1}, {display(rows[row].guess)}: {error.reason}."
            self.hint = replace(blank, error=text)
            self._instruct()
        except WordleError as error:
            self.hint = replace(blank, error=str(error))
        else:
            show = partial(setattr, self, "hint")
            await find_hints(session.thinker, blank, session.words, session.new_rules, clues, show)

    def _instruct(self) -> None:
        if self.faulty_row is not None:
            self.notice = Notice(f"Check the colours of row {self.faulty_row + 1}", "warning")
        elif any(clue.solved for clue in self.grid.clues.values()):
            self.notice = Notice("Solved!", "toast")
        elif self.grid.row in self.grid.clues:
            self.notice = Notice("Set the colours: type G, Y or B for each")
        else:
            self.notice = Notice("Type the word that you played")
