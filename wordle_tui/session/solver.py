"""The solver: help with a puzzle that is played elsewhere, and keeping it once it is over."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from wordle_tui.ai.analysis import Analysis, Question
from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.clues import open_boards, parse_boards
from wordle_tui.core.errors import Contradiction, WordleError
from wordle_tui.core.game import Clues, played_elsewhere
from wordle_tui.core.matcher import GREEN
from wordle_tui.core.modes import BOARDS
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import FIRST_PUZZLE, WordList, listed_word
from wordle_tui.files.days import read_puzzle_day
from wordle_tui.files.share_grid import SQUARE, read_rows, read_title
from wordle_tui.records.merging import outside_record
from wordle_tui.records.record import Kind, Record
from wordle_tui.session.activity import Activity, State
from wordle_tui.session.clue_grid import ClueGrid, GridRow
from wordle_tui.session.hints import Hint, Rating, follow_hints
from wordle_tui.session.notices import ActionRefused, Notice, NoticeKind
from wordle_tui.session.session import Session, next_of
from wordle_tui.store.settings import HINT_LEVELS

UNDO_DEPTH = 200
LONGEST_LINE = 300


@dataclass(frozen=True, kw_only=True)
class SolverState(State):
    grid: ClueGrid
    level: str = "count"  # which names no letter, so that a game can be entered without help
    hint: Hint | None = None
    rating: Rating | None = None
    faulty_row: int | None = None
    # Some terminals send a paste as keys. This is its line so far, if one seems to be coming.
    arriving: str = ""

    @property
    def words(self) -> WordList:
        return self.grid.words

    @property
    def key_clues(self) -> tuple[Clues]:
        """What the keyboard shows: the clues of the current board."""
        return (self.grid.board_clues[self.grid.board],)


class Solver(Activity[SolverState]):
    """Enters a game that is played elsewhere.

    A game of one board is kept in the history. One of several boards is only reviewed.
    """

    def __init__(
        self,
        session: Session,
        boards: Sequence[Clues] = ((),),
        day: date | None = None,
        words: WordList | None = None,
    ) -> None:
        """`boards` has each board's clues.

        With none, it goes on with the last grid of that size.
        """
        grid = _opening_grid(session, words or session.words, boards, day)
        # A player who gives clues on the command line wants the best guesses.
        super().__init__(session, SolverState(grid=grid, level="best" if any(boards) else "count"))
        self._earlier: list[ClueGrid] = []
        self._entered: tuple[int, int, str] | None = (
            None  # the row, board and word at the last Enter
        )
        self._takes_the_best = False  # as soon as there is one

    @property
    def words(self) -> WordList:
        return self.state.words

    def enter(self) -> None:
        super().enter()
        self._advise()

    def leave(self) -> None:
        super().leave()
        self._put_away()

    # Typing

    def write(self, text: str) -> None:
        if len(text) > 1 and is_shared(text) and self.state.grid.has_one_board:
            self._paste(text)
            return
        for symbol in self.words.language.fold(text).replace("\r\n", "\n"):
            grid, arriving = self.state.grid, self.state.arriving
            if symbol in "\r\n":
                self.submit()
            elif not grid.has_one_board:
                self._edit(grid.typed(symbol))
            elif arriving or symbol in ":[" or SQUARE.match(symbol):
                self._arrive(arriving + symbol)
            elif grid.current.word + symbol == "wordle" and grid.words.length < len("wordle"):
                self._edit(grid.with_row(grid.current._replace(word="")))
                self._arrive("wordle")
            else:
                self._edit(grid.typed(symbol))

    def submit(self) -> None:
        """Go from a word to its colours, and from those to the next row. After the last, finish.

        Straight after a word, it takes a second Enter to mean that all its tiles are grey.
        """
        grid = self.state.grid
        (word, pattern), here = grid.current, (grid.row, grid.board, grid.current.word)
        is_again, self._entered = self._entered == here, here
        # On one board the last word can be the answer, which then gives the colours.
        uncoloured = len(grid.uncoloured) if grid.has_one_board else 0
        if self.state.arriving:
            self._paste(self.state.arriving)
        elif (grid.has_one_board and grid.is_finished) or (uncoloured and not word):
            self.finish()
        elif not grid.has_word:
            if word:
                self._alert(NoticeKind.SHORT_WORD)
        elif grid.row in grid.unlisted and not (is_again or grid.place):
            self._alert(NoticeKind.UNLISTED_WORD, word=grid.words.show_as_is(word))
        elif grid.on_answer or (is_again and not pattern and uncoloured > 1):
            self.finish()
        elif pattern or is_again:
            self._edit(grid.advanced())

    def take(self, word: str) -> None:
        self._edit(self.state.grid.with_guess(word))

    def erase(self) -> None:
        if self.state.arriving:
            self._arrive("")
        else:
            self._edit(self.state.grid.erased())

    def clear_row(self) -> None:
        grid = self.state.grid
        self._edit(grid.with_row(GridRow()).at(grid.row))

    def cycle_colour(self) -> None:
        self._edit(self.state.grid.cycled())

    def touch(self, row: int, place: int) -> None:
        self._edit(self.state.grid.at(row, place).cycled())

    def move(self, rows: int, places: int) -> None:
        self._edit(self.state.grid.moved(rows, places))

    def show_board(self, board: int) -> None:
        self._edit(self.state.grid.at(self.state.grid.row, 0, board))

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    # The whole puzzle

    def finish(self) -> Record | None:
        """The finished game. On one board its last word is the answer, and it is kept."""
        session, grid = self.session, self.state.grid
        with self._alerting():
            if not grid.has_one_board:
                return Record(
                    "solver", Kind.ELSEWHERE, grid.boards_game(), session.today, session.clock()
                )
            grid, kept = grid.answered(), session.store.records()
            record = outside_record(grid.game(), grid.day, session.clock(), kept, grid.record_id)
            record = replace(record, assisted=record.assisted or grid.helped)
            session.save(record, lambda old: record)
            self._earlier = [replace(each, record_id=record.id) for each in self._earlier]
            self._edit(replace(grid, record_id=record.id, day=record.day))
            return record
        return None

    def set_day(self, text: str) -> None:
        """Set the day from a date or a puzzle's number. A game that is kept moves to that day."""
        session, grid = self.session, self.state.grid
        day = read_puzzle_day(text, session.today)
        self._edit(replace(grid, day=day))
        if grid.record_id:
            self._keep_if_finished()

    def start_afresh(self) -> None:
        self._keep_if_finished()
        self._set(level="count")
        self._edit(ClueGrid.of(self.words, _rules(self.session, len(self.state.grid.boards))))
        self._advise()

    def set_boards(self, count: int) -> None:
        self._put_away()
        self._earlier = []
        grid = _opening_grid(self.session, self.words, ((),) * count, None)
        self._set(grid=grid, level="count", arriving="")
        self._advise()

    # Hints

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

    def _advise(self) -> None:
        self._cancel("hint")
        session, grid, self._takes_the_best = self.session, self.state.grid, False
        question = _question(
            session, grid.words, grid.rules, grid.day, grid.board_clues, self.state.level
        )
        self._set(hint=question and Hint(question), faulty_row=None)
        if question:
            self._start(
                "hint", follow_hints(session.worker, question, self._show_hint, self._explain)
            )
        self._instruct()

    def _show_hint(self, hint: Hint) -> None:
        grid, analysis = self.state.grid, hint.analysis
        if analysis and hint.question.level != "count" and not (grid.is_finished or grid.helped):
            self._earlier = [replace(each, helped=True) for each in self._earlier]
            self._set(grid=replace(grid, helped=True))
        self._set(hint=hint)
        if self._takes_the_best and analysis and analysis.suggestions:
            self._takes_the_best = False
            self.take(analysis.suggestions[0].word)

    def _explain(self, error: WordleError) -> Notice:
        """For clues that no word fits, point at the row where they go wrong."""
        if not isinstance(error, Contradiction):
            return Notice.of(error)
        row, (guess, _) = list(self.state.grid.clues_on(error.board or 0).items())[error.row]
        word = self.words.show_as_is(guess)
        if error.board is not None:
            return Notice(
                NoticeKind.BOARD_CONTRADICTS, board=error.board + 1, row=row + 1, word=word
            )
        self._set(faulty_row=row)
        self._instruct()
        kind = NoticeKind.ROW_IS_IMPOSSIBLE if error.is_impossible else NoticeKind.ROW_CONTRADICTS
        return Notice(kind, row=row + 1, word=word)

    # Changing the grid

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

    def _put_away(self) -> None:
        self._keep_if_finished()
        self.session.solver_grids[len(self.state.grid.boards)] = self.state.grid

    def _keep_if_finished(self) -> None:
        grid = self.state.grid
        with suppress(WordleError):
            if grid.has_one_board and grid.is_finished and grid.answered():
                self.finish()

    def _edit(self, grid: ClueGrid) -> None:
        if grid.boards != self.state.grid.boards:
            self._earlier = [*self._earlier[-UNDO_DEPTH:], self.state.grid]
            self._set(alert=None)
        self._show(grid)

    def _show(self, grid: ClueGrid) -> None:
        old = self.state.grid
        self._set(grid=grid)
        if (grid.board_clues, grid.rules, grid.day) != (old.board_clues, old.rules, old.day):
            self._advise()
        self._instruct()

    def _instruct(self) -> None:
        self._set(notice=_instruction(self.state))


