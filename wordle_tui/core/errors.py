"""Errors whose message is meant for the player."""

from wordle_tui.core.translation import tr, tr_later


class WordleError(ValueError):
    """Bad input. The message is short and names the cause."""


class IllegalGuess(WordleError):
    """The rules refuse this guess."""


class Contradiction(WordleError):
    """No word fits the clues. `row` is the index of the first clue that leaves none."""

    def __init__(self, row: int, clue: str, is_impossible: bool, board: int | None = None) -> None:
        """`is_impossible` means that no word fits that clue even by itself.

        `board` is the board's index, if there are several.
        """
        why = (
            tr("none gives that pattern")
            if is_impossible
            else tr("it contradicts the clues before it")
        )
        text = tr_later("No word fits board {board}, row {row}, {clue}: {why}")
        if board is None:
            text = tr_later("No word fits clue {row}, {clue}: {why}")
        super().__init__(tr(text, board=(board or 0) + 1, row=row + 1, clue=clue, why=why))
        self.row, self.clue, self.is_impossible, self.board = row, clue, is_impossible, board


class MissingExtra(WordleError):
    """An optional dependency is not installed."""

    def __init__(self, extra: str) -> None:
        super().__init__(
            f"This needs the [{extra}] extra: run pip install '.[{extra}]' in the project's folder"
        )


class SearchUnavailable(WordleError):
    """The [exact] extra is installed, but its search cannot run."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"No proofs: {reason}")
        self.reason = reason


class LineError(WordleError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.reason = cause
