"""From `--words`, `--guesses` and `--length` to a word list."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from wordle_tui.core.bundled import DEFAULT, ENGLISH, NAMES, bundled
from wordle_tui.core.errors import WordleError
from wordle_tui.core.word_file import read_word_file
from wordle_tui.core.words import LONGEST, SHORTEST, WordList


def load_words(
    words: str | Path | None = None,
    guesses: str | Path | None = None,
    length: int | None = None,
    *,
    note: Callable[[str], object] = lambda text: None,
) -> WordList:
    """A bundled list by name, or a file's words. `note` hears what was skipped. O(nk log n)."""
    for source in (words, guesses):
        if not isinstance(source, str | PathLike | None):
            kind = type(source).__name__
            raise WordleError(f"Give a list's name or a file, not a {kind}; or use WordList.of")
    if length is not None and length not in range(SHORTEST, LONGEST + 1):
        raise WordleError(f"The length must be a number from {SHORTEST} to {LONGEST}")
    words = words or _default_name(length or 5)
    if isinstance(words, str) and words in NAMES:
        named = _bundled_of_length(words, length)
        if guesses is None:
            return named
        name, answers = words, list(named.answers)
    else:
        name, answers = str(Path(words).absolute()), _read(words, length or 5, note)
    legal: Sequence[str] = ()
    if isinstance(guesses, str) and guesses in NAMES:
        legal = _bundled_of_length(guesses, len(answers[0])).guesses
    elif guesses is not None:
        legal = _read(guesses, len(answers[0]), note)
    return WordList.of(answers, legal, name)


def as_word_list(words: WordList | str | Path | None) -> WordList:
    return words if isinstance(words, WordList) else load_words(words)


def _default_name(length: int) -> str:
    if length != 5 and length not in ENGLISH:
        raise WordleError(f"Bundled words have 4 to 8 letters; for {length}, give --words FILE")
    return ENGLISH.get(length, DEFAULT)


def _bundled_of_length(name: str, length: int | None) -> WordList:
    words = bundled(name)
    if length not in (None, words.length):
        raise WordleError(f"The list {name} has {words.length}-letter words, not {length}")
    return words


def _read(source: str | Path, length: int, note: Callable[[str], object]) -> list[str]:
    if str(source).isalnum() and not Path(source).exists():
        raise WordleError(f"No such file or list: {source}. The lists are {', '.join(NAMES)}")
    file = read_word_file(Path(source), length)
    if file.note:
        note(file.note)
    return file.words
