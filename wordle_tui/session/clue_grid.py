"""The rows of a puzzle that is played elsewhere, as far as the player has entered them."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from wordle_tui.core.clues import MARK_OF
from wordle_tui.core.game import Clues, Game
from wordle_tui.core.matcher import GREEN, GREY, MARKS, Clue, match
from wordle_tui.core.rules import NORMAL, Rules
from wordle_tui.core.words import WordList
from wordle_tui.session.notices import ActionRefused, NoticeKind


class GridRow(NamedTuple):
    """Either may be short or missing: colours can be pasted before their words are typed."""

    word: str = ""
    pattern: str = ""


@dataclass(frozen=True)
class ClueGrid:
    """A row for each guess, and one more for the answer of a lost game."""

    words: WordList
    rules: Rules
    day: date | None  # None until the player gives one
    rows: tuple[GridRow, ...]
    row: int = 0
    place: int = 0  # of the next colour
    spelled: str = ""  # the letters just typed as colours, which may yet turn out to be a word
    record_id: str = ""  # once it has been kept
    helped: bool = False  # a nudge or a word was shown before its end

    @classmethod
    def blank(cls, words: WordList, rules: Rules, day: date | None = None) -> Self:
        return cls(words, rules, day, (GridRow(),) * (rules.max_guesses + 1))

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
    def clues(self) -> dict[int, Clue]:
        """The whole rows, by their places."""
        rows, length = enumerate(self.rows[:-1]), self.words.length
        return {at: Clue(*row) for at, row in rows if len(row.word) == len(row.pattern) == length}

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
        ends = any(clue.solved for clue in self.clues.values()) or self.rows[-1].pattern
        return bool(ends) and all(len(word) == len(pattern) for word, pattern in self.rows)

    def at(self, row: int, place: int = 0) -> Self:
        """The answer's row opens only after the last guess."""
        last = self.rules.max_guesses
        if not (self.rows[-2].word or self.rows[-1].word):
            last -= 1
        return replace(self, row=max(0, min(last, row)), place=place, spelled="")

    def with_row(self, row: GridRow, at: int | None = None) -> Self:
        at = self.row if at is None else at
        return replace(self, rows=(*self.rows[:at], row, *self.rows[at + 1 :]))

    def typed(self, symbol: str) -> Self:
        """Letters fill a row; then G, Y and B colour it, and any other begins the next word."""
        (word, pattern), length = self.current, self.words.length
        if not self.has_word:
            return self.with_row(GridRow(word + symbol, pattern)) if symbol.isalpha() else self
        if self.on_answer:
            return self
        if symbol in MARK_OF and self.place < length:
            is_spelling = len(self.spelled) == len(pattern) == self.place and symbol.isalpha()
            spelled = self.spelled + symbol if is_spelling else ""
            return replace(self.marked(MARK_OF[symbol]), place=self.place + 1, spelled=spelled)
        if not symbol.isalpha() or self.rows[self.row + 1].word or self.is_finished:
            return self
        start = self.spelled if self.place < length else ""
        below = self.with_row(GridRow(word, pattern[len(start) :])).at(self.row + 1)
        return below.with_row(below.current._replace(word=start + symbol))

    def marked(self, mark: str) -> Self:
        word, pattern = self.current
        pattern = pattern[: self.place].ljust(self.place, GREY) + mark + pattern[self.place + 1 :]
        return self.with_row(GridRow(word, pattern))

    def filled(self) -> Self:
        """With grey for every tile of this row that has no colour."""
        word, pattern = self.current
        return self.with_row(GridRow(word, pattern.ljust(len(word), GREY)))

    def cycled(self) -> Self:
        if not self.has_word or self.on_answer:
            return self
        grid = self.filled().at(self.row, min(self.place, self.words.length - 1))
        return grid.marked(MARKS[(MARKS.index(grid.current.pattern[grid.place]) + 1) % 3])

    def erased(self) -> Self:
        (word, pattern), place = self.current, self.place
        if self.has_word and pattern and place:
            shorter = self.with_row(GridRow(word, pattern[: place - 1]))
            return replace(shorter, place=place - 1, spelled=self.spelled[:-1])
        if word:
            kept = "" if self.on_answer else pattern
            return self.with_row(GridRow(word[:-1], kept)).at(self.row)
        return self.at(self.row - 1, self.words.length)

    def answered(self) -> Self:
        """With the last word as the answer, and every row coloured by it."""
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
        """Of a grid that `answered` gave. Words that are in no list join a copy of the list."""
        *guesses, lost_to = [row.word for row in self.rows]
        guesses, words = [word for word in guesses if word], self.words
        if self.unlisted:
            legal = {*words.guesses, *(self.rows[at].word for at in self.unlisted)}
            words = replace(words, guesses=tuple(sorted(legal)))
        answer = lost_to or guesses[-1]
        if lost_to and len(guesses) < self.rules.max_guesses:
            guesses.append(lost_to)
        guesses = guesses[: guesses.index(answer) + 1] if answer in guesses else guesses
        clues = [Clue(guess, match(guess, answer)) for guess in guesses]
        # The other game has allowed these guesses, so its rules were not hard after all.
        unmet = (
            self.rules.difficulty.unmet_constraint(g, clues[:at]) for at, g in enumerate(guesses)
        )
        return Game(words, answer, self.rules.at(NORMAL) if any(unmet) else self.rules, guesses)


