"""What earlier clues demand of a guess."""

from collections import Counter
from collections.abc import Sequence

from wordle_tui.core.letters import display, ordinal
from wordle_tui.core.matcher import GREEN, GREY, Clue


def revealed_letters(clue: Clue) -> Counter[str]:
    """How often the answer is known to hold each letter, from this row alone. O(k)."""
    return Counter(letter for letter, mark in zip(*clue, strict=True) if mark != GREY)


def hard_mode_fault(guess: str, clues: Sequence[Clue]) -> str | None:
    """Why hard mode refuses `guess`, if it does. O(tk).

    Greens stay in place, and each revealed letter is used at least as often as one row revealed
    it. Greys may be reused, and a yellow may stay where it was.
    """
    for clue in clues:
        for place, (letter, mark) in enumerate(zip(*clue, strict=True)):
            if mark == GREEN and guess[place] != letter:
                return f"{ordinal(place + 1)} letter must be {display(letter)}"
    used = Counter(guess)
    for clue in clues:
        for letter, copies in revealed_letters(clue).items():
            if used[letter] < copies:
                wanted = display(letter) if copies == 1 else f"{copies} {display(letter)}s"
                return f"Guess must contain {wanted}"
    return None


def ignored_clue(guess: str, clues: Sequence[Clue]) -> str | None:
    """A clue that rules `guess` out as the answer, if there is one. O(tk)."""
    if fault := hard_mode_fault(guess, clues):
        return fault.replace("Guess must contain", "The word has").replace("must be", "is")
    used = Counter(guess)
    for clue in clues:
        revealed = revealed_letters(clue)
        for place, (letter, mark) in enumerate(zip(*clue, strict=True)):
            if mark == GREY and used[letter] > revealed[letter]:
                copies = f"only {revealed[letter]}" if revealed[letter] else "no"
                return f"The word has {copies} {display(letter)}"
            if mark != GREEN and guess[place] == letter:
                return f"{ordinal(place + 1)} letter is not {display(letter)}"
    return None
