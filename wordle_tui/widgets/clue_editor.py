"""Rows of tiles whose letters and colours the player sets."""

from wordle_tui.session.clue_grid import ClueGrid
from wordle_tui.session.solver import SolverState
from wordle_tui.widgets.canvas import StateCanvas
from wordle_tui.widgets.text import Line, Span, blank, centre, indent
from wordle_tui.widgets.tiles import largest_shape, lettered, typed_states, word_row


class ClueEditor(StateCanvas[SolverState]):
    def shown(self, state: SolverState) -> object:
        return state.grid, state.faulty_row

    def draw_state(self, state: SolverState, width: int, height: int) -> list[Line]:
        if state.grid.has_one_board:
            return self._board(state, width, height)
        return [centre(_tabs(state.grid, width), width), *self._board(state, width, height - 1)]

    def _board(self, state: SolverState, width: int, height: int) -> list[Line]:
        grid, length, top = state.grid, state.words.length, 0
        shape = largest_shape(length, grid.rules.max_guesses, width - 4, height)
        shape = lettered(shape, grid.words, self.look)
        margin = (width - shape.across(length) - 4) // 2
        rows = grid.rows if grid.on_answer or grid.rows[-1].word else grid.rows[:-1]
        remarks = dict.fromkeys(grid.unlisted, " ?") | {state.faulty_row: " !"}
        lines = blank((height - shape.down(len(rows))) // 2)
        for number, (word, pattern) in enumerate(rows):
            states = pattern + typed_states(word, length)[len(pattern) :]
            current = number == grid.row
            actions = tuple(("call", "touch", (number, place)) for place in range(length))
            tiles = [
                list(line) for line in word_row(grid.words, word, states, shape, self.look, actions)
            ]
            below = blank(shape.leading)
            if current and grid.takes_colours:
                place = length - 1 - grid.place if grid.words.language.right_to_left else grid.place
                if shape.height > 1:  # the pointer takes the middle of the tile's lower edge
                    at, half = 2 * place if shape.gap else place, shape.width // 2
                    edge = tiles[-1][at]
                    left, right = (
                        edge._replace(text=t) for t in (edge.text[:half], edge.text[-half:])
                    )
                    tiles[-1][at : at + 1] = [left, Span("↑", "accent", edge.action), right]
                else:
                    column = margin + 2 + place * (shape.width + shape.gap) + shape.width // 2
                    below = [indent([Span("↑", "accent")], column)]
            for at, line in enumerate(tiles):
                middle = at == shape.height // 2
                pointer = Span("» " if middle and current else "  ", "accent")
                remark = Span(remarks.get(number, "") if middle else "", "warning")
                lines.append(indent([pointer, *line, remark], margin))
            lines += below
            top = max(0, len(lines) - height) if current else top
        return lines[top:]


def _tabs(grid: ClueGrid, width: int) -> Line:
    tabs = []
    for board in range(len(grid.boards)):
        style = "accent" if grid.is_solved(board) else "muted"
        label = f" {board + 1} " if width >= 3 * len(grid.boards) else str(board + 1)
        tabs.append(
            Span(
                label,
                "selected" if board == grid.board else style,
                ("call", "show_board", (board,)),
            )
        )
    return tabs
