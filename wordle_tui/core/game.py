"""One game, as an immutable value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from wordle_tui.core.errors import IllegalGuess, WordleError
from wordle_tui.core.hard_mode import hard_mode_fault
from wordle_tui.core.letters import fold
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.words import WordList

MOST_GUESSES = 20


@dataclass(frozen=True)
class Rules:
    hard: bool = False
    max_guesses: int = 6

    def __post_init__(self) -> None:
        if not 1 <= self.max_guesses <= MOST_GUESSES:
            raise WordleError(f"The guess limit must be 1 to {MOST_GUESSES}")


def refusal(guess: str, words: WordList, rules: Rules, clues: Sequence[Clue]) -> str | None:
    """Why `guess` may not be played after these clues, if it may not. O(tk)."""
    if len(guess) != words.length:
        return "Not enough letters" if len(guess) < words.length else "Too many letters"
    if guess not in words:
        return "Not in word list"
    return hard_mode_fault(guess, clues) if rules.hard else None


@dataclass(frozen=True)
class Game:
    words: WordList
    answer: str
    rules: Rules = Rules()
    guesses: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.answer not in self.words:
            raise WordleError(f"The answer {self.answer!r} is not in the word list")

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        """O(tk), once."""
        return tuple(Clue(guess, match(guess, self.answer)) for guess in self.guesses)

    @property
    def won(self) -> bool:
        return self.guesses[-1:] == (self.answer,)

    @property
    def over(self) -> bool:
        return self.won or len(self.guesses) >= self.rules.max_guesses

    def play(self, guess: str) -> Self:
        """The game after one more guess. Raises `IllegalGuess` with the reason. O(tk)."""
        if self.over:
            raise IllegalGuess("The game is over")
        guess = fold(guess)
        if reason := refusal(guess, self.words, self.rules, self.clues):
            raise IllegalGuess(reason)
        return replace(self, guesses=(*self.guesses, guess))

    def with_hard_mode(self, hard: bool) -> Self:
        if hard and not self.rules.hard and self.guesses:
            raise WordleError("Hard mode can be switched on only before the first guess")
        return replace(self, rules=replace(self.rules, hard=hard))


def replay(words: WordList, answer: str, rules: Rules, guesses: Sequence[str]) -> Game:
    """The game that these guesses make. An error names the guess at fault. O(t²k)."""
    game = Game(words, answer, rules)
    for guess in guesses:
        try:
            game = game.play(guess)
        except IllegalGuess as error:
            raise IllegalGuess(f"{guess}: {error}") from None
    return game
