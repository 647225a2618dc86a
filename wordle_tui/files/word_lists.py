"""Loading a word list, by a bundled list's name or from a user's file."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from os import PathLike
from pathlib import Path

from wordle_tui.core.bundled import DEFAULT, ENGLISH, FOREIGN, NAMES, bundled
from wordle_tui.core.errors import LineError, WordleError
from wordle_tui.core.languages import NO_LANGUAGE, SYMBOLS, Language, language_of
from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr, trn
from wordle_tui.core.words import LONGEST, SHORTEST, WordList
from wordle_tui.files.hunspell import has_stems, is_dictionary, read_dictionary
from wordle_tui.files.io import read_text
from wordle_tui.files.tables import (
    DELIMITERS,
    SAMPLE,
    WORD_HEADINGS,
    Row,
    is_figure,
    is_word,
    read_table,
)

Entries = Iterator[tuple[int, str]]  # a line's number, and what should be a word
MOST_WORDS = 2_000_000
RARER_HEADINGS = ("lemma", "term", "token", "entry", "guess", "guesses", "spelling", "headword")
HEADINGS = (*WORD_HEADINGS, *RARER_HEADINGS, "ortho")


@dataclass(frozen=True)
class WordFile:
    words: list[str]  # as they are written
    note: str  # what was skipped; empty if nothing was
    more_guesses: list[str] = field(default_factory=list)  # a dictionary's affixed forms


def read_word_file(path: Path, length: int, language: Language = NO_LANGUAGE) -> WordFile:
    """The words of this length in a user's file. O(size of the file)."""
    if is_dictionary(path):
        return _from_dictionary(path, length, language)
    if not (text := read_text(path)).strip():
        raise WordleError(f"{path} is empty")
    if path.suffix.lower() == ".aff" or has_stems(text):
        raise WordleError(
            f"{path} is part of a Hunspell dictionary: give its .dic, with the .aff beside it"
        )
    words, lengths, unusable, first_fault = list[str](), defaultdict[int, int](int), 0, ""
    try:
        for line, entry in _entries(text, length, language, path.suffix.lower()):
            word = entry if entry.isascii() else language.fold(entry)
            if not word.isalpha():
                unusable += 1
                first_fault = first_fault or f"line {line}, {_fault(entry, word)}"
            elif len(word) != length:
                lengths[len(word)] += 1
            elif len(words) < MOST_WORDS:
                words.append(entry)
            else:
                raise WordleError(f"{path} has more than the limit of {MOST_WORDS:,} words")
    except LineError as error:
        raise WordleError(f"{path}, {error}") from None
    other_lengths = sum(lengths.values())
    if unusable > len(words) + other_lengths:
        raise WordleError(f"{path}: most of it cannot be used, from {first_fault}")
    if not words:
        usual = [size for size, _ in Counter(lengths).most_common() if SHORTEST <= size <= LONGEST]
        advice = f": try --length {usual[0]}" if usual else ""
        raise WordleError(f"{path} has no {length}-letter words{advice}")
    return WordFile(words, _note(path.name, other_lengths, unusable))


def _from_dictionary(path: Path, length: int, language: Language) -> WordFile:
    stems, forms, has_affixes = read_dictionary(path, length, language)
    if not stems:
        raise WordleError(f"{path} has no ordinary {length}-letter words")
    if len(forms) > MOST_WORDS:
        raise WordleError(f"{path} has more than the limit of {MOST_WORDS:,} words")
    bare = tr("The .aff file of {file} has no affixes, so only stems count.", file=path.name)
    return WordFile(stems, "" if has_affixes else bare, forms)


def _entries(text: str, length: int, language: Language, suffix: str) -> Entries:
    table = read_table(text, HEADINGS, is_csv=suffix in (".csv", ".tsv"))
    if table.header:
        column = table.header.word_column
        return ((line, cells[column]) for line, cells in table.rows)
    top = list(islice(table.rows, SAMPLE))
    rows = chain(top, table.rows)
    crowded = [(line, cells) for line, cells in top if sum(map(is_word, cells[:SAMPLE])) > 1]
    if 2 * len(crowded) < len(top) or not top:
        return _one_to_a_line(rows)
    sample = [language.fold(cell) for _, cells in top for cell in cells[:SAMPLE] if cell]
    fit = sum(len(cell) == length and cell.isalpha() for cell in sample)
    if fit >= 0.9 * len(sample) or (len(top) == 1 and all(map(is_word, sample))):
        return ((line, cell) for line, cells in rows for cell in cells if cell)
    if len(top) == 2 and len(crowded) == 1 and len(top[1][1]) > 1:  # a title, and one word
        return _one_to_a_line(rows)
    # A column is the words if it hardly repeats itself, and each other one does.
    columns = enumerate(zip(*(cells for _, cells in top), strict=False))
    varied = [at for at, cells in columns if sum(map(is_word, set(cells))) > 0.8 * len(cells)]
    if len(varied) == 1 and len({len(cells) for _, cells in top}) == 1:
        return ((line, cells[varied[0]] if varied[0] < len(cells) else "") for line, cells in rows)
    line, cells = crowded[0]
    text = printable(" ".join(cells))[:50]
    raise LineError(line, f'"{text}" has several words, and no heading "word" says which is meant')


