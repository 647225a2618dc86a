"""Feedback: the one definition of how a guess is marked against an answer."""

from collections.abc import Iterable
from typing import NamedTuple

from wordle_tui.core.errors import WordleError

GREEN, YELLOW, GREY = "G", "Y", "B"
MARKS = GREY + YELLOW + GREEN  # from worst to best


class Clue(NamedTuple):
    guess: str
    pattern: str

    def __str__(self) -> str:
        return f"{self.guess}={self.pattern}"

    @property
    def solved(self) -> bool:
        """Whether every mark is green. O(k)."""
        return self.pattern == GREEN * len(self.guess)


def match(guess: str, answer: str) -> str:
    """The pattern that `guess` gets: match("geese", "those") is "BBBGG". O(k).

    Greens are marked first; then yellows from the left, while the answer has unmatched copies.
    """
    if len(guess) != len(answer):
        raise WordleError(f"{guess!r} and {answer!r} differ in length")
    unmatched: dict[str, int] = {}
    for guessed, hidden in zip(guess, answer, strict=True):
        if guessed != hidden:
            unmatched[hidden] = unmatched.get(hidden, 0) + 1
    marks = []
    for guessed, hidden in zip(guess, answer, strict=True):
        if guessed == hidden:
            marks.append(GREEN)
        elif unmatched.get(guessed):
            unmatched[guessed] -= 1
            marks.append(YELLOW)
        else:
            marks.append(GREY)
    return "".join(marks)


def eliminate(candidates: Iterable[str], guess: str, pattern: str) -> list[str]:
    """The candidates that would have given `guess` this pattern, in their order. O(mk)."""
    return [word for word in candidates if match(guess, word) == pattern]


def fitting(words: Iterable[str], clues: Iterable[Clue]) -> list[str]:
    """The words that fit every clue. O(tmk)."""
    for clue in clues:
        words = eliminate(words, *clue)
    return list(words)


def key_marks(clues: Iterable[Clue]) -> dict[str, str]:
    """The best mark that each letter has had, as the keyboard shows it. O(tk)."""
    best: dict[str, str] = {}
    for guess, pattern in clues:
        for letter, mark in zip(guess, pattern, strict=True):
            best[letter] = max(mark, best.get(letter, GREY), key=MARKS.index)
    return best
