"""How likely each answer is. `real_odds` has those of the puzzle that people play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from wordle_tui.ai.model.stakes import MOST_FOR_WINS_FIRST
from wordle_tui.core.words.word_list import WordList

WINS_FIRST = 10**4  # as the guesses that a lost game counts as, in an estimate


class Odds:
    """Its methods are those of equal odds."""

    is_equal = True
    is_real = False
    # A word is plausible if it has this much of the likeliest word's chance.
    plausible = 0.0

    def weights(self, words: WordList) -> Sequence[float]:
        """For each answer, in any unit."""
        return [1] * len(words.answers)

    def whole(self, weights: list[float]) -> list[int]:
        """Some of the `weights` as whole numbers, so that no rounding in a search settles a tie."""
        return list(map(int, weights))

    def possible(self, words: WordList) -> WordList:
        """Without the answers that have no chance."""
        return words

    def loss(self, guesses_left: int) -> int | None:
        """The guesses that a lost game counts as; None if no number of them makes up for it."""
        return None

    @property
    def rounded(self) -> "Odds":
        return self

    @property
    def unrounded(self) -> "Odds":
        return self

    @property
    def outweighing_loss(self) -> int:
        """What stands for that None, where figures are not exact."""
        return WINS_FIRST

    @property
    def last_used(self) -> Mapping[str, date | None]:
        """The earlier answers that these odds know of."""
        return {}

    @property
    def without_past(self) -> "Odds":
        return self


@dataclass(frozen=True)
class EqualOdds(Odds):
    pass


@dataclass(frozen=True)
class GivenOdds(Odds):
    """A user's own weights, all above zero."""

    given: frozenset[tuple[str, int]]
    is_equal = False

    def weights(self, words: WordList) -> Sequence[float]:
        """If the answer turns out to be off the list, the words that join it are the lightest."""
        by_word = dict(self.given)
        return [by_word.get(word, self._range[0]) for word in words.answers]

    def possible(self, words: WordList) -> WordList:
        weighed = {word for word, _ in self.given}
        answers = tuple(word for word in words.answers if word in weighed)
        return words if answers == words.answers else replace(words, answers=answers)

    @property
    def outweighing_loss(self) -> int:
        lightest, heaviest = self._range
        return WINS_FIRST * heaviest // lightest

    @property
    def rounded(self) -> Odds:
        return RoundedOdds(self.given)

    @cached_property
    def _range(self) -> tuple[int, int]:
        weights = [weight for _, weight in self.given]
        return min(weights), max(weights)


class RoundedOdds(GivenOdds):
    @property
    def unrounded(self) -> Odds:
        return GivenOdds(self.given)

    def whole(self, weights: list[float]) -> list[int]:
        """None is rounded to zero, so there must be room for one more for each."""
        scale = min(1, (MOST_FOR_WINS_FIRST - len(weights)) / sum(weights))
        return [max(1, round(weight * scale)) for weight in weights]


EQUAL_ODDS = EqualOdds()