def _one_to_a_line(rows: Iterable[Row]) -> Entries:
    """Each line's word, without numbers and dates. A line of several words is kept whole."""
    for line, cells in rows:
        if len(cells) == 1 and not cells[0].isalpha():  # it may have a delimiter of its own
            cells = [cell.strip('"') for cell in re.split(f"[{DELIMITERS}]+", cells[0])]
        if len(cells) == 1:
            yield line, cells[0]
        else:
            texts = [cell for cell in cells if not is_figure(cell) and any(map(str.isalpha, cell))]
            yield line, texts[0] if len(texts) == 1 else " ".join(cells).strip()


def _note(file: str, other_lengths: int, unusable: int) -> str:
    of_lengths = trn(
        "Skipped {count} word of another length in {file}.",
        "Skipped {count} words of other lengths in {file}.",
        other_lengths,
        file=file,
    )
    of_letters = trn(
        "Skipped {count} line with non-letters in {file}.",
        "Skipped {count} lines with non-letters in {file}.",
        unusable,
        file=file,
    )
    sentences = ((of_lengths, other_lengths), (of_letters, unusable))
    return " ".join(sentence for sentence, count in sentences if count)


def _fault(entry: str, word: str) -> str:
    quoted = f'"{printable(entry[:40])}"'
    if not word:
        return "which has no word"
    stranger = next(symbol for symbol in word if not symbol.isalpha())
    if stranger.isspace():
        return f"{quoted}: it is not one word"
    if unicodedata.category(stranger).startswith("M"):
        return f"{quoted}: U+{ord(stranger):04X} is a combining mark, and no letter of its own"
    return f"{quoted}: {stranger!r} is not a letter"


def load_words(
    words: str | Path | None = None,
    guesses: str | Path | None = None,
    length: int | None = None,
    *,
    language: str | None = None,
    symbols: bool = False,
    note: Callable[[str], object] = lambda text: None,
) -> WordList:
    """A bundled list by name, or a file's words. `note` hears what was skipped. O(nk log n)."""
    for source in (words, guesses):
        if not isinstance(source, str | PathLike | None):
            kind = type(source).__name__
            raise WordleError(f"Give a list's name or a file, not a {kind}; or use WordList.of")
    if length is not None and length not in range(SHORTEST, LONGEST + 1):
        raise WordleError(f"The length must be a number from {SHORTEST} to {LONGEST}")
    if symbols:
        if not words or language is not None:
            raise WordleError("--symbols needs --words FILE, and takes no --language")
        return _of_symbols(Path(words), Path(guesses) if guesses else None, length)
    rules = NO_LANGUAGE if language is None else language_of(language)
    words = words or _default_name(length or 5, rules)
    legal: list[str] = []
    if isinstance(words, str) and words in NAMES:
        named = _bundled(words, length, None if language is None else rules)
        if guesses is None:
            return named
        name, answers, rules = words, [*map(named.write, named.answers)], named.language
        length = named.length
    else:
        file = _read(words, length or 5, rules, note)
        name, answers = str(Path(words).absolute()), file.words
        legal += file.more_guesses
    if isinstance(guesses, str) and guesses in NAMES:
        named = _bundled(guesses, length or 5, None if language is None else rules)
        legal += map(named.write, named.guesses)
        rules = rules or named.language
    elif guesses is not None:
        file = _read(guesses, length or 5, rules, note)
        legal += file.words + file.more_guesses
    return WordList.of(answers, legal, rules, name=name)


def _of_symbols(answers: Path, guesses: Path | None, length: int | None) -> WordList:
    words = _read_symbols(answers, length)
    legal = _read_symbols(guesses, len(words[0])) if guesses else []
    return WordList.of(words, legal, SYMBOLS, name=str(answers.absolute()))


def _read_symbols(path: Path, length: int | None) -> list[str]:
    """One word to a line, all as long as the first.

    No line is skipped, since nothing tells a heading from a word of symbols.
    """
    words: list[str] = []
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        if not (word := SYMBOLS.fold(line).strip()):
            continue
        length, place = length or len(word), f'{path}, line {number}: "{printable(word[:40])}"'
        if not SYMBOLS.is_word(word):
            raise WordleError(f"{place} has a space, or a character that cannot be printed")
        if len(word) != length:
            raise WordleError(f"{place} has {len(word)} symbols, and the words have {length}")
        if len(words) == MOST_WORDS:
            raise WordleError(f"{path} has more than the limit of {MOST_WORDS:,} words")
        words.append(word)
    if not words:
        raise WordleError(f"{path} is empty")
    return words


def as_word_list(words: WordList | str | Path | None) -> WordList:
    return words if isinstance(words, WordList) else load_words(words)


def _default_name(length: int, language: Language) -> str:
    if language:
        if language.tag not in FOREIGN:
            raise WordleError(f"No {language.name} list is bundled: give --words FILE as well")
        return FOREIGN[language.tag]
    if length != 5 and length not in ENGLISH:
        raise WordleError(f"Bundled words have 4 to 8 letters; for {length}, give --words FILE")
    return ENGLISH.get(length, DEFAULT)


def _bundled(name: str, length: int | None, language: Language | None) -> WordList:
    words = bundled(name)
    if length not in (None, words.length):
        raise WordleError(f"The list {name} has {words.length}-letter words, not {length}")
    if language not in (None, words.language):
        raise WordleError(
            f"The list {name} is {words.language.name or 'English'}: leave out --language"
        )
    return words


def _read(
    source: str | Path, length: int, language: Language, note: Callable[[str], object]
) -> WordFile:
    if str(source).isalnum() and not Path(source).exists():
        raise WordleError(f"No such file or list: {source}. The lists are {', '.join(NAMES)}")
    file = read_word_file(Path(source), length, language)
    if file.note:
        note(file.note)
    return file
