"""Rows of tiles whose letters and colours the player sets."""

from wordle_tui.session.outside import OutsideState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.text import Line, Span, indent
from wordle_tui.widgets.tiles import EMPTY, TYPED, largest_shape, tile_row


class ClueEditor(StateCanvas[OutsideState]):
    def shown(self, state: OutsideState) -> object:
        return state.grid, state.faulty_row

    def draw_state(self, state: OutsideState, width: int, height: int) -> list[Line]:
        grid, top = state.grid, 0
        length = len(grid.rows[0].pattern)
        shape = largest_shape(length, len(grid.rows), width - 4, height - 1)
        margin = (width - shape.across(length) - 4) // 2
        lines: list[Line] = []
        for number, (guess, pattern) in enumerate(grid.rows):
            whole, current = len(guess) == length, number == grid.row
            states = pattern if whole else (TYPED * len(guess)).ljust(length, EMPTY)
            actions = tuple(("tile", number, place) for place in range(length))
            for at, line in enumerate(tile_row(guess, states, shape, self.look, actions)):
                middle = at == shape.height // 2
                pointer = Span("» " if middle and current else "  ", "accent")
                fault = Span(" !" if middle and number == state.faulty_row else "", "warning")
                lines.append(indent([pointer, *line, fault], margin))
            if current:
                place = grid.place if whole else len(guess)
                column = margin + 2 + place * (shape.width + shape.gap) + shape.width // 2
                lines.append(indent([Span("↑", "accent")], column))
                top = max(0, len(lines) - height)
            elif shape.leading:
                lines.append([])
        return lines[top:]
