"""A word list: the answers that may be dealt and the guesses that may be played."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from wordle_tui.core.errors import WordleError
from wordle_tui.core.letters import as_word, fold

SHORTEST, LONGEST = 2, 10  # 3 ** 10 patterns still fit in 16 bits
MOST_LETTERS = 255


@dataclass(frozen=True, eq=False)
class WordList:
    """Words of one length. Strategies break their last tie by the order of the words."""

    name: str
    answers: tuple[str, ...] = field(repr=False)
    guesses: tuple[str, ...] = field(repr=False)

    @classmethod
    def of(cls, answers: Iterable[str], guesses: Iterable[str] = (), name: str = "custom") -> Self:
        """Sort and check the words. Answers are always legal guesses. O(nk log n)."""
        ordered = tuple(sorted(dict.fromkeys(as_words(answers))))
        words = cls(name, ordered, tuple(sorted(dict.fromkeys([*as_words(guesses), *ordered]))))
        if not ordered:
            raise WordleError("A word list needs at least one answer")
        if set(map(len, words.guesses)) != {words.length}:
            raise WordleError("The words of a list must all have one length")
        if not SHORTEST <= words.length <= LONGEST:
            raise WordleError(f"Words must have {SHORTEST} to {LONGEST} letters")
        if len(words.alphabet) > MOST_LETTERS:
            raise WordleError(f"A word list may use at most {MOST_LETTERS} different letters")
        return words

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @cached_property
    def alphabet(self) -> str:
        """Every letter in use, in code point order. O(nk), once."""
        return "".join(sorted(set("".join(self.guesses))))

    @cached_property
    def fingerprint(self) -> str:
        """Equal for lists with the same words, whatever their names. O(nk), once."""
        text = " ".join(self.answers) + "\n" + " ".join(self.guesses)
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    @cached_property
    def _legal(self) -> frozenset[str]:
        return frozenset(self.guesses)

    def __contains__(self, word: object) -> bool:
        """Whether `word` may be guessed. O(k), after O(nk) once."""
        return isinstance(word, str) and (word in self._legal or fold(word) in self._legal)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WordList) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __reduce__(self) -> tuple[object, ...]:
        """Travel to other processes without the cached set, which would double the size."""
        return WordList, (self.name, self.answers, self.guesses)


def as_words(texts: Iterable[str]) -> list[str]:
    """Each in its stored form. One string is refused: it would pass for a list of its letters."""
    if isinstance(texts, str) or not isinstance(texts, Iterable):
        raise WordleError(f"Give a list of words, not {texts!r}")
    return [as_word(text) for text in texts]


def listed_word(text: str, words: WordList) -> str:
    word = fold(text.strip())
    if len(word) != words.length:
        raise WordleError(f"{text!r} has {len(word)} letters, not {words.length}")
    if word not in words:
        raise WordleError(f"{text!r} is not in the word list")
    return word
