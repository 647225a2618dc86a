"""Word lists, the slurs that are never dealt or printed, and the real puzzle's past answers."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property
from importlib import resources
from typing import NamedTuple, Self

from wordle_tui.core.errors import WordleError
from wordle_tui.core.languages import LANGUAGES, NO_LANGUAGE, Language, language_of
from wordle_tui.core.text import unaccented
from wordle_tui.core.translation import tr

SHORTEST, LONGEST = 2, 10  # 3 ** 10 patterns still fit in 16 bits
MOST_LETTERS = 255
FIRST_PUZZLE = date(2021, 6, 19)  # which is number 0


@cache
def slurs(language: Language) -> frozenset[str]:
    """The slurs of a language. With no language given, those of every bundled language."""
    if language:
        return frozenset(map(language.fold, _listed(f"{language.name.lower()}-slurs")))
    names = (f"{each.name.lower()}-slurs" for each in LANGUAGES.values())
    foreign = [word for name in names for word in _listed(name)]
    every = [*_listed("blocked"), *_listed("slurs"), *foreign, *map(unaccented, foreign)]
    return frozenset(map(language.fold, every))


def _listed(name: str) -> list[str]:
    file = resources.files("wordle_tui_words") / f"{name}.txt"
    return file.read_text("utf-8").split() if file.is_file() else []


@dataclass(frozen=True, eq=False)
class WordList:
    """The answers and the legal guesses, all of one length.

    Their order breaks a strategy's ties.
    """

    name: str
    answers: tuple[str, ...] = field(repr=False)
    guesses: tuple[str, ...] = field(repr=False)
    language: Language = field(default=NO_LANGUAGE, repr=False)
    spellings: Mapping[str, str] = field(default_factory=dict, repr=False)  # of accented words

    @classmethod
    def of(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        language: Language | str = NO_LANGUAGE,
        *,
        name: str = "custom",
    ) -> Self:
        """Sort and check the words. Answers are always legal guesses. O(nk log n)."""
        language = language if isinstance(language, Language) else language_of(language)
        given = [list(each) if isinstance(each, Iterator) else each for each in (answers, guesses)]
        stored, legal = (as_words(each, language) for each in given)
        spellings = _spellings([*given[0], *given[1]], stored + legal, language) if language else {}
        ordered = tuple(sorted(dict.fromkeys(stored)))
        words = cls(
            name, ordered, tuple(sorted(dict.fromkeys([*legal, *ordered]))), language, spellings
        )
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
        """A hash that is equal for lists with the same words, whatever their names. O(nk), once."""
        text = " ".join(self.answers) + "\n" + " ".join(self.guesses)
        if self.language:
            text += f"\n{self.language.tag} {sorted(self.spellings.values())}"
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    def accepting(self, *words: str) -> Self:
        """The list with these words as legal guesses too."""
        if all(word in self for word in words):
            return self
        return replace(self, guesses=tuple(sorted({*self.guesses, *words})))

    def write(self, word: str) -> str:
        """A stored word as it is spelled: "ecole" is "école". A part of a word stays as it is."""
        is_whole = self.language and len(word) == self.length
        return self.language.ended(self.spellings.get(word, word)) if is_whole else word

    def show(self, *words: str, typed: Collection[str] = ()) -> str:
        """Words in capitals, with spaces between. A slur is masked, unless it was `typed`."""
        return self.show_as_is(*(word if word in typed else self.masked(word) for word in words))

    def show_as_is(self, *words: str) -> str:
        """Like `show`, but masks nothing: for the player's own words, and for files."""
        return self.language.upper(" ".join(map(self.write, words)))

    def is_slur(self, word: str) -> bool:
        return word in slurs(self.language)

    def masked(self, word: str) -> str:
        return "*" * len(word) if self.is_slur(word) else word

    def without_slurs(self, words: Iterable[str]) -> list[str]:
        unwanted = slurs(self.language)
        return [word for word in words if word not in unwanted]

    @cached_property
    def _legal(self) -> frozenset[str]:
        return frozenset(self.guesses)

    def __contains__(self, word: object) -> bool:
        """Whether `word` may be guessed. O(k), after O(nk) once."""
        return isinstance(word, str) and (
            word in self._legal or self.language.fold(word) in self._legal
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WordList) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the list without its cached set, which would double the size."""
        return WordList, (self.name, self.answers, self.guesses, self.language, self.spellings)


def as_word(text: object, language: Language = NO_LANGUAGE) -> str:
    """The stored form of a word that a person or a program gave, listed or not."""
    if not (isinstance(text, str) and language.is_word(word := language.fold(text).strip())):
        raise WordleError(f"{text!r} is not a word: words are made of letters")
    return word


def as_words(texts: Iterable[str], language: Language = NO_LANGUAGE) -> list[str]:
    """The stored form of each word. A single string is refused, not read as a list of letters."""
    if isinstance(texts, str) or not isinstance(texts, Iterable):
        raise WordleError(f"Give a list of words, not {texts!r}")
    return [as_word(text, language) for text in texts]


def listed_word(text: str, words: WordList) -> str:
    word = words.language.fold(text.strip())
    if len(word) != words.length:
        raise WordleError(
            tr(
                "{text} has {count} letters, not {length}",
                text=repr(text),
                count=len(word),
                length=words.length,
            )
        )
    if word not in words:
        raise WordleError(tr("{text} is not in the word list", text=repr(text)))
    return word


def _spellings(texts: list[str], stored: list[str], language: Language) -> dict[str, str]:
    """The spelling to show for each stored word. Where only accents differ, the first is used."""
    first = dict(zip(reversed(stored), reversed(texts), strict=True))
    spelled = {word: language.lower(text).strip() for word, text in first.items()}
    # Marks that stand on their own, as Hebrew's vowels do, have no place on a tile.
    return {w: text for w, text in spelled.items() if text != w and len(text) == len(w)}


class PastAnswer(NamedTuple):
    word: str
    day: date | None = None


def real_number(day: date) -> int:
    """The number of the real puzzle of this day."""
    return (day - FIRST_PUZZLE).days


def before(past: Iterable[PastAnswer], day: date) -> tuple[PastAnswer, ...]:
    """The answers that were known on the morning of `day`. One with no date counts as earlier."""
    return tuple(each for each in past if each.day is None or each.day < day)


def joined(*sources: Iterable[PastAnswer]) -> tuple[PastAnswer, ...]:
    """Merge lists of past answers.

    For each day, the last list that has it wins. A day can have two answers, since the word has
    been changed in the middle of one.
    """
    by_day: dict[date, list[str]] = {}
    undated: set[str] = set()
    for source in sources:
        days: dict[date, list[str]] = {}
        for word, day in dict.fromkeys(source):
            if day:
                days.setdefault(day, []).append(word)
            else:
                undated.add(word)
        by_day |= days
    dated = [PastAnswer(word, day) for day in sorted(by_day) for word in by_day[day]]
    undated -= {word for word, _ in dated}
    return (*dated, *map(PastAnswer, sorted(undated)))
