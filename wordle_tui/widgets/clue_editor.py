"""Rows of tiles whose letters and colours the player sets."""

from dataclasses import dataclass

from textual.reactive import var

from wordle_tui.core.matcher import Clue
from wordle_tui.widgets.canvas import Canvas
from wordle_tui.widgets.text import Line, Span, indent
from wordle_tui.widgets.tiles import EMPTY, TYPED, largest_shape, tile_row


@dataclass(frozen=True)
class ClueGrid:
    """A guess that is shorter than its pattern is still being typed."""

    rows: tuple[Clue, ...]
    row: int = 0
    place: int = 0

    @property
    def clues(self) -> dict[int, Clue]:
        return {at: row for at, row in enumerate(self.rows) if len(row.guess) == len(row.pattern)}


class ClueEditor(Canvas):
    grid: var[ClueGrid | None] = var(None, init=False)
    faulty_row: var[int | None] = var(None, init=False)

    def watch_grid(self) -> None:
        self.redraw()

    watch_faulty_row = watch_grid

    def draw(self, width: int, height: int) -> list[Line]:
        grid = self.grid
        if grid is None:
            return []
        length = len(grid.rows[0].pattern)
        shape = largest_shape(length, len(grid.rows), width - 4, height - 1)
        margin = (width - shape.across(length) - 4) // 2
        lines: list[Line] = []
        for number, (guess, pattern) in enumerate(grid.rows):
            whole, current = len(guess) == length, number == grid.row
            states = pattern if whole else (TYPED * len(guess)).ljust(length, EMPTY)
            actions = tuple(f"tile({number}, {place})" for place in range(length))
            for at, line in enumerate(tile_row(guess, states, shape, self.look, actions)):
                middle = at == shape.height // 2
                pointer = Span("» " if middle and current else "  ", "accent")
                fault = Span(" !" if middle and number == self.faulty_row else "", "warning")
                lines.append(indent([pointer, *line, fault], margin))
            if current:
                place = grid.place if whole else len(guess)
                column = margin + 2 + place * (shape.width + shape.gap) + shape.width // 2
                lines.append(indent([Span("↑", "accent")], column))
                self.keep_in_view(len(lines) - 1 - shape.height, len(lines) - 1, height)
            elif shape.leading:
                lines.append([])
        return lines
