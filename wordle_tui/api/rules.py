"""`match`, `eliminate` and `Game`. They take words, patterns and lists as the commands do."""

from collections.abc import Iterable, Iterator

from wordle_tui.core import game, matcher
from wordle_tui.core.clues import checked_clue
from wordle_tui.core.rules import Rules
from wordle_tui.core.words import WordList, as_word, as_words
from wordle_tui.files.word_lists import as_word_list


def match(guess: str, answer: str) -> str:
    """The pattern that `guess` gets: match("geese", "those") is "BBBGG"."""
    return matcher.match(as_word(guess), as_word(answer))


def eliminate(candidates: Iterable[str], guess: str, pattern: str) -> list[str]:
    """The candidates that would have given `guess` this pattern, in their order and spelling."""
    clue = checked_clue(guess, pattern, len(as_word(guess)))
    given = list(candidates) if isinstance(candidates, Iterator) else candidates
    pairs = zip(as_words(given), given, strict=True)
    return [text for word, text in pairs if matcher.match(clue.guess, word) == clue.pattern]


class Game(game.Game):
    """An immutable game of one board. `words` is a `WordList`, a bundled list's name or a file."""

    def __init__(
        self,
        words: WordList | str,
        answer: str,
        rules: Rules = Rules(),
        guesses: Iterable[str] = (),
        *,
        given_up: bool = False,
    ) -> None:
        super().__init__(as_word_list(words), answer, rules, guesses, given_up=given_up)