@dataclass(frozen=True)
class BoardsGrid:
    """A word is typed once, and then its colours on each unsolved board in turn."""

    grids: tuple[ClueGrid, ...]  # all have the same words
    board: int = 0

    @classmethod
    def of(cls, words: WordList, rules: Rules, boards: tuple[Clues, ...] = ()) -> Self:
        boards_grid = cls((ClueGrid.blank(words, rules),) * rules.mode.hidden_words)
        for row in range(max(map(len, boards), default=0)):
            for guess, pattern in (clues[row] for clues in boards if row < len(clues)):
                boards_grid = boards_grid.with_word(guess)
                boards_grid = boards_grid._with(
                    boards_grid.grid.with_row(GridRow(guess, pattern))
                ).advanced()
        return boards_grid

    @property
    def grid(self) -> ClueGrid:
        return self.grids[self.board]

    @property
    def shown(self) -> ClueGrid:
        """The current board, without the guesses made after it was solved."""
        grid, rows = self.grid, self._length(self.board)
        return replace(grid, rows=grid.rows[:rows] + (GridRow(),) * (len(grid.rows) - rows))

    def clues(self, board: int) -> dict[int, Clue]:
        return {
            at: clue for at, clue in self.grids[board].clues.items() if at < self._length(board)
        }

    def is_solved(self, board: int) -> bool:
        return any(clue.solved for clue in self.clues(board).values())

    @property
    def is_finished(self) -> bool:
        boards, last = range(len(self.grids)), self.grid.rules.max_guesses - 1
        return all(self.is_solved(board) or last in self.clues(board) for board in boards)

    def typed(self, symbol: str) -> Self:
        grid = self.grid
        if not grid.has_word:
            return self.with_word(grid.current.word + symbol) if symbol.isalpha() else self
        if grid.place < grid.words.length:
            return self._with(grid.typed(symbol)) if symbol in MARK_OF else self
        following = self.advanced()
        return self if following == self else following.typed(symbol)

    def with_word(self, word: str) -> Self:
        row = self.grid.row
        grids = (each.with_row(each.rows[row]._replace(word=word), row) for each in self.grids)
        return replace(self, grids=tuple(grids))

    def advanced(self) -> Self:
        """With grey for the colours that were left out, and on to the next board or row."""
        filled = self._with(self.grid.filled())
        later = [each for each in filled._cells() if each > (self.grid.row, self.board)]
        return filled._at(*later[0]) if later else filled

    def erased(self) -> Self:
        grid, here = self.grid, (self.grid.row, self.board)
        if grid.has_word and grid.current.pattern and grid.place:
            return self._with(grid.erased())
        earlier = [each for each in self._cells() if each < here]
        if grid.current.word and not (earlier and earlier[-1][0] == grid.row):
            return self.with_word(grid.current.word[:-1])._at(*here)
        return self._at(*earlier[-1], grid.words.length) if earlier else self

    def moved(self, rows: int, places: int) -> Self:
        """Past the end of a board's row is the next board's."""
        grid, length = self.grid, self.grid.words.length
        row, place = grid.row + rows, 0 if rows else min(grid.place, length - 1) + places
        if not rows and grid.has_word and 0 <= place < length:
            return self._at(row, self.board, place)
        boards = [board for at, board in self._cells() if at == row]
        if places:
            boards = [board for board in boards if (board - self.board) * places > 0]
        if not boards:
            return self
        fewest_left = min(boards, key=lambda board: abs(board - self.board))
        return self._at(row, fewest_left, length - 1 if places < 0 and grid.has_word else 0)

    def resumed(self) -> Self:
        """At the first row and board that lacks colours."""
        lacking = [
            (row, board) for row, board in self._cells() if row not in self.grids[board].clues
        ]
        return self._at(*(lacking or self._cells())[0])

    def on_board(self, board: int) -> Self:
        return self._at(min(self.grid.row, self._length(board) - 1), board)

    def cycled(self, row: int, place: int) -> Self:
        if (row, self.board) not in self._cells():
            return self
        return self._with(self._at(row, self.board, place).grid.cycled())

    def _with(self, grid: ClueGrid) -> Self:
        return replace(self, grids=(*self.grids[: self.board], grid, *self.grids[self.board + 1 :]))

    def _at(self, row: int, board: int, place: int = 0) -> Self:
        return replace(self, board=board)._with(self.grids[board].at(row, place))

    def _length(self, board: int) -> int:
        """The rows that are played on it."""
        grid = self.grids[board]
        won = (at for at, row in enumerate(grid.rows) if row.pattern == GREEN * grid.words.length)
        return next(won, grid.rules.max_guesses - 1) + 1

    def _cells(self) -> list[tuple[int, int]]:
        """Each row and board that takes colours, in the order of typing."""
        boards = range(len(self.grids))
        return sorted((row, board) for board in boards for row in range(self._length(board)))
