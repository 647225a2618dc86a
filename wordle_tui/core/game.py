"""One game, as an immutable value."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from wordle_tui.core.errors import IllegalGuess, WordleError
from wordle_tui.core.hard_mode import hard_mode_fault
from wordle_tui.core.letters import as_word, fold
from wordle_tui.core.loading import as_word_list
from wordle_tui.core.matcher import Clue, match
from wordle_tui.core.words import WordList, as_words

MOST_GUESSES = 20


@dataclass(frozen=True)
class Rules:
    hard: bool = False
    max_guesses: int = 6

    def __post_init__(self) -> None:
        if self.hard not in (False, True, None):
            raise WordleError(f"hard must be True or False, not {self.hard!r}")
        if self.max_guesses not in range(1, MOST_GUESSES + 1):
            raise WordleError(f"The guess limit must be a number from 1 to {MOST_GUESSES}")
        object.__setattr__(self, "hard", bool(self.hard))
        object.__setattr__(self, "max_guesses", int(self.max_guesses))

    def fault(self, guess: str, clues: Sequence[Clue]) -> str | None:
        """Why these clues forbid `guess`, if they do."""
        return hard_mode_fault(guess, clues) if self.hard else None

    def is_over(self, turns: int, won: bool) -> bool:
        return won or turns >= self.max_guesses


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise WordleError(f"Give rules such as Rules(hard=True), not {rules!r}")
    return rules


def refusal(guess: str, words: WordList, rules: Rules, clues: Sequence[Clue]) -> str | None:
    """Why `guess` may not be played after these clues, if it may not. O(tk)."""
    if len(guess) != words.length:
        return "Not enough letters" if len(guess) < words.length else "Too many letters"
    if guess not in words:
        return "Not in word list"
    return rules.fault(guess, clues)


@dataclass(frozen=True, init=False)
class Game:
    """Always a game that the rules allow, however it was made."""

    words: WordList
    answer: str
    rules: Rules = Rules()
    guesses: tuple[str, ...] = ()

    def __init__(
        self,
        words: WordList | str,
        answer: str,
        rules: Rules = Rules(),
        guesses: Iterable[str] = (),
    ) -> None:
        object.__setattr__(self, "words", as_word_list(words))
        object.__setattr__(self, "answer", as_word(answer))
        object.__setattr__(self, "rules", checked_rules(rules))
        object.__setattr__(self, "guesses", tuple(as_words(guesses)))
        if self.answer not in self.words:
            raise WordleError(f"The answer {self.answer!r} is not in the word list")
        for turn, guess in enumerate(self.guesses):
            if reason := self._refusal(guess, turn):
                raise IllegalGuess(f"{guess}: {reason}")

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(guess, match(guess, self.answer)) for guess in self.guesses)

    @property
    def won(self) -> bool:
        return self.guesses[-1:] == (self.answer,)

    @property
    def over(self) -> bool:
        return self.rules.is_over(len(self.guesses), self.won)

    def play(self, guess: str) -> Self:
        """The game after one more guess. Raises `IllegalGuess` with the reason."""
        if not isinstance(guess, str):
            raise IllegalGuess(f"{guess!r} is not a word")
        guess = fold(guess).strip()
        if reason := self._refusal(guess, len(self.guesses)):
            raise IllegalGuess(reason)
        return replace(self, guesses=(*self.guesses, guess))

    def _refusal(self, guess: str, turn: int) -> str | None:
        earlier = self.guesses[:turn]
        if self.rules.is_over(turn, won=self.answer in earlier):
            return "The game is over"
        # Only hard mode looks at the clues, and a history holds many games.
        marked = earlier if self.rules.hard else ()
        clues = [Clue(word, match(word, self.answer)) for word in marked]
        return refusal(guess, self.words, self.rules, clues)

    def with_hard_mode(self, hard: bool) -> Self:
        if hard and not self.rules.hard and self.guesses:
            raise WordleError("Hard mode can be switched on only before the first guess")
        return replace(self, rules=replace(self.rules, hard=hard))
