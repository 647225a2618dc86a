"""The grid of guesses, with its animations; and several boards in as large tiles as fit."""

import time
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from textual.reactive import var
from textual.timer import Timer

from wordle_tui.core.matcher import GREEN
from wordle_tui.core.rules import known_greens
from wordle_tui.core.translation import tr
from wordle_tui.session.game import GameState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.text import Line, Look, Span, blank, centre, fill, flow, in_a_row, indent
from wordle_tui.widgets.tiles import (
    LEAPING,
    TURNING,
    TYPED,
    Shape,
    largest_shape,
    lettered,
    row_in_hand,
    typed_states,
    word_row,
)

USUAL_ROWS = 6
FRAME_SECONDS = 0.07
SHAKE = (-1, 1, -1, 1)
ROOMY_SHAPES = Shape(5, 3), Shape(3, 1, leading=1), Shape(3, 1), Shape(3, 1, gap=0)
TIGHT_SHAPES = Shape(2, 1, gap=0), Shape(1, 1, gap=0)  # with no room for symbols
BOARD_GAP = 2


class Frame(NamedTuple):
    """How one row differs from its resting look."""

    row: int
    states: str = ""
    shift: int = 0


class Board(StateCanvas[GameState]):
    """The grid of guesses. Its animation is only drawing, so no key ever waits for it."""

    shows_greens: var[bool] = var(False, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._frames: list[Frame] = []
        self._timer: Timer | None = None
        self._shown_at = 0.0
        self._page = 0  # of several boards, where they do not all fit

    def shown(self, state: GameState) -> object:
        return state.record.id, state.game, state.typed, state.cursor, state.refusals

    def watch_shows_greens(self) -> None:
        self.redraw()

    def watch_state(self, old: GameState | None, new: GameState) -> None:
        if old is None or old.game != new.game:
            self._page = 0
        if (
            old is None
            or old.record.id != new.record.id
            or new.others.is_crowd
            or not self.look.motion
        ):
            self._frames = []
        elif new.game.board_count > 1:
            pass  # so many rows at once would be a lot to send
        elif len(new.game.guesses) > len(old.game.guesses):
            self._play(_reveal(len(new.game.guesses) - 1, new.game.clues[-1].pattern))
        elif new.refusals > old.refusals:
            self._play([Frame(len(new.game.guesses), shift=shift) for shift in SHAKE])
        super().watch_state(old, new)

    def turn_page(self, step: int) -> None:
        self._page += step
        self.redraw()

    def draw_state(self, state: GameState, width: int, height: int) -> list[Line]:
        if state.game.board_count == 1:
            return self._one_board(state, width, height)
        pages = boards_pages(state, self.look, self.shows_greens, width, height)
        if len(pages) == 1:
            # While rows are still to come, the grid stays at the top so that it does not move.
            is_whole = len(pages[0]) > state.game.rules.max_guesses
            return blank((height - len(pages[0]) + 1) // 2 if is_whole else 0) + pages[0]
        pages = boards_pages(state, self.look, self.shows_greens, width, height - 1)
        page = self._page % len(pages)
        more = [
            Span(tr("PgDn"), "accent", ("boards", 1)),
            Span(
                " " + tr("page {page} of {pages}", page=page + 1, pages=len(pages)),
                "muted",
                ("boards", 1),
            ),
        ]
        return [*pages[page], centre(more, width)]

    def _one_board(self, state: GameState, width: int, height: int) -> list[Line]:
        game, look, length = state.game, self.look, state.words.length
        in_use = len(game.guesses) if game.over else len(game.guesses) + 1
        count = game.limit or max(USUAL_ROWS, in_use)
        shape = lettered(largest_shape(length, count, width, height), game.words, look)
        greens = known_greens(game.clues) if self.shows_greens and not game.over else {}
        rows = [*game.clues, row_in_hand(state.typed, state.cursor, length, greens)]
        places = tuple(("call", "move_to", (place,)) for place in range(length))
        rows += [("", typed_states("", length))] * count
        lines = blank((height - shape.down(count)) // 2)
        for number, (word, states) in enumerate(rows[:count]):
            frame = self._frames[0] if self._frames and self._frames[0].row == number else Frame(0)
            margin = (width - shape.across(length)) // 2 + frame.shift
            actions = places if number == len(game.guesses) else ()
            tiles = word_row(game.words, word, frame.states or states, shape, look, actions)
            lines += [indent(line, margin) for line in tiles]
            lines += blank(shape.leading)
        if shape.down(count) <= height:
            return lines
        return lines[max(0, min(len(game.guesses) + 1, len(lines)) - height) :]

    def _play(self, frames: list[Frame]) -> None:
        self._frames, self._shown_at = frames, time.monotonic()
        if self._timer:
            self._timer.stop()
        self._timer = self.set_interval(FRAME_SECONDS, self._next_frame)

    def _next_frame(self) -> None:
        """Show the frame that is due. A busy server skips those that it is late for."""
        now = time.monotonic()
        del self._frames[: max(1, int((now - self._shown_at) / FRAME_SECONDS))]
        self._shown_at = now
        if self._timer and not self._frames:
            self._timer.stop()
        self.redraw()


def _reveal(row: int, pattern: str) -> list[Frame]:
    places = range(len(pattern))
    flip = [(pattern[:place] + TURNING).ljust(len(pattern), TYPED) for place in places]
    wave = [pattern[:place] + LEAPING + pattern[place + 1 :] for place in places]
    won = set(pattern) == {GREEN}
    return [Frame(row, states) for states in ([*flip, pattern, *wave] if won else flip)]


class Arrangement(NamedTuple):
    boards: Sequence[int]  # those that are drawn, counted from 0
    rows: int  # of each
    tiers: int = 1  # of boards, one over the other

    @property
    def across(self) -> int:
        return -(-len(self.boards) // self.tiers)

    def fits(self, shape: Shape, length: int, width: int, height: int) -> bool:
        is_narrow = self.across * (shape.across(length) + BOARD_GAP) - BOARD_GAP <= width
        return is_narrow and self.tiers * (shape.down(self.rows) + 1) <= height


def boards_pages(
    state: GameState, look: Look, greens: bool, width: int, height: int
) -> list[list[Line]]:
    """Several boards on one page if they fit, or else on pages, the current row first."""
    game, length = state.game, state.words.length
    drawing = _Drawing(state, look, greens, width)
    shapes = ROOMY_SHAPES if look.spells_marks else ROOMY_SHAPES + TIGHT_SHAPES
    for shape, arrangement in _choices(state, shapes):
        solved = drawing.solved_line(arrangement.boards)
        if arrangement.fits(shape, length, width, height - len(solved)):
            groups = _groups(arrangement.boards, arrangement.across)
            tiers = [drawing.tier(group, arrangement.rows, shape) for group in groups]
            return [[*(line for tier in tiers for line in tier), *solved]]
    boards = sorted(range(len(game.answers)), key=lambda board: game.open_boards[board] is None)
    shape = next(
        (s for s in shapes[2:] if Arrangement(boards, 0).fits(s, length, width, 2)), shapes[-1]
    )
    room, in_use, pages = max(1, height - 1), _rows_in_use(state), []
    for group in _groups(boards, max(1, (width + BOARD_GAP) // (shape.across(length) + BOARD_GAP))):
        head, *rows = drawing.tier(sorted(group), in_use, shape)
        tops = range(max(0, in_use - room), -room, -room)
        pages += [[head, *rows[max(0, top) :][:room]] for top in tops]
    return pages


def _choices(state: GameState, shapes: Sequence[Shape]) -> Iterator[tuple[Shape, Arrangement]]:
    """The layouts to try, the best first.

    Large tiles are kept by dropping first the unused rows, and then the solved boards.
    """
    game = state.game
    every, limit, in_use = range(len(game.answers)), game.rules.max_guesses, _rows_in_use(state)
    unsolved = [board for board in every if game.answers[board] in game.missed] or every
    for shape in ROOMY_SHAPES:
        yield from ((shape, Arrangement(every, limit, tiers)) for tiers in (1, 2))
    for shape in shapes[2:]:
        for boards in every, unsolved:
            yield from ((shape, Arrangement(boards, in_use, tiers)) for tiers in (1, 2))


def _rows_in_use(state: GameState) -> int:
    return max(1, len(state.game.guesses) + (0 if state.game.over else 1))


def _groups(boards: Sequence[int], size: int) -> list[Sequence[int]]:
    return [boards[at : at + size] for at in range(0, len(boards), size)]


class _Drawing(NamedTuple):
    state: GameState
    look: Look
    shows_greens: bool
    width: int

    def tier(self, boards: Sequence[int], rows: int, shape: Shape) -> list[Line]:
        size = shape.across(self.state.words.length)
        gap = max(BOARD_GAP, min(2 * BOARD_GAP, (self.width - len(boards) * size) // len(boards)))
        columns = [self._column(board, rows, shape) for board in boards]
        lines = [
            centre(in_a_row((fill(cell, size) for cell in cells), gap), self.width)
            for cells in zip_longest(*columns, fillvalue=list[Span]())
        ]
        return (lines + blank(1 + shape.down(rows)))[: 1 + shape.down(rows)]

    def solved_line(self, drawn: Sequence[int]) -> list[Line]:
        game = self.state.game
        words = [
            [Span(f"{board + 1} ", "muted"), Span(game.words.show_as_is(answer), "accent")]
            for board, answer in enumerate(game.answers)
            if board not in drawn
        ]
        return [centre(line, self.width) for line in flow(words, self.width, BOARD_GAP)]

    def _column(self, board: int, count: int, shape: Shape) -> list[Line]:
        state, game, words = self.state, self.state.game, self.state.words
        answer, clues = game.answers[board], game.board_clues[board]
        title, rows = Span(str(board + 1), "muted"), list[tuple[str, str]](clues)
        if answer not in game.missed:
            title = Span(
                tr("{number} · won in {guesses}", number=board + 1, guesses=len(clues)), "accent"
            )
        elif game.over:
            title = Span(words.show(answer), "warning")
        else:
            greens = known_greens(clues) if self.shows_greens else {}
            rows.append(row_in_hand(state.typed, state.cursor, words.length, greens))
            rows += [("", typed_states("", words.length))] * count
        if len(title.text) > shape.across(words.length):
            title = title._replace(text=str(board + 1))
        lines = [[title]]
        for word, states in rows[:count]:
            lines += word_row(words, word, states, shape, self.look) + blank(shape.leading)
        return lines
