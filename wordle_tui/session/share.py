"""The text that players paste to friends."""

from wordle_tui.core.daily import puzzle_number
from wordle_tui.core.record import Kind, Record
from wordle_tui.store.settings import Settings

PLAIN_SQUARES = "GY."  # for a terminal with no emoji


def squares_for(settings: Settings) -> str:
    """For green, yellow and grey."""
    return ("🟧🟦" if settings.high_contrast else "🟩🟨") + ("⬜" if settings.is_light else "⬛")


def share_text(record: Record, squares: str, scores: str = "") -> str:
    """A title such as "Wordle TUI 620 3/6*", an empty line, the grid, and perhaps the scores."""
    game = record.game
    name = str(puzzle_number(record.day)) if record.is_puzzle else Kind.PRACTICE
    score = len(game.guesses) if game.won else "X" if game.over else "-"
    title = f"Wordle TUI {name} {score}/{game.rules.max_guesses}{'*' * game.rules.hard}"
    title += f" ({record.help_taken})" * record.assisted
    grid = [clue.pattern.translate(str.maketrans("GYB", squares)) for clue in game.clues]
    return "\n".join([title, "", *grid, *[scores] * bool(scores)])
