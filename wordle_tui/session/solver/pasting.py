"""Putting shared text into the solver's rows."""

from dataclasses import replace
from datetime import date, timedelta

from wordle_tui.core.matcher import GREEN
from wordle_tui.core.reading.share_grid import read_rows, read_title
from wordle_tui.core.words.past import FIRST_PUZZLE
from wordle_tui.session.clue_grid import ClueGrid, GridRow
from wordle_tui.session.notices import About, Declined


def is_shared(text: str) -> bool:
    return bool(read_title(text) or read_rows(text, length=1))


def pasted(grid: ClueGrid, text: str, today: date) -> ClueGrid:
    """A title, or several rows, is a whole game. One row alone goes where colours are wanted."""
    length = grid.words.length
    rows, title = read_rows(text, length), read_title(text, length)
    if any(row.pattern == GREEN * length for row in rows[:-1]):
        raise Declined(About.PASTED_SEVERAL_GAMES)
    if wrong := [row for row in rows if len(row.pattern) != length]:
        raise Declined(About.PASTED_ROW_LENGTH, count=len(wrong[0].pattern), length=length)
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
            raise Declined(About.PASTED_TOO_MANY_ROWS, count=grid.rules.max_guesses)
        at = grid.row if grid.row in free and grid.has_word else free[0]
        grid = grid.with_row(GridRow(word or grid.rows[at].word, pattern), at)
    return grid.at(next((at for at in range(len(grid.rows)) if at not in grid.clues), 0))
