"""The player that Skerrett, Vo and Lee's environment substitutes for every action.

wordle-tui bench -s benchmarks.studies:FirstThatFits --opener slate --words FILE
"""

from wordle_tui import Position, Strategy


class FirstThatFits(Strategy):
    """The first word in the list with every green, no absent letter, and no yellow in its place.

    It is not made to use the yellow letters. A repeated letter is yellow if the answer has it.
    """

    deterministic = True

    def choose(self, position: Position) -> str:
        allowed = [set(position.words.alphabet) for _ in range(position.words.length)]
        for guess, pattern in position.clues:
            found = {letter for letter, mark in zip(guess, pattern, strict=True) if mark != "B"}
            for letters, letter, mark in zip(allowed, guess, pattern, strict=True):
                letters &= {letter} if mark == "G" else letters - {letter, *set(guess) - found}
        fits = set.__contains__
        return next(word for word in position.words.answers if all(map(fits, allowed, word)))
