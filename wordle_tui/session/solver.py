"""The solver: help with a puzzle that is played elsewhere, and keeping it once it is over."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TypeVar

from wordle_tui.ai.analysis import Analysis, Question
from wordle_tui.core.clues import open_boards, parse_boards
from wordle_tui.core.errors import Contradiction, WordleError
from wordle_tui.core.game import Clues
from wordle_tui.core.matcher import GREEN, Clue, fitting
from wordle_tui.core.modes import BOARDS, make_game
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import FIRST_PUZZLE, WordList
from wordle_tui.files.days import read_puzzle_day
from wordle_tui.files.share_grid import SQUARE, read_rows, read_title
from wordle_tui.records.merging import outside_record
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.clue_grid import BoardsGrid, ClueGrid, GridRow
from wordle_tui.session.hints import Hint, Rating, follow_hints
from wordle_tui.session.notices import ActionRefused, Notice, NoticeKind
from wordle_tui.session.session import Session, next_of
from wordle_tui.store.settings import HINT_LEVELS

UNDO_DEPTH = 200
LONGEST_LINE = 300


@dataclass(frozen=True, kw_only=True)
class AdvisingState(State):
    grid: ClueGrid  # the rows on show
    level: str = "count"  # which names no letter, so that a game can be entered without help
    hint: Hint | None = None
    rating: Rating | None = None
    faulty_row: int | None = None

    @property
    def words(self) -> WordList:
        return self.grid.words

    @property
    def clues(self) -> Clues:
        return tuple(self.grid.clues.values())

    @property
    def key_clues(self) -> tuple[Clues]:
        return (self.clues,)


A = TypeVar("A", bound=AdvisingState)


class Advising(Activity[A]):
    _takes_the_best = False  # as soon as there is one

    @property
    def words(self) -> WordList:
        return self.state.words

    def enter(self) -> None:
        super().enter()
        self._advise()

    def take(self, word: str) -> None:
        raise NotImplementedError

    def set_level(self, level: str) -> None:
        self._set(level=level)
        self._advise()

    def step_level(self) -> None:
        self.set_level(next_of(HINT_LEVELS, self.state.level, 1))

    def step_strategy(self, step: int) -> None:
        self.session.step_strategy(step)
        self._advise()

    def take_top_hint(self) -> None:
        if self.state.level != "best":
            self.set_level("best")
        self._takes_the_best = True
        if self.state.hint:
            self._show_hint(self.state.hint)

    def _question(self) -> Question | None:
        raise NotImplementedError

    def _explain(self, error: WordleError) -> Notice:
        raise NotImplementedError

    def _advise(self) -> None:
        self._cancel("hint")
        self._takes_the_best, question = False, self._question()
        self._set(hint=Hint(question) if question else None, faulty_row=None)
        if question:
            self._start(
                "hint", follow_hints(self.session.worker, question, self._show_hint, self._explain)
            )

    def _show_hint(self, hint: Hint) -> None:
        self._set(hint=hint)
        if self._takes_the_best and hint.analysis and hint.analysis.suggestions:
            self._takes_the_best = False
            self.take(hint.analysis.suggestions[0].word)


def is_shared(text: str) -> bool:
    return bool(read_title(text) or read_rows(text, length=1))


def pasted(grid: ClueGrid, text: str, today: date) -> ClueGrid:
    """A title, or several rows, is a whole game. One row alone goes where colours are wanted."""
    length = grid.words.length
    rows, title = read_rows(text, length), read_title(text, length)
    if any(row.pattern == GREEN * length for row in rows[:-1]):
        raise ActionRefused(NoticeKind.PASTED_SEVERAL_GAMES)
    if wrong := [row for row in rows if len(row.pattern) != length]:
        raise ActionRefused(
            NoticeKind.PASTED_ROW_LENGTH, count=len(wrong[0].pattern), length=length
        )
    if title or len(rows) > 1:
        if grid.record_id:  # the rows are of a game that has been kept
            grid = ClueGrid.blank(grid.words, grid.rules)
        grid = replace(grid, rows=tuple(GridRow(row.word) for row in grid.rows)).at(0)
    if title:
        rules = replace(grid.rules, hard=True) if title.hard else grid.rules
        # A later number is some other game's.
        is_real = title.day is not None and FIRST_PUZZLE <= title.day <= today + timedelta(1)
        grid = replace(grid, rules=rules, day=title.day if is_real else grid.day)
    for pattern, word in rows:
        free = [at for at, row in enumerate(grid.rows[:-1]) if len(row.pattern) < length]
        if not free:
            raise ActionRefused(NoticeKind.PASTED_TOO_MANY_ROWS, count=grid.rules.max_guesses)
        at = grid.row if grid.row in free and grid.has_word else free[0]
        grid = grid.with_row(GridRow(word or grid.rows[at].word, pattern), at)
    return grid.at(next((at for at in range(len(grid.rows)) if at not in grid.clues), 0))


async def solve(session: Session, texts: Sequence[str]) -> Analysis:
    """At the player's level of hints. The first clue's patterns tell how many boards there are."""
    (words, rules), settings = session.one_board, session.settings
    count = texts[0].count(",") + 1 if texts else 1
    if count > 1 and count not in BOARDS:
        raise ActionRefused(NoticeKind.NO_SUCH_BOARDS)
    if count > 1:
        variant = session.variant(words, Rules.usual_for(BOARDS[count]))
    else:
        variant = session.grading.variant_elsewhere(words, rules, session.today)
    boards = open_boards(parse_boards(texts, count, words))
    if all(clues is None for clues in boards):
        raise ActionRefused(NoticeKind.NOTHING_TO_SOLVE)
    question = Question(variant, boards, settings.strategy, settings.hint_level, elsewhere=True)

    return await session.worker.run(
        lambda engine: engine.analyse(question, search=False), question.strategy
    )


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
                self._alert(NoticeKind.SHORT_WORD)
        elif grid.row in grid.unlisted and not (is_again or grid.place):
            self._alert(NoticeKind.UNLISTED_WORD, word=grid.words.show_as_is(word))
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
                self._alert(NoticeKind.TAKEN_AS_TODAY, day=today)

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
        variant = session.grading.variant_elsewhere(
            grid.words, grid.rules, grid.day or session.today
        )
        return Question(
            variant, (self.state.clues,), session.settings.strategy, level, elsewhere=True
        )

    def _show_hint(self, hint: Hint) -> None:
        grid = self.state.grid
        if (
            hint.analysis
            and hint.question.level != "count"
            and not (grid.is_finished or grid.helped)
        ):
            self._earlier = [replace(each, helped=True) for each in self._earlier]
            self._set(grid=replace(grid, helped=True))
        super()._show_hint(hint)

    def _explain(self, error: WordleError) -> Notice:
        if not isinstance(error, Contradiction):
            return Notice.of(error)
        row, (guess, _) = list(self.state.grid.clues.items())[error.row]
        about = NoticeKind.ROW_IS_IMPOSSIBLE if error.is_impossible else NoticeKind.ROW_CONTRADICTS
        fault = Notice(about, row=row + 1, word=self.words.show_as_is(guess))
        self._set(faulty_row=row)
        self._instruct()
        return fault

    def _instruct(self) -> None:
        self._set(notice=_instruction(self.state))


def _instruction(state: OutsideState) -> Notice:
    grid = state.grid
    word, pattern = grid.current
    if state.arriving:
        return Notice(NoticeKind.READING_A_GRID)
    if state.faulty_row is not None:
        return Notice(NoticeKind.CHECK_ROW, row=state.faulty_row + 1)
    if grid.row in grid.unlisted:
        return Notice(NoticeKind.DOUBTFUL_WORD, word=grid.words.show_as_is(word))
    if grid.is_finished:
        return Notice(NoticeKind.PUZZLE_KEPT if grid.record_id else NoticeKind.PUZZLE_SOLVED)
    if grid.on_answer:
        return Notice(NoticeKind.ANSWER_WANTED)
    if not grid.has_word and pattern:
        return Notice(NoticeKind.WORD_FOR_COLOURS_WANTED)
    if not grid.has_word:
        return Notice(NoticeKind.GUESS_WANTED if grid.row else NoticeKind.FIRST_GUESS_WANTED)
    if grid.row in grid.clues:
        return Notice(NoticeKind.ROW_IS_WHOLE)
    if not pattern and len(grid.uncoloured) > 1:
        return Notice(NoticeKind.GUESS_OR_ANSWER_WANTED)
    return Notice(NoticeKind.COLOURS_WANTED)


@dataclass(frozen=True, kw_only=True)
class BoardsState(AdvisingState):
    boards_grid: BoardsGrid  # of which `grid` is the board on show


class OutsideBoards(Advising[BoardsState]):
    """It answers the same keys as `OutsidePuzzle`. Its games are reviewed, but not kept."""

    def __init__(self, session: Session, rules: Rules, boards: tuple[Clues, ...] = ()) -> None:
        boards_grid, kept = BoardsGrid.of(session.words, rules, boards), session.outside_boards
        if kept and not any(boards) and (kept[0].words, kept[0].rules) == (session.words, rules):
            boards_grid = BoardsGrid(kept).resumed()
        level = "best" if any(boards) else "count"
        super().__init__(
            session, BoardsState(grid=boards_grid.shown, boards_grid=boards_grid, level=level)
        )
        self._earlier: list[BoardsGrid] = []
        self._entered: BoardsGrid | None = None  # as Enter last left it
        self._show(boards_grid)

    def leave(self) -> None:
        super().leave()
        self.session.outside_boards = self.state.boards_grid.grids

    def write(self, text: str) -> None:
        for symbol in self.words.language.fold(text):
            self._edit(self.state.boards_grid.typed(symbol))

    def submit(self) -> None:
        """On to the next board. Straight after a word, it takes a second Enter to mean all grey."""
        grid = self.state.grid
        if grid.has_word and (grid.current.pattern or self._entered == self.state.boards_grid):
            self._edit(self.state.boards_grid.advanced())
        elif grid.current.word and not grid.has_word:
            self._alert(NoticeKind.SHORT_WORD)
        self._entered = self.state.boards_grid

    def take(self, word: str) -> None:
        boards_grid = self.state.boards_grid
        while (
            boards_grid.grid.has_word
            and boards_grid.grid.current.pattern
            and boards_grid != boards_grid.advanced()
        ):
            boards_grid = boards_grid.advanced()
        if not any(grid.rows[boards_grid.grid.row].pattern for grid in boards_grid.grids):
            self._edit(boards_grid.with_word(word))

    def erase(self) -> None:
        self._edit(self.state.boards_grid.erased())

    def move(self, rows: int, places: int) -> None:
        self._edit(self.state.boards_grid.moved(rows, places))

    def show_board(self, board: int) -> None:
        self._edit(self.state.boards_grid.on_board(board))

    def touch(self, row: int, place: int) -> None:
        self._edit(self.state.boards_grid.cycled(row, place))

    def cycle_colour(self) -> None:
        self.touch(self.state.grid.row, self.state.grid.place)

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def start_afresh(self) -> None:
        self._edit(BoardsGrid.of(self.words, self.state.grid.rules))

    def finish(self) -> Record | None:
        with self._alerting():
            return self._record()
        return None

    def _record(self) -> Record:
        """A board that was lost gets any word that fits, as the grades need only its clues."""
        boards_grid, words, answers = self.state.boards_grid, self.words, list[str]()
        if not boards_grid.is_finished:
            raise ActionRefused(NoticeKind.REVIEW_COMES_LATER)
        guesses = [row.word for row in boards_grid.grid.rows if len(row.word) == words.length]
        words = replace(words, guesses=tuple(sorted({*words.guesses, *guesses})))
        for board in range(len(boards_grid.grids)):
            clues = boards_grid.clues(board)
            found = fitting([*words.answers, *words.guesses], clues.values())
            if not (unused := [word for word in found if word not in answers]):
                word = words.show_as_is(clues[max(clues)].guess)
                raise ActionRefused(
                    NoticeKind.BOARD_CONTRADICTS, board=board + 1, row=max(clues) + 1, word=word
                )
            answers.append(unused[0])
        words = replace(words, answers=tuple(sorted({*words.answers, *answers})))
        last = max(max(boards_grid.clues(board)) for board in range(len(boards_grid.grids)))
        game = make_game(words, answers, boards_grid.grid.rules, guesses[: last + 1])
        return Record("solver", Kind.ELSEWHERE, game, self.session.today, self.session.clock())

    def _edit(self, boards_grid: BoardsGrid) -> None:
        if [grid.rows for grid in boards_grid.grids] != [
            grid.rows for grid in self.state.boards_grid.grids
        ]:
            self._earlier = [*self._earlier[-UNDO_DEPTH:], self.state.boards_grid]
        self._show(boards_grid)

    def _show(self, boards_grid: BoardsGrid) -> None:
        before = self._question()
        self._set(
            boards_grid=boards_grid,
            grid=boards_grid.shown,
            notice=_boards_instruction(boards_grid),
            alert=None,
        )
        if self._question() != before:
            self._advise()

    def _question(self) -> Question | None:
        boards_grid, session = self.state.boards_grid, self.session
        boards = open_boards(
            tuple(boards_grid.clues(at).values()) for at in range(len(boards_grid.grids))
        )
        if all(clues is None for clues in boards):
            return None
        variant = session.variant(self.words, boards_grid.grid.rules)
        return Question(
            variant, boards, session.settings.strategy, self.state.level, elsewhere=True
        )

    def _explain(self, error: WordleError) -> Notice:
        if not isinstance(error, Contradiction):
            return Notice.of(error)
        board = error.board or 0
        row, (guess, _) = list(self.state.boards_grid.clues(board).items())[error.row]
        word = self.words.show_as_is(guess)
        return Notice(NoticeKind.BOARD_CONTRADICTS, board=board + 1, row=row + 1, word=word)


def _boards_instruction(boards_grid: BoardsGrid) -> Notice:
    grid = boards_grid.grid
    if boards_grid.is_finished:
        return Notice(NoticeKind.PUZZLE_SOLVED)
    if not grid.has_word:
        return Notice(NoticeKind.GUESS_WANTED)
    if grid.row in grid.unlisted:
        return Notice(NoticeKind.DOUBTFUL_WORD, word=grid.words.show_as_is(grid.current.word))
    if grid.row in grid.clues:
        return Notice(NoticeKind.BOARD_IS_WHOLE)
    return Notice(NoticeKind.BOARD_COLOURS_WANTED, board=boards_grid.board + 1)
