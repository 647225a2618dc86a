"""Putting shared text into the solver's rows."""

from dataclasses import replace

from wordle_tui.core.errors import WordleError
from wordle_tui.core.share_grid import read_row, read_title
from wordle_tui.session.clue_grid import ClueGrid, GridRow


def is_shared(text: str) -> bool:
    return any(read_title(line) or read_row(line, 0) for line in text.splitlines())


def pasted(grid: ClueGrid, text: str) -> ClueGrid:
    """A title, or several rows, is a whole game. One row alone goes where colours are wanted."""
    lines, length = text.splitlines(), grid.words.length
    rows = [row for line in lines if (row := read_row(line, length))]
    title = next(filter(None, map(read_title, lines)), None)
    if wrong := [row for row in rows if len(row.pattern) != length]:
        raise WordleError(f"A pasted row has {len(wrong[0].pattern)} squares, not {length}")
    if title or len(rows) > 1:
        if grid.record_id:  # the rows are of a game that has been kept
            grid = ClueGrid.blank(grid.words, grid.rules, grid.day)
        grid = replace(grid, rows=tuple(GridRow(row.word) for row in grid.rows)).at(0)
    if title:
        rules = replace(grid.rules, hard=grid.rules.hard or title.hard)
        grid = replace(grid, rules=rules, day=title.day or grid.day)
    for pattern, word in rows:
        free = [at for at, row in enumerate(grid.rows[:-1]) if len(row.pattern) < length]
        if not free:
            raise WordleError(f"The pasted grid has more than {grid.rules.max_guesses} rows")
        at = grid.row if grid.row in free and grid.has_word else free[0]
        grid = grid.with_row(GridRow(word or grid.rows[at].word, pattern), at)
    return grid.at(next((at for at in range(len(grid.rows)) if at not in grid.clues), 0))
