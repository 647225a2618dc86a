"""What makes a word easy or hard for a person to think of."""

from collections.abc import Collection
from functools import cached_property, lru_cache

import numpy as np

from wordle_tui.ai.model.patterns import Array, arrays_of
from wordle_tui.core.bundled import (
    DEFAULT,
    FAMILIAR_LEVEL,
    PLURAL_PENALTY,
    UNKNOWN,
    bundled,
    familiar,
    rarity,
    rude,
    spoken_frequencies,
)
from wordle_tui.core.text import unaccented
from wordle_tui.core.words import WordList

VOWELS = "aeiouαεηιουωаеиоуыэюя"
VERY_COMMON_LEVEL = 20


class WordTraits:
    """A list's legal guesses as a person knows them. Each array has a row for each guess."""

    def __init__(self, words: WordList) -> None:
        self.words, self.arrays = words, arrays_of(words)
        self._letters = self.arrays.guesses.letters.astype(np.intp)
        self._is_english = not words.language and familiar(words) is not None
        # has[word, letter] is 1 if the word holds that letter.
        self.has = np.ascontiguousarray((self.arrays.guesses.places > 0).T, np.float32)
        self.repeats = words.length - self.has.sum(axis=1)
        self.is_rude = self._among(rude(words.language))

        # The usual answers stand for the words that everyone knows. So in five-letter English, a
        # player has no idea which list the answers are really drawn from.
        usual = bundled(DEFAULT).answers
        self.has_usual_words = not words.language and all(word in words for word in usual)
        self.is_everyday = self._among(usual if self.has_usual_words else words.answers)
        self.is_known = self._rarities < UNKNOWN
        self.is_common = self._rarities % PLURAL_PENALTY <= VERY_COMMON_LEVEL
        # For each letter, the share of everyday words that hold it.
        self.frequencies = self.has[self.is_everyday].mean(axis=0)

    @cached_property
    def for_recall(self) -> dict[str, Array]:
        """The traits that decide how easily a word comes to mind. An everyday word averages 0."""
        letters, is_vowel = self._letters, self._is_vowel[self._letters]
        traits = {
            "an everyday word": self.is_everyday,
            "nearly an everyday word": self._among(bundled("likely").answers) & ~self.is_everyday,
            "common": self.is_common,
            "familiar": self._rarities % PLURAL_PENALTY <= FAMILIAR_LEVEL,
            "in a desk dictionary": self.is_known,
            "often spoken": self._is_english * self._frequencies_in_speech(),
            "takes an s": self._is_english * self._takes_an_s(),
            "a double letter": (letters[:, 1:] == letters[:, :-1]).any(axis=1),
            "usual pairs of letters": self._usualness(self._pairs),
            "letters in usual places": self._usualness(self.arrays.guesses.tiles),
            "a usual first letter": self._usualness(letters[:, :1]),
            "begins with a vowel": is_vowel[:, 0],
            "a vowel in the middle": is_vowel[:, self.words.length // 2],
            "ends in a vowel other than e": is_vowel[:, -1] & ~self._is_one_of("e")[:, -1],
            "vowels": is_vowel.sum(axis=1),
            "begins with p or t": self._is_english * self._is_one_of("pt")[:, 0],
            "has g, v or w": self._is_english * self._is_one_of("gvw").any(axis=1),
        }
        return {name: each - each[self.is_everyday].mean() for name, each in traits.items()}

    @cached_property
    def for_opening(self) -> dict[str, Array]:
        """The traits that decide which words people open with."""
        return {
            "an everyday word": self.is_everyday,
            "common": self.is_common,
            "repeated letters": self.repeats,
            "frequent letters": self.has @ self.frequencies,
            "different vowels": self.has @ self._is_vowel,
            "letters in usual places": self._usualness(self.arrays.guesses.tiles),
        }

    @cached_property
    def _rarities(self) -> Array:
        """Each word's `rarity`. Outside English, only the answers and familiar words have one."""
        if self._is_english:
            return np.array([rarity(word) for word in self.words.guesses])
        groups = [self.is_everyday, self._among(familiar(self.words) or ())]
        return np.select(groups, [VERY_COMMON_LEVEL, FAMILIAR_LEVEL], UNKNOWN)

    @cached_property
    def _is_vowel(self) -> Array:
        return np.array([unaccented(letter) in set(VOWELS) for letter in self.words.alphabet])

    @property
    def _pairs(self) -> Array:
        """A number for each pair of neighbouring letters."""
        pairs: Array = self._letters[:, :-1] * len(self.words.alphabet) + self._letters[:, 1:]
        return pairs

    def _frequencies_in_speech(self) -> Array:
        spoken = spoken_frequencies()
        return np.array([spoken.get(word, 0) for word in self.words.guesses])

    def _takes_an_s(self) -> Array:
        """Whether each word has a plural, or is a verb. Plain nouns and verbs come easily."""
        return np.array([rarity(word + "s") < UNKNOWN for word in self.words.guesses])

    def _usualness(self, parts: Array) -> Array:
        """How often everyday words have each word's parts, as the mean of the counts' logs."""
        counts = np.bincount(parts[self.is_everyday].ravel(), minlength=parts.max() + 1)
        scores: Array = np.log1p(counts)[parts].mean(axis=1)
        return scores

    def _is_one_of(self, wanted: str) -> Array:
        """For each word and place, whether the letter there is one of these."""
        found: Array = np.array([each in wanted for each in self.words.alphabet])[self._letters]
        return found

    def _among(self, chosen: Collection[str]) -> Array:
        found, column_of = np.zeros(len(self.words.guesses), bool), self.arrays.column_of
        found[[column_of[word] for word in chosen if word in column_of]] = True
        return found


@lru_cache(maxsize=4)
def traits_of(words: WordList) -> WordTraits:
    return WordTraits(words)
