"""How likely each answer is: equal odds, a user's weights, or the real puzzle's (docs/odds.md)."""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache, cached_property
from pathlib import Path

from wordle_tui.ai.model.plan import MOST_FOR_WINS_FIRST
from wordle_tui.core.bundled import PLURAL_PENALTY, UNKNOWN, bundled, rarity, rude
from wordle_tui.core.words import FIRST_PUZZLE, PastAnswer, WordList

WINS_FIRST = 10**4  # as the guesses that a lost game counts as, in an estimate
FIT_FILE = Path(__file__).with_name("odds.json")
FIT_VERSION = 1
KINDS = ("listed", "likely", "past tense", "plural", "other")
REST = timedelta(days=730)  # an answer seldom comes again sooner
PLAUSIBLE = 0.01
LOST_GAME = 10
# The likeliest word's weight in a search. Small numbers count faster, and few words need no speed.
LIKELIEST, LIKELIEST_OF_FEW, FEW_WORDS = 1000, 10**9, 30
RARITY_STEPS = (20, 35, 50)  # SCOWL sizes; a word beyond them all is three steps down


class Odds:
    """How likely each answer is. This base class makes them all equally likely."""

    is_equal = True
    is_real = False
    # A word is plausible if it has this much of the likeliest word's chance.
    plausible = 0.0

    def weights(self, words: WordList) -> Sequence[float]:
        """A weight for each answer, in any unit."""
        return [1] * len(words.answers)

    def whole(self, weights: list[float]) -> list[int]:
        """Some of the `weights` as whole numbers, so that no rounding in a search settles a tie."""
        return list(map(int, weights))

    def possible(self, words: WordList) -> WordList:
        """The list without the answers that have no chance."""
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
        """The number to use in estimates where `loss` is None."""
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
        """A weight for each answer. A word that was added to the list gets the lowest one."""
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
        """The weights as small whole numbers. None of them is rounded down to zero."""
        scale = min(1, (MOST_FOR_WINS_FIRST - len(weights)) / sum(weights))
        return [max(1, round(weight * scale)) for weight in weights]


EQUAL_ODDS = EqualOdds()


@dataclass(frozen=True)
class Fit:
    """The model's few numbers, which scripts/fit_odds.py finds."""

    shares: tuple[float, ...]  # of new answers, for each of `KINDS`
    rarer: float  # what each step down in commonness does to a word's chance
    repeats_began: date | None
    repeats: float  # the share of days with an old answer, since then
    early_repeats: float  # and before
    unrested: float  # the chance of an old answer within its `REST`, against one after it


@cache
def shipped_fit() -> Fit:
    numbers = json.loads(FIT_FILE.read_text())
    del numbers["version"]
    numbers["repeats_began"] = date.fromisoformat(numbers["repeats_began"])
    return Fit(**{**numbers, "shares": tuple(numbers["shares"])})


@cache
def every_word() -> WordList:
    """The list on which the odds are given: any legal guess can be the answer."""
    guesses = bundled("modern").guesses
    return WordList("real", guesses, guesses)


@cache
def traits() -> dict[str, tuple[int, int]]:
    """For each word, its kind's place in `KINDS`, and its steps down in commonness."""
    listed, likely = set(bundled("modern").answers), set(bundled("likely").answers)

    def kind(word: str) -> str:
        if word in rude():
            return "other"
        if word in listed:
            return "listed"
        if word.endswith("ed") and word[2] != "e" and set(word[:3]) & set("aeiouy"):
            return "past tense"
        if word in likely:
            return "likely"
        is_known_plural = PLURAL_PENALTY < rarity(word) < UNKNOWN
        return "plural" if is_known_plural or (word[4] == "s" and word[3] not in "isu") else "other"

    steps = [bisect_left(RARITY_STEPS, size) for size in range(PLURAL_PENALTY)]
    return {
        word: (KINDS.index(kind(word)), steps[rarity(word) % PLURAL_PENALTY])
        for word in every_word().answers
    }


@cache
def _trait_counts() -> Counter[tuple[int, int]]:
    return Counter(traits().values())


@dataclass(frozen=True)
class RealOdds(Odds):
    day: date
    past: tuple[PastAnswer, ...] = field(default=(), hash=False)  # only answers before `day`
    fit: Fit = field(default_factory=shipped_fit)
    is_equal = False
    is_real = True
    plausible = PLAUSIBLE

    def weights(self, words: WordList) -> Sequence[float]:
        return self.chances

    def whole(self, weights: list[float]) -> list[int]:
        scale = (LIKELIEST_OF_FEW if len(weights) <= FEW_WORDS else LIKELIEST) / max(weights)
        return [max(1, round(weight * scale)) for weight in weights]

    def loss(self, guesses_left: int) -> int | None:
        """What a loss counts as. It is finite, as some very unlikely word can always lose."""
        return LOST_GAME if guesses_left > 1 else WINS_FIRST

    @cached_property
    def chances(self) -> list[float]:
        """The chance of each of `every_word`'s answers, in their order. They sum to 1."""
        fit, used = self.fit, self.last_used
        has_begun = fit.repeats_began is not None and self.day >= fit.repeats_began
        repeats = fit.repeats if has_begun else fit.early_repeats
        known_days, other_days = self._readiness(used)
        # An old answer that the player's list leaves out passes for an unused word.
        all_days = (sum(known_days.values()) + other_days) or 1
        unused = 1 - repeats + repeats * other_days / all_days
        groups = _trait_counts() - Counter(traits()[word] for word in used)
        totals = [0.0] * len(KINDS)
        for (kind, steps), size in groups.items():
            totals[kind] += size * fit.rarer**steps
        each = {
            (kind, steps): unused * fit.shares[kind] * fit.rarer**steps / totals[kind]
            for kind, steps in groups
        }
        weights = {word: each.get(trait, 0.0) for word, trait in traits().items()}
        weights.update((word, repeats * ready / all_days) for word, ready in known_days.items())
        whole = sum(weights.values())  # less than 1, if a kind is used up
        return [weight / whole for weight in weights.values()]

    @property
    def without_past(self) -> "RealOdds":
        """The odds with no past answers known, which are the same on every day."""
        return RealOdds(FIRST_PUZZLE, fit=self.fit)

    @cached_property
    def last_used(self) -> dict[str, date | None]:
        known = [each for each in self.past if each.word in traits()]
        return dict(sorted(known, key=lambda each: each.day or date.min))

    def _readiness(self, used: dict[str, date | None]) -> tuple[dict[str, float], float]:
        """How ready each known answer is to come again, and the sum for all the unknown ones."""
        days = max(1, (self.day - FIRST_PUZZLE).days)
        in_all = max(0, days - REST.days) + min(days, REST.days) * self.fit.unrested

        def readiness(day: date | None) -> float:
            if day is None:
                return in_all / days
            return 1 if self.day - day > REST else self.fit.unrested

        known = {word: readiness(day) for word, day in used.items()}
        return known, max(0, in_all - sum(known.values()))
