"""The word lists under words/, and how common each English word is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib import resources

from wordle_tui.core.errors import Contradiction
from wordle_tui.core.languages import NO_LANGUAGE, Language, language_of
from wordle_tui.core.matcher import Clue, eliminate, fitting
from wordle_tui.core.words import WordList, slurs

DEFAULT = "modern"
ENGLISH = {4: "english4", 6: "english6", 7: "english7", 8: "english8"}
FOREIGN = {"es": "spanish", "fr": "french", "de": "german", "pt": "portuguese"}
NAMES = ("classic", "modern", "likely", "full", *ENGLISH.values(), *FOREIGN.values())
# A challenge code counts through these files in turn. So new words need a new file, at the end.
GUESS_FILES = ("guesses", "more-guesses")
COMMON_LEVEL = 50  # commonness.txt puts plain plurals above this
FAMILIAR_LEVEL, PLURAL_PENALTY, UNKNOWN = 35, 100, 999
FEW_LEFT = 10  # with so few listed answers left, unlisted ones are worth a mention


def _text(name: str) -> str:
    return (resources.files("wordle_tui_words") / f"{name}.txt").read_text("utf-8")


def _lines(name: str) -> list[str]:
    return _text(name).splitlines()


@cache
def bundled(name: str) -> WordList:
    """The bundled list with this name, one of `NAMES`. The tests check its files. O(nk), once."""
    if name == "full":
        guesses = bundled("classic").guesses
        return WordList(name, guesses, guesses)
    if name == "likely":
        return WordList(name, tuple(_lines("likely-answers")), bundled("modern").guesses)
    if name in FOREIGN.values():
        return _foreign(name)
    return WordList(name, tuple(_lines(f"{name}-answers")), tuple(_lines(f"{name}-guesses")))


def _foreign(name: str) -> WordList:
    """Load another language's list without checking each word, as the tests have done that."""
    answers, guesses = _by_keys(name, "answers"), _by_keys(name, *GUESS_FILES)
    spellings = {keys: word for keys, word in (guesses | answers).items() if word != keys}
    return WordList(name, tuple(answers), tuple(sorted(guesses)), language_of(name), spellings)


def _by_keys(name: str, *parts: str) -> dict[str, str]:
    """A language's words in file order, mapping each one's typed form to its spelling."""
    text = "".join(_text(f"{name}-{part}") for part in parts)
    return dict(zip(language_of(name).fold(text).split(), text.split(), strict=True))


@cache
def numbered(name: str) -> tuple[str, ...]:
    """A list's guesses in a fixed order, which challenge codes rely on.

    New words go last. O(nk), once.
    """
    if name in FOREIGN.values():
        return tuple(_by_keys(name, *GUESS_FILES))
    return bundled(name).guesses


def is_bundled(words: WordList) -> bool:
    return words.name in NAMES and words == bundled(words.name)


@cache
def blocked() -> frozenset[str]:
    """The slurs that the daily order leaves out. Changing this set would change that order."""
    return frozenset(_lines("blocked"))


@cache
def rude(language: Language = NO_LANGUAGE) -> frozenset[str]:
    """The slurs and obscene words, which the AI never suggests as probes."""
    if language:
        name = FOREIGN.get(language.tag)
        return slurs(language).union(map(language.fold, _lines(f"{name}-rude") if name else ()))
    return slurs(language).union(_lines("obscene"))


@cache
def familiar(words: WordList) -> frozenset[str] | None:
    """The guesses that most people know. None for a list in which that is not known."""
    if words.language:
        if not is_bundled(words):
            return None
        listed = map(words.language.fold, _lines(f"{words.name}-familiar"))
        return frozenset([*listed, *words.answers]) - slurs(words.language)
    known = sum(word in _levels() for word in words.answers)
    if 2 * known < len(words.answers) and words != bundled("full"):
        return None
    usual = {word for word in words.guesses if rarity(word) % PLURAL_PENALTY <= FAMILIAR_LEVEL}
    return frozenset(usual.union(filter(words.__contains__, bundled("modern").answers)) - rude())


@cache
def _levels() -> dict[str, int]:
    return {word: int(level) for word, level in map(str.split, _lines("commonness"))}


def rarity(word: str) -> int:
    """How rare an English word is: lower is more common.

    All unknown words are equally rare. O(k).
    """
    return _levels().get(word, UNKNOWN)


def meaning(word: str, words: WordList) -> str:
    """A short definition, if the list is English and WordNet has one."""
    if words.language or (words.name not in NAMES and familiar(words) is None):
        return ""
    return f"\n{_text('definitions')}".partition(f"\n{word} ")[2].partition("\n")[0]


def spoken_frequencies() -> dict[str, int]:
    """How often people say each five-letter English word. One more is twice as often."""
    return {word: int(step) for word, step in map(str.split, _lines("spoken"))}


def widen(words: WordList, clues: Sequence[Clue]) -> WordList:
    """The list to use when no listed answer fits: every guess that does, common first.

    Raises `Contradiction` at the first clue that leaves no word at all. O(tnk + n log n).
    """
    left = list(words.guesses)
    for row, clue in enumerate(clues):
        left = eliminate(left, *clue)
        if not left:
            raise Contradiction(row, str(clue), is_impossible=not eliminate(words.guesses, *clue))
    by_rarity = tuple(sorted(words.guesses, key=rarity))
    return replace(words, answers=tuple(sorted(left, key=rarity)), guesses=by_rarity)


def common_unlisted(words: WordList, clues: Sequence[Clue]) -> list[str]:
    """Everyday words that fit the clues but are no listed answer, common first. O(tnk)."""
    if words.language:  # only English words have a commonness
        return []
    hidden = rude().union(words.answers)
    common = [word for word in words.guesses if rarity(word) <= COMMON_LEVEL and word not in hidden]
    return sorted(fitting(common, clues), key=rarity)
