"""Help with a puzzle that is played elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordle_tui.ai.model.variant import Variant
from wordle_tui.core.clues import MARK_OF
from wordle_tui.core.errors import Contradiction, WordleError
from wordle_tui.core.letters import display, fold
from wordle_tui.core.matcher import GREY, MARKS, Clue
from wordle_tui.session.activity import Activity, Notice, State, Tone
from wordle_tui.session.hints import Hint, Question, Rating, follow_hints
from wordle_tui.session.session import Session, next_of

UNDO_DEPTH = 200


@dataclass(frozen=True)
class ClueGrid:
    """A guess that is shorter than its pattern is still being typed."""

    rows: tuple[Clue, ...]
    row: int = 0
    place: int = 0

    @property
    def current(self) -> Clue:
        return self.rows[self.row]

    @property
    def clues(self) -> dict[int, Clue]:
        return {at: row for at, row in enumerate(self.rows) if len(row.guess) == len(row.pattern)}


@dataclass(frozen=True)
class OutsideState(State):
    grid: ClueGrid
    hint: Hint | None = None
    rating: Rating | None = None
    faulty_row: int | None = None


class OutsidePuzzle(Activity[OutsideState]):
    """Letters fill a row. Once it is whole, G, Y and B colour the tile at the cursor."""

    def __init__(self, session: Session, clues: Sequence[Clue] = ()) -> None:
        self._blank = Clue("", GREY * session.words.length)
        rows = (*clues, *[self._blank] * (session.rules.max_guesses - len(clues)))
        grid = ClueGrid(rows, min(len(clues), len(rows) - 1))
        caption = "Solver" + " · hard" * session.new_rules.hard
        super().__init__(session, OutsideState(grid, caption=caption))
        self._earlier: list[ClueGrid] = []

    def enter(self) -> None:
        super().enter()
        self._advise()

    def write(self, text: str) -> None:
        for symbol in fold(text):
            guess, pattern = self.state.grid.current
            if symbol in "\r\n" and guess:
                self.move(1, 0)
            elif len(guess) < len(pattern) and symbol.isalpha():
                self._edit(Clue(guess + symbol, pattern), place=0)
            elif len(guess) == len(pattern) and symbol in MARK_OF:
                self._mark(MARK_OF[symbol])
                self.move(0, 1)

    def cycle_colour(self) -> None:
        grid = self.state.grid
        if grid.row in grid.clues:
            self._mark(next_of(MARKS, grid.current.pattern[grid.place], 1))

    def touch(self, row: int, place: int) -> None:
        self._show(replace(self.state.grid, row=row, place=place))
        self.cycle_colour()

    def move(self, rows: int, places: int) -> None:
        grid = self.state.grid
        row = max(0, min(len(grid.rows) - 1, grid.row + rows))
        place = 0 if rows else max(0, min(len(grid.current.pattern) - 1, grid.place + places))
        self._show(replace(grid, row=row, place=place))

    def erase(self) -> None:
        current = self.state.grid.current
        if current.guess:
            self._edit(current._replace(guess=current.guess[:-1]), place=0)
        else:
            self.move(-1, 0)

    def clear_row(self) -> None:
        self._edit(self._blank, place=0)

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def take_top_hint(self) -> None:
        if self.state.hint and self.state.hint.suggestions:
            self.take(self.state.hint.suggestions[0].word)

    def take(self, word: str) -> None:
        grid = self.state.grid
        if free := [row for row in range(len(grid.rows)) if row not in grid.clues]:
            self._show(replace(grid, row=free[0]))
            self._edit(self._blank._replace(guess=word), place=0)

    def step_strategy(self, step: int) -> None:
        self.session.step_strategy(step)
        self._advise()

    def _mark(self, mark: str) -> None:
        (guess, pattern), place = self.state.grid.current, self.state.grid.place
        self._edit(Clue(guess, pattern[:place] + mark + pattern[place + 1 :]), place)

    def _edit(self, clue: Clue, place: int) -> None:
        grid = self.state.grid
        if clue != grid.current:
            self._earlier = [*self._earlier[-UNDO_DEPTH:], grid]
            rows = (*grid.rows[: grid.row], clue, *grid.rows[grid.row + 1 :])
            self._show(replace(grid, rows=rows, place=place))

    def _show(self, grid: ClueGrid) -> None:
        before = self.state.grid.clues
        self._set(grid=grid)
        if grid.clues != before:
            self._advise()
        self._instruct()

    def _advise(self) -> None:
        session, rows = self.session, self.state.grid.clues
        variant = Variant(session.words, session.new_rules).polite
        clues = tuple(rows.values())
        question = Question(variant, clues, session.settings.strategy, elsewhere=True)
        self._set(hint=Hint(question), faulty_row=None)
        self._instruct()
        self._start("hint", self._follow_hints(question, list(rows)))

    async def _follow_hints(self, question: Question, rows: list[int]) -> None:
        try:
            await follow_hints(self.session.thinker, question, lambda hint: self._set(hint=hint))
        except Contradiction as error:
            row, guess = rows[error.row], display(question.clues[error.row].guess)
            text = f"No word fits row {row + 1}, {guess}: {error.reason}."
            self._set(hint=Hint(question, error=text), faulty_row=row)
            self._instruct()
        except WordleError as error:
            self._set(hint=Hint(question, error=str(error)))

    def _instruct(self) -> None:
        grid, faulty_row = self.state.grid, self.state.faulty_row
        if faulty_row is not None:
            self._warn(f"Check the colours of row {faulty_row + 1}")
        elif any(clue.solved for clue in grid.clues.values()):
            self._set(notice=Notice("Solved!", Tone.RESULT))
        elif grid.row in grid.clues:
            self._set(notice=Notice("Set the colours: type G, Y or B for each"))
        else:
            self._set(notice=Notice("Type the word that you played"))
