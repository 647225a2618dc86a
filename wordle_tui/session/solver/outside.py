"""Help with a puzzle that is played elsewhere, and keeping it once it is over."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from wordle_tui.core.errors import Contradiction, WordleError
from wordle_tui.core.matcher import Clue
from wordle_tui.core.reading.days import read_puzzle_day
from wordle_tui.core.reading.share_grid import SQUARE, read_rows
from wordle_tui.core.records.elsewhere import outside_record
from wordle_tui.core.records.record import Record
from wordle_tui.session.clue_grid import ClueGrid, GridRow
from wordle_tui.session.notices import About, Notice
from wordle_tui.session.session import Session
from wordle_tui.session.solver.advising import UNDO_DEPTH, Advising, AdvisingState
from wordle_tui.session.solver.pasting import is_shared, pasted
from wordle_tui.session.thinking.hints import Hint, Question

LONGEST_LINE = 300


@dataclass(frozen=True, kw_only=True)
class OutsideState(AdvisingState):
    # Some terminals send a paste as keys. This is its line so far, if one seems to be coming.
    arriving: str = ""


class OutsidePuzzle(Advising[OutsideState]):
    def __init__(
        self, session: Session, clues: Sequence[Clue] = (), day: date | None = None
    ) -> None:
        grid = session.outside
        if grid and grid.record_id and not session.store.get(grid.record_id):
            grid = None  # its game has been deleted
        if not grid or clues or (grid.record_id and grid.day != session.today):
            rules = session.one_board.rules
            rules = replace(rules, max_guesses=max(rules.max_guesses, len(clues)))
            grid = ClueGrid.blank(session.words, rules, day)
            for at, clue in enumerate(clues):
                grid = grid.with_row(GridRow(*clue), at).at(at + 1)
        elif not (grid.helped or any(map(any, grid.rows))):
            grid = ClueGrid.blank(session.words, session.one_board.rules, day)
        # Whoever brings clues has come for the words.
        super().__init__(session, OutsideState(grid=grid, level="best" if clues else "count"))
        self._earlier: list[ClueGrid] = []
        self._entered: tuple[int, str] | None = None  # the row and word that Enter last met

    def leave(self) -> None:
        super().leave()
        self._keep_if_finished()
        self.session.outside = self.state.grid

    def write(self, text: str) -> None:
        if len(text) > 1 and is_shared(text):
            self._paste(text)
            return
        for symbol in self.state.words.language.fold(text).replace("\r\n", "\n"):
            grid, arriving = self.state.grid, self.state.arriving
            if symbol in "\r\n":
                self.submit()
            elif arriving or symbol in ":[" or SQUARE.match(symbol):
                self._arrive(arriving + symbol)
            elif grid.current.word + symbol == "wordle" and grid.words.length < len("wordle"):
                self._edit(grid.with_row(grid.current._replace(word="")))
                self._arrive("wordle")
            else:
                self._edit(grid.typed(symbol))

    def submit(self) -> None:
        """After a word, go to its colours; after those, to the next row; after the last, finish."""
        grid = self.state.grid
        word, pattern = grid.current
        is_again, self._entered = self._entered == (grid.row, word), (grid.row, word)
        if self.state.arriving:
            self._paste(self.state.arriving)
        elif grid.is_finished or (not word and grid.uncoloured):
            self.finish()
        elif not grid.has_word:
            if word:
                self._alert(About.SHORT_WORD)
        elif grid.row in grid.unlisted and not (is_again or grid.place):
            self._alert(About.UNLISTED_WORD, word=grid.words.show_as_is(word))
        elif grid.on_answer or (is_again and not pattern and len(grid.uncoloured) > 1):
            self.finish()
        elif pattern or is_again:
            self._edit(grid.filled().at(grid.row + 1))

    def finish(self) -> Record | None:
        """Take the last word for the answer, and keep the game."""
        session = self.session
        try:
            grid = self.state.grid.answered()
            kept = session.store.records()
            record = outside_record(grid.game(), grid.day, session.clock(), kept, grid.record_id)
        except WordleError as error:
            self._set(alert=Notice.of(error))
            return None
        record = replace(record, assisted=record.assisted or grid.helped)
        session.save(record, lambda old: record)
        self._earlier = [replace(each, record_id=record.id) for each in self._earlier]
        self._edit(replace(grid, record_id=record.id, day=record.day))
        return record

    def set_day(self, text: str) -> None:
        """From a date or a puzzle's number. A game that is already kept moves to that day."""
        session, grid = self.session, self.state.grid
        day = read_puzzle_day(text, session.today)
        self._edit(replace(grid, day=day))
        if grid.record_id:
            self._keep_if_finished()

    def start_afresh(self) -> None:
        self._keep_if_finished()
        session = self.session
        self._set(level="count")
        self._edit(ClueGrid.blank(session.words, session.one_board.rules))
        self._advise()

    def cycle_colour(self) -> None:
        self._edit(self.state.grid.cycled())

    def touch(self, row: int, place: int) -> None:
        self._edit(self.state.grid.at(row, place).cycled())

    def move(self, rows: int, places: int) -> None:
        grid = self.state.grid
        place = 0 if rows else max(0, min(grid.words.length - 1, grid.place + places))
        self._edit(grid.at(grid.row + rows, place if grid.has_word else 0))

    def erase(self) -> None:
        if self.state.arriving:
            self._arrive("")
        else:
            self._edit(self.state.grid.erased())

    def clear_row(self) -> None:
        grid = self.state.grid
        self._edit(grid.with_row(GridRow()).at(grid.row))

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def take(self, word: str) -> None:
        grid = self.state.grid
        if free := [row for row in range(grid.rules.max_guesses) if row not in grid.clues]:
            self._edit(grid.at(free[0]).with_row(grid.rows[free[0]]._replace(word=word)))

    def _arrive(self, line: str) -> None:
        rows = read_rows(line, self.state.words.length)
        if rows and len(rows[0].pattern) == self.state.words.length:
            self._paste(line)
        else:
            self._set(arriving=line[:LONGEST_LINE])
            self._instruct()

    def _paste(self, text: str) -> None:
        self._set(arriving="")
        today = self.session.today
        self._instruct()
        with self._alerting():
            self._edit(grid := pasted(self.state.grid, text, today))
            if grid.day is None and any(row.pattern for row in grid.rows):
                self._alert(About.TAKEN_AS_TODAY, day=today)

    def _keep_if_finished(self) -> None:
        with suppress(WordleError):
            if self.state.grid.is_finished and self.state.grid.answered():
                self.finish()

    def _edit(self, grid: ClueGrid) -> None:
        if grid.rows != self.state.grid.rows:
            self._earlier = [*self._earlier[-UNDO_DEPTH:], self.state.grid]
            self._set(alert=None)
        self._show(grid)

    def _show(self, grid: ClueGrid) -> None:
        old = self.state.grid
        self._set(grid=grid)
        if (grid.clues, grid.rules, grid.day) != (old.clues, old.rules, old.day):
            self._advise()
        self._instruct()

    def _advise(self) -> None:
        super()._advise()
        self._instruct()

    def _question(self) -> Question:
        session, (grid, level) = self.session, (self.state.grid, self.state.level)
        variant = session.terms.variant_elsewhere(grid.words, grid.rules, grid.day or session.today)
        return Question(
            variant, (self.state.clues,), session.settings.strategy, level, elsewhere=True
        )

    def _show_hint(self, hint: Hint) -> None:
        grid = self.state.grid
        if hint.advice and hint.question.level != "count" and not (grid.is_finished or grid.helped):
            self._earlier = [replace(each, helped=True) for each in self._earlier]
            self._set(grid=replace(grid, helped=True))
        super()._show_hint(hint)

    def _contradicted(self, question: Question, error: Contradiction) -> None:
        row, (guess, _) = list(self.state.grid.clues.items())[error.row]
        about = About.ROW_IS_IMPOSSIBLE if error.is_impossible else About.ROW_CONTRADICTS
        fault = Notice(about, row=row + 1, word=self.words.show_as_is(guess))
        self._set(hint=Hint(question, fault=fault), faulty_row=row)
        self._instruct()

    def _instruct(self) -> None:
        self._set(notice=_instruction(self.state))


def _instruction(state: OutsideState) -> Notice:
    grid = state.grid
    word, pattern = grid.current
    if state.arriving:
        return Notice(About.READING_A_GRID)
    if state.faulty_row is not None:
        return Notice(About.CHECK_ROW, row=state.faulty_row + 1)
    if grid.row in grid.unlisted:
        return Notice(About.DOUBTFUL_WORD, word=grid.words.show_as_is(word))
    if grid.is_finished:
        return Notice(About.PUZZLE_KEPT if grid.record_id else About.PUZZLE_SOLVED)
    if grid.on_answer:
        return Notice(About.ANSWER_WANTED)
    if not grid.has_word and pattern:
        return Notice(About.WORD_FOR_COLOURS_WANTED)
    if not grid.has_word:
        return Notice(About.GUESS_WANTED if grid.row else About.FIRST_GUESS_WANTED)
    if grid.row in grid.clues:
        return Notice(About.ROW_IS_WHOLE)
    if not pattern and len(grid.uncoloured) > 1:
        return Notice(About.GUESS_OR_ANSWER_WANTED)
    return Notice(About.COLOURS_WANTED)
