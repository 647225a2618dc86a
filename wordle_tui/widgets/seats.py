"""The other players at a word."""

from collections.abc import Sequence

from rich.cells import set_cell_size

from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr
from wordle_tui.core.words import WordList
from wordle_tui.store.leaderboard import Seat
from wordle_tui.widgets.text import Line, Look, Span, flow, indent
from wordle_tui.widgets.tiles import squares, tight_row

NAME_WIDTH, SHORT_NAME_WIDTH = 17, 8


def seat_lines(seats: Sequence[Seat], words: WordList, look: Look, width: int) -> list[Line]:
    """A name, a result and the rows; with their letters, if the seat has them."""
    size, lines = NAME_WIDTH if width > 60 else SHORT_NAME_WIDTH, []
    for seat in seats:
        guesses, patterns = seat.guesses.split(), seat.patterns.split()
        rows = [tight_row(words, *clue, look) for clue in zip(guesses, patterns, strict=False)]
        name = Span(set_cell_size(printable(seat.name), size - 1) + " ", "strong")
        helped = f"{tr('AI')} " if seat.helped else ""
        result = Span(f"{seat.result or ' '} {helped}", "accent")
        label = [name, result]
        margin = size + len(result.text)
        first, *rest = flow(
            rows or (squares(pattern, look, words.language.right_to_left) for pattern in patterns),
            width - margin,
        ) or [[]]
        lines += [[*label, *first], *(indent(line, margin) for line in rest)]
    return lines