async def solve(session: Session, texts: Sequence[str]) -> Analysis:
    """Advice on clues such as crane=BYBBG. The first one has a pattern for each board."""
    count = texts[0].count(",") + 1 if texts else 1
    if count > 1 and count not in BOARDS:
        raise ActionRefused(NoticeKind.NO_SUCH_BOARDS)
    boards, level = parse_boards(texts, count, session.words), session.settings.hint_level
    question = _question(session, session.words, _rules(session, count), None, boards, level)
    if not question or question.is_solved:
        raise ActionRefused(NoticeKind.NOTHING_TO_SOLVE)
    return await session.worker.run(
        lambda engine: engine.analyse(question, search=False), question.strategy
    )


def keep_entered(session: Session, texts: Sequence[str]) -> Record:
    """Keep a real puzzle that is given as its guesses, with the answer last and any day first."""
    day = None
    if texts and not texts[0].isalpha():
        day, texts = read_puzzle_day(texts[0], session.today), texts[1:]
    if not texts:
        raise ActionRefused(NoticeKind.NO_GUESSES_YET)
    words, rules = bundled(DEFAULT), session.one_board.rules
    if len(texts) > rules.max_guesses + 1:
        raise ActionRefused(NoticeKind.PASTED_TOO_MANY_ROWS, count=rules.max_guesses)
    played = [listed_word(text, words) for text in texts]
    game = played_elsewhere(words, played[-1], rules, played[: rules.max_guesses])
    record = outside_record(game, day, session.clock(), session.store.records())
    return session.save(record, lambda old: record)


