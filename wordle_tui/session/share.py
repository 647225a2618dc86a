"""The text that players paste to friends."""

from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.record import Kind, Record

SQUARES = str.maketrans("GYB", "🟩🟨⬛")
HIGH_CONTRAST_SQUARES = str.maketrans("GYB", "🟧🟦⬛")


def share_text(record: Record, high_contrast: bool = False) -> str:
    """A title such as "Wordle TUI 620 3/6*", an empty line, and the grid. O(tk)."""
    game = record.game
    name = str(puzzle_number(record.day)) if record.is_puzzle else Kind.PRACTICE
    score = len(game.guesses) if game.won else "X"
    title = f"Wordle TUI {name} {score}/{game.rules.max_guesses}{'*' * game.rules.hard}"
    squares = HIGH_CONTRAST_SQUARES if high_contrast else SQUARES
    return "\n".join([title, "", *(clue.pattern.translate(squares) for clue in game.clues)])
