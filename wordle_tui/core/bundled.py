"""The lists under words/."""

from functools import cache
from importlib import resources

from wordle_tui.core.words import WordList

DEFAULT = "modern"
ENGLISH = {4: "english4", 6: "english6", 7: "english7", 8: "english8"}
NAMES = ("classic", "modern", "full", *ENGLISH.values())
COMMON_LEVEL = 50  # commonness.txt puts plain plurals above this


def _lines(name: str) -> list[str]:
    path = resources.files("wordle_tui_words") / f"{name}.txt"
    return path.read_text("utf-8").splitlines()


@cache
def bundled(name: str) -> WordList:
    """One of `NAMES`. The files are sorted and checked by the tests. O(nk), once."""
    if name == "full":
        guesses = bundled("classic").guesses
        return WordList(name, guesses, guesses)
    return WordList(name, tuple(_lines(f"{name}-answers")), tuple(_lines(f"{name}-guesses")))


@cache
def blocked() -> frozenset[str]:
    """Slurs and the like: legal guesses, but never dealt and never offered as a probe."""
    return frozenset(_lines("blocked"))


@cache
def _levels() -> dict[str, int]:
    return {word: int(level) for word, level in map(str.split, _lines("commonness"))}


def rarity(word: str) -> int:
    """Lower for more common English words; the same for all unknown ones. O(k)."""
    return _levels().get(word, 999)
