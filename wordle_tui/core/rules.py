"""The rules: what the clues require of a guess, the difficulties, and the guess limit."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from wordle_tui.core.errors import WordleError
from wordle_tui.core.languages import Language
from wordle_tui.core.matcher import GREEN, GREY, Clue
from wordle_tui.core.text import ordinal
from wordle_tui.core.translation import tr, trn
from wordle_tui.core.words import WordList

BLANK = "_"  # in a row that is still being thought out
MOST_GUESSES = 20


@dataclass(frozen=True)
class Constraint(ABC):
    """Something that the clues require of one letter."""

    letter: str

    @abstractmethod
    def allows(self, places: int) -> bool:
        """Whether a word may have the letter in exactly these places, given as a bit mask."""

    @abstractmethod
    def message(self, language: Language) -> str:
        """The error message for a guess that breaks this constraint."""

    def is_met_by(self, word: str) -> bool:
        return self.allows(sum(1 << at for at, letter in enumerate(word) if letter == self.letter))


@dataclass(frozen=True)
class InPlace(Constraint):
    place: int  # counted from 0

    def allows(self, places: int) -> bool:
        return bool(places & 1 << self.place)

    def message(self, language: Language) -> str:
        letter, place = language.upper(self.letter), ordinal(self.place + 1)
        return tr("{place} letter must be {letter}", place=place, letter=letter)


@dataclass(frozen=True)
class NotInPlace(Constraint):
    place: int

    def allows(self, places: int) -> bool:
        return not places & 1 << self.place

    def message(self, language: Language) -> str:
        letter, place = language.upper(self.letter), ordinal(self.place + 1)
        return tr("{letter} cannot be {place}", letter=letter, place=place)


@dataclass(frozen=True)
class AtLeast(Constraint):
    copies: int

    def allows(self, places: int) -> bool:
        return places.bit_count() >= self.copies

    def message(self, language: Language) -> str:
        letter = language.upper(self.letter)
        return trn(
            "Guess must contain {letter}",
            "Guess must contain {count} {letter}s",
            self.copies,
            letter=letter,
        )


@dataclass(frozen=True)
class AtMost(Constraint):
    copies: int

    def allows(self, places: int) -> bool:
        return places.bit_count() <= self.copies

    def message(self, language: Language) -> str:
        letter = language.upper(self.letter)
        if not self.copies:
            return tr("There is no {letter}", letter=letter)
        return trn(
            "There is only one {letter}",
            "There are only {count} {letter}s",
            self.copies,
            letter=letter,
        )


def revealed_letters(clue: Clue) -> Counter[str]:
    """How often the answer is known to hold each letter, from this row alone. O(k)."""
    return Counter(letter for letter, mark in zip(*clue, strict=True) if mark != GREY)


def what_is_there(clues: Sequence[Clue]) -> list[Constraint]:
    """What the clues say is in the word: each green, and each letter's least count. O(tk)."""
    greens = [
        InPlace(letter, place)
        for clue in clues
        for place, (letter, mark) in enumerate(zip(*clue, strict=True))
        if mark == GREEN
    ]
    return [*greens, *(AtLeast(*each) for clue in clues for each in revealed_letters(clue).items())]


def what_is_not_there(clues: Sequence[Clue]) -> list[Constraint]:
    """What the clues rule out: more copies of a grey letter, and letters in the wrong place.

    O(tk).
    """
    constraints: list[Constraint] = []
    for clue in clues:
        revealed = revealed_letters(clue)
        for place, (letter, mark) in enumerate(zip(*clue, strict=True)):
            if mark == GREY:
                constraints.append(AtMost(letter, revealed[letter]))
            if mark != GREEN:
                constraints.append(NotInPlace(letter, place))
    return constraints


def known_greens(clues: Sequence[Clue]) -> dict[int, str]:
    """The letters that are known to be in place, by their index."""
    return {each.place: each.letter for each in what_is_there(clues) if isinstance(each, InPlace)}


def unmet_so_far(row: str, clues: Sequence[Clue]) -> Constraint | None:
    """The first constraint that a row with blanks breaks, however the blanks are filled."""
    for constraint in what_is_there(clues) + what_is_not_there(clues):
        if not (
            constraint.is_met_by(row) or constraint.is_met_by(row.replace(BLANK, constraint.letter))
        ):
            return constraint
    return None


