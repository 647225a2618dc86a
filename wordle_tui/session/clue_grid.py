"""The rows of a puzzle that is played elsewhere, as far as the player has entered them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from wordle_tui.core.clues import MARK_OF
from wordle_tui.core.game import AnyGame, Clues, Game, played_elsewhere
from wordle_tui.core.matcher import GREEN, GREY, MARKS, Clue, fitting, match
from wordle_tui.core.modes import make_game
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList
from wordle_tui.session.notices import ActionRefused, NoticeKind


class GridRow(NamedTuple):
    """A word and its pattern. Either may be short or empty, as colours can be pasted first."""

    word: str = ""
    pattern: str = ""


@dataclass(frozen=True)
class ClueGrid:
    """The immutable grid of the solver.

    Each board has a row for each guess, and one more for the answer of a lost game. A word is typed
    once, and then its colours on each unsolved board in turn.
    """

    words: WordList
    rules: Rules
    day: date | None  # None until the player gives one
    boards: tuple[tuple[GridRow, ...], ...]  # all have the same words
    row: int = 0
    board: int = 0
    place: int = 0  # of the next colour
    spelled: str = ""  # the letters just typed as colours, which may yet turn out to be a word
    record_id: str = ""  # once it has been kept
    helped: bool = False  # a nudge or a word was shown before its end

    @classmethod
    def of(
        cls, words: WordList, rules: Rules, day: date | None = None, boards: Sequence[Clues] = ()
    ) -> Self:
        """A grid with these clues on its boards, or a blank one."""
        grid = cls(
            words, rules, day, ((GridRow(),) * (rules.max_guesses + 1),) * rules.mode.hidden_words
        )
        for board, clues in enumerate(boards):
            for row, clue in enumerate(clues):
                grid = replace(grid, board=board).with_row(GridRow(*clue), row)
        return grid.resumed()

    @property
    def has_one_board(self) -> bool:
        return len(self.boards) == 1

    @property
    def rows(self) -> tuple[GridRow, ...]:
        """The current board's rows, without any guesses made after it was solved."""
        rows, count = self.boards[self.board], self._row_count(self.board)
        return rows[:count] + (GridRow(),) * (len(rows) - count)

    @property
    def current(self) -> GridRow:
        return self.rows[self.row]

    @property
    def has_word(self) -> bool:
        return len(self.current.word) == self.words.length

    @property
    def on_answer(self) -> bool:
        return self.row == self.rules.max_guesses

    @property
    def takes_colours(self) -> bool:
        return self.has_word and self.place < self.words.length and not self.is_finished

    @property
    def clues(self) -> dict[int, Clue]:
        return self.clues_on(self.board)

    def clues_on(self, board: int) -> dict[int, Clue]:
        """A board's complete rows, by their indexes."""
        rows = self.boards[board][: min(self._row_count(board), self.rules.max_guesses)]
        length = self.words.length
        return {
            at: Clue(*row)
            for at, row in enumerate(rows)
            if len(row.word) == len(row.pattern) == length
        }

    @property
    def board_clues(self) -> tuple[Clues, ...]:
        return tuple(tuple(self.clues_on(board).values()) for board in range(len(self.boards)))

    def is_solved(self, board: int) -> bool:
        return any(clue.solved for clue in self.clues_on(board).values())

    @property
    def uncoloured(self) -> list[int]:
        """The guesses that have no colours at all."""
        rows = enumerate(self.rows[:-1])
        return [at for at, row in rows if len(row.word) == self.words.length and not row.pattern]

    @property
    def unlisted(self) -> list[int]:
        whole = [at for at, row in enumerate(self.rows) if len(row.word) == self.words.length]
        return [at for at in whole if self.rows[at].word not in self.words]

    @property
    def is_finished(self) -> bool:
        if not self.has_one_board:
            boards, last = range(len(self.boards)), self.rules.max_guesses - 1
            return all(self.is_solved(board) or last in self.clues_on(board) for board in boards)
        has_ended = self.is_solved(0) or self.rows[-1].pattern
        return bool(has_ended) and all(len(word) == len(pattern) for word, pattern in self.rows)

    # Moving the cursor

    def at(self, row: int, place: int = 0, board: int | None = None) -> Self:
        board = self.board if board is None else board
        row = max(0, min(self._row_count(board) - 1, row))
        return replace(self, row=row, board=board, place=place, spelled="")

    def moved(self, rows: int, places: int) -> Self:
        """The grid with its cursor moved. Past either end of a row, it goes to the next board."""
        last = self.words.length - 1
        if places and self.has_word and 0 <= self.place + places <= last:
            return self.at(self.row, self.place + places)
        boards = [board for row, board in self._cells() if row == self.row + rows]
        if places:
            boards = [board for board in boards if (board - self.board) * places > 0]
        if not boards:
            return self.at(self.row, min(self.place, last) if places and self.has_word else 0)
        nearest = min(boards, key=lambda board: abs(board - self.board))
        return self.at(self.row + rows, last if places < 0 and self.has_word else 0, nearest)

    def resumed(self) -> Self:
        """The grid with its cursor at the first row and board that lack colours."""
        lacking = [(row, board) for row, board in self._cells() if row not in self.clues_on(board)]
        row, board = (lacking or self._cells())[0]
        return self.at(row, 0, board)

    def advanced(self) -> Self:
        """The grid with missing colours made grey, and its cursor on the next board or row."""
        filled = self._filled()
        later = [cell for cell in filled._cells() if cell > (self.row, self.board)]
        return filled.at(later[0][0], 0, later[0][1]) if later else filled

    # Editing

    def with_row(self, row: GridRow, at: int | None = None) -> Self:
        """The grid with a row set: its word on every board, its pattern on the current one."""
        at, boards = self.row if at is None else at, []
        for board, rows in enumerate(self.boards):
            new = row if board == self.board else rows[at]._replace(word=row.word)
            boards.append((*rows[:at], new, *rows[at + 1 :]))
        return replace(self, boards=tuple(boards))

    def typed(self, symbol: str) -> Self:
        """The grid after one more key.

        Letters fill a row, G, Y and B then colour it, and any other letter begins the next word.
        """
        (word, pattern), length = self.current, self.words.length
        if not self.has_word:
            return self.with_row(GridRow(word + symbol, pattern)) if symbol.isalpha() else self
        if self.on_answer:
            return self
        if symbol in MARK_OF and self.place < length:
            is_spelling = len(self.spelled) == len(pattern) == self.place and symbol.isalpha()
            spelled = self.spelled + symbol if is_spelling else ""
            return replace(self._marked(MARK_OF[symbol]), place=self.place + 1, spelled=spelled)
        if not self.has_one_board:  # no answer will give the colours later, so none may be left out
            is_whole = self.place == length and self.advanced() != self
            return self.advanced().typed(symbol) if is_whole else self
        if not symbol.isalpha() or self.rows[self.row + 1].word or self.is_finished:
            return self
        start = self.spelled if self.place < length else ""
        below = self.with_row(GridRow(word, pattern[len(start) :])).at(self.row + 1)
        return below.with_row(below.current._replace(word=start + symbol))

    def with_guess(self, word: str) -> Self:
        """The grid with this word in the next row, unless a board already has colours there."""
        grid = self.resumed()
        is_begun = any(grid.row in grid.clues_on(board) for board in range(len(self.boards)))
        return (
            self if is_begun or grid.on_answer else grid.with_row(grid.current._replace(word=word))
        )

    def cycled(self) -> Self:
        """The grid with the next colour on the tile at the cursor."""
        if not self.has_word or self.on_answer:
            return self
        grid = self._filled().at(self.row, min(self.place, self.words.length - 1))
        return grid._marked(MARKS[(MARKS.index(grid.current.pattern[grid.place]) + 1) % 3])

    def erased(self) -> Self:
        (word, pattern), place = self.current, self.place
        if self.has_word and pattern and place:
            shorter = self.with_row(GridRow(word, pattern[: place - 1]))
            return replace(shorter, place=place - 1, spelled=self.spelled[:-1])
        earlier = [cell for cell in self._cells() if cell < (self.row, self.board)]
        if word and not (earlier and earlier[-1][0] == self.row):
            return self.with_row(GridRow(word[:-1], "" if self.on_answer else pattern)).at(self.row)
        return self.at(earlier[-1][0], self.words.length, earlier[-1][1]) if earlier else self

    # The finished game

    def answered(self) -> Self:
        """The grid with its last word taken as the answer, and every row coloured by it."""
        used = [at for at, row in enumerate(self.rows) if any(row)]
        if short := [at for at in used if len(self.rows[at].word) < self.words.length]:
            raise ActionRefused(NoticeKind.ROW_NEEDS_A_WORD, row=short[0] + 1)
        if not used:
            raise ActionRefused(NoticeKind.NO_GUESSES_YET)
        answer, grid = self.rows[used[-1]].word, self.at(used[-1])
        for at in used:
            word, pattern = self.rows[at]
            if not (true := match(word, answer)).startswith(pattern):
                if at == used[-1]:
                    raise ActionRefused(NoticeKind.GAME_NOT_OVER)
                shown = self.words.show_as_is(answer)
                raise ActionRefused(NoticeKind.ANSWER_DOES_NOT_FIT, word=shown, row=at + 1)
            grid = grid.with_row(GridRow(word, true), at)
        return grid

    def game(self) -> Game:
        """The game of a grid that `answered` gave. Words that are in no list join a copy of it."""
        *guesses, lost_to = [row.word for row in self.rows]
        guesses = [word for word in guesses if word]
        words = self.words.accepting(*(self.rows[at].word for at in self.unlisted))
        answer = lost_to or guesses[-1]
        if lost_to and len(guesses) < self.rules.max_guesses:
            guesses.append(lost_to)
        guesses = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        return played_elsewhere(words, answer, self.rules, guesses)

    def boards_game(self) -> AnyGame:
        """The finished game of several boards.

        A board that was lost gets any answer that fits, as a review needs only its clues.
        """
        if not self.is_finished:
            raise ActionRefused(NoticeKind.REVIEW_COMES_LATER)
        guesses = [clue.guess for clue in max(self.board_clues, key=len)]
        words = self.words.accepting(*guesses)
        answers: list[str] = []
        for number, clues in enumerate(self.board_clues, start=1):
            found = fitting([*words.answers, *words.guesses], clues)
            if not (unused := [word for word in found if word not in answers]):
                word = words.show_as_is(clues[-1].guess)
                raise ActionRefused(
                    NoticeKind.BOARD_CONTRADICTS, board=number, row=len(clues), word=word
                )
            answers.append(unused[0])
        words = replace(words, answers=tuple(sorted({*words.answers, *answers})))
        return make_game(words, answers, self.rules, guesses)

    def _marked(self, mark: str) -> Self:
        word, pattern = self.current
        pattern = pattern[: self.place].ljust(self.place, GREY) + mark + pattern[self.place + 1 :]
        return self.with_row(GridRow(word, pattern))

    def _filled(self) -> Self:
        """The grid with this row's uncoloured tiles made grey."""
        word, pattern = self.current
        return self.with_row(GridRow(word, pattern.ljust(len(word), GREY)))

    def _row_count(self, board: int) -> int:
        """The number of rows that the cursor can be in."""
        rows, limit = self.boards[board], self.rules.max_guesses
        if self.has_one_board:  # the answer's row opens after the last guess
            return limit + 1 if rows[-2].word or rows[-1].word else limit
        won = (at for at, row in enumerate(rows) if row.pattern == GREEN * self.words.length)
        return next(won, limit - 1) + 1

    def _cells(self) -> list[tuple[int, int]]:
        """Each row and board that the cursor can be at, in the order of typing."""
        boards = range(len(self.boards))
        return sorted((row, board) for board in boards for row in range(self._row_count(board)))