def _rules(session: Session, boards: int) -> Rules:
    if boards == 1:
        return session.one_board.rules
    asked = session.config.rules
    return asked if asked.mode == BOARDS[boards] else Rules.usual_for(BOARDS[boards])


def _question(
    session: Session,
    words: WordList,
    rules: Rules,
    day: date | None,
    boards: tuple[Clues, ...],
    level: str,
) -> Question | None:
    """What to ask the engine about these boards. None if several boards are all solved."""
    strategy = session.settings.strategy
    if len(boards) == 1:
        variant = session.grading.variant_elsewhere(words, rules, day or session.today)
        return Question(variant, boards, strategy, level, elsewhere=True)
    question = Question(
        session.grading.variant(words, rules), open_boards(boards), strategy, level, elsewhere=True
    )
    return None if question.is_solved else question


def _opening_grid(
    session: Session, words: WordList, boards: Sequence[Clues], day: date | None
) -> ClueGrid:
    """The last grid of this size, unless there are new clues or it has nothing to go on with."""
    grid, rules = session.solver_grids.get(len(boards)), _rules(session, len(boards))
    if (
        grid
        and grid.words == words
        and not any(boards)
        and (grid.helped or any(map(any, grid.rows)))
    ):
        is_past = grid.record_id and not (
            session.store.get(grid.record_id) and grid.day == session.today
        )
        if not is_past:
            return grid
    rules = replace(rules, max_guesses=max(rules.max_guesses, *map(len, boards)))
    return ClueGrid.of(words, rules, day, boards)


def _instruction(state: SolverState) -> Notice:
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
        may_paste = grid.has_one_board and not grid.row
        return Notice(NoticeKind.FIRST_GUESS_WANTED if may_paste else NoticeKind.GUESS_WANTED)
    if grid.row in grid.clues:
        return Notice(NoticeKind.ROW_IS_WHOLE if grid.has_one_board else NoticeKind.BOARD_IS_WHOLE)
    if not grid.has_one_board:
        return Notice(NoticeKind.BOARD_COLOURS_WANTED, board=grid.board + 1)
    if not pattern and len(grid.uncoloured) > 1:
        return Notice(NoticeKind.GUESS_OR_ANSWER_WANTED)
    if not pattern and not grid.row:  # a finished game needs no colours
        return Notice(NoticeKind.COLOURS_OR_GUESS_WANTED)
    return Notice(NoticeKind.COLOURS_WANTED)


def is_shared(text: str) -> bool:
    return bool(read_title(text) or read_rows(text, length=1))


def pasted(grid: ClueGrid, text: str, today: date) -> ClueGrid:
    """The grid with shared text put in.

    A title, or several rows, is a whole game. One row alone goes where colours are wanted.
    """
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
            grid = ClueGrid.of(grid.words, grid.rules)
        grid = replace(grid, boards=(tuple(GridRow(row.word) for row in grid.rows),)).at(0)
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