@dataclass(frozen=True)
class Difficulty:
    """Which guesses are legal. This base class is normal mode, where any listed word is."""

    name = "normal"  # as it is stored, and in the names of files
    stars = ""  # after a score
    limits_guesses = False
    bans_letters = False

    def constraints(self, clues: Sequence[Clue]) -> list[Constraint]:
        return []

    def unmet_constraint(self, guess: str, clues: Sequence[Clue]) -> Constraint | None:
        return next(
            (
                constraint
                for constraint in self.constraints(clues)
                if not constraint.is_met_by(guess)
            ),
            None,
        )

    def cache_key(self, legal_guesses: Hashable) -> Hashable:
        """What tells two positions apart that have the same candidates and guesses left."""
        return None


class Hard(Difficulty):
    """Hard mode: greens stay in place, and revealed letters must be used again."""

    name, stars, limits_guesses = "hard", "*", True

    def constraints(self, clues: Sequence[Clue]) -> list[Constraint]:
        return what_is_there(clues)

    def cache_key(self, legal_guesses: Hashable) -> Hashable:
        return legal_guesses


class Strict(Hard):
    """Strict mode: every guess must fit every clue, as if it could be the answer."""

    name, stars, bans_letters = "strict", "**", True

    def constraints(self, clues: Sequence[Clue]) -> list[Constraint]:
        return what_is_there(clues) + what_is_not_there(clues)


# From the easiest up. Challenge codes depend on this order.
DIFFICULTIES = NORMAL, HARD, STRICT = Difficulty(), Hard(), Strict()


def difficulty_named(name: str) -> Difficulty:
    return next(each for each in DIFFICULTIES if each.name == name)


def difficulty_of(hard: bool, strict: bool) -> Difficulty:
    """The difficulty for the two switches that `Rules`, the settings and stored games have."""
    if strict:
        return STRICT
    return HARD if hard else NORMAL


@dataclass(frozen=True)
class Mode:
    name: str  # as it is stored
    hidden_words: int = 1  # that are dealt at the start
    usual_limit: int = 6
    difficulties: tuple[Difficulty, ...] = DIFFICULTIES
    has_review: bool = True

    # Comparing only names is quicker, and a long history compares a mode for each game.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mode) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def has_daily(self) -> bool:
        return self.hidden_words > 0


ONE_BOARD = Mode("one board")


@dataclass(frozen=True)
class Rules:
    """The difficulty and the guess limit. Strict mode implies hard mode. `mode` is not public."""

    hard: bool = False
    max_guesses: int = 6
    strict: bool = False
    mode: Mode = field(default=ONE_BOARD, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        for name, value in ("hard", self.hard), ("strict", self.strict):
            if value not in (False, True, None):
                raise WordleError(f"{name} must be True or False, not {value!r}")
        if self.max_guesses not in range(1, MOST_GUESSES + 1):
            raise WordleError(f"The guess limit must be a number from 1 to {MOST_GUESSES}")
        object.__setattr__(self, "hard", bool(self.hard or self.strict))
        object.__setattr__(self, "strict", bool(self.strict))
        object.__setattr__(self, "max_guesses", int(self.max_guesses))
        if self.difficulty not in self.mode.difficulties:
            difficulty = self.difficulty.name.title()
            raise WordleError(f"{difficulty} mode cannot be played on {self.mode.name}")

    @classmethod
    def usual_for(cls, mode: Mode) -> Self:
        return cls(max_guesses=mode.usual_limit, mode=mode)

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_of(self.hard, self.strict)

    @property
    def has_usual_limit(self) -> bool:
        return self.max_guesses == self.mode.usual_limit

    def at(self, difficulty: Difficulty) -> Self:
        return replace(self, hard=difficulty.limits_guesses, strict=difficulty.bans_letters)


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise WordleError(f"Give rules such as Rules(hard=True), not {rules!r}")
    return rules


def refusal(guess: str, words: WordList, rules: Rules, clues: Sequence[Clue]) -> str | None:
    """Why `guess` may not be played after these clues, if it may not. O(tk)."""
    if len(guess) != words.length:
        return tr("Not enough letters") if len(guess) < words.length else tr("Too many letters")
    if guess not in words:
        return tr("Not in word list")
    constraint = rules.difficulty.unmet_constraint(guess, clues)
    return constraint.message(words.language) if constraint else None
