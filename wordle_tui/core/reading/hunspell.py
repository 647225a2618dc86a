"""A Hunspell dictionary: stems in a .dic file, and their affixes in the .aff file beside it.

spylls is imported only here, and only when such a file is read.
"""

from __future__ import annotations

import encodings.aliases
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.core.errors import WordleError
from wordle_tui.core.reading.affixes import Affixes
from wordle_tui.core.reading.files import read_text
from wordle_tui.core.text import printable
from wordle_tui.core.words.languages import Language

if TYPE_CHECKING:
    from spylls.hunspell.data.aff import Aff
    from spylls.hunspell.data.dic import Word
    from spylls.hunspell.readers.aff import Context

COUNT = re.compile(r"(?:\xef\xbb\xbf)?\s*\d+[ \t]*[\r\n]")  # perhaps after a byte-order mark
FLAGGED = re.compile(r"^[^\s\d/]+/", re.MULTILINE)
ANY_BYTES = "latin-1"  # every file can be decoded as this
# Hunspell's own names for two encodings, in the form of Python's aliases.
ENCODINGS = {"microsoft_cp1251": "cp1251", "tis620_2533": "tis_620"}
# spylls has no error of its own: a bad line raises whatever it happens to cause.
FAULTS = (ValueError, TypeError, LookupError, AttributeError, re.error)


class Dictionary(NamedTuple):
    """Words as they are written, in lower case."""

    stems: list[str]  # the ordinary ones, which stand alone
    forms: list[str]  # every word, with or without affixes
    has_affixes: bool


def is_dictionary(path: Path) -> bool:
    """Other programs call a plain list of words a .dic too."""
    if path.suffix.lower() != ".dic" or not path.is_file():
        return False
    return _aff_beside(path).exists() or has_stems(read_text(path, encoding=ANY_BYTES))


def has_stems(text: str) -> bool:
    """Whether a count comes first, and then many lines such as "apple/SM"."""
    return bool(COUNT.match(text)) and 10 * len(FLAGGED.findall(text)) > text.count("\n")


def read_dictionary(path: Path, length: int, language: Language) -> Dictionary:
    """Its words of this length. Names, abbreviations and the parts of compounds are left out."""
    aff, context = _read_aff(path)
    affixes = Affixes(aff, length)
    entries = _read_entries(path, aff, context, affixes)
    nouns = _nouns_with_capitals(entries, aff)
    # Not every noun can be told from a name, and a real word should not be refused.
    capitals_count = bool(nouns) or language.tag == "de"
    not_words = {aff.ONLYINCOMPOUND, aff.KEEPCASE}  # a symbol keeps its case, as "kcal" does
    not_ordinary = {aff.NOSUGGEST, aff.WARN, aff.SUBSTANDARD}  # rude, rare or wrong

    stems, forms, forbidden = set[str](), set[str](), set[str]()
    for entry in entries:
        if aff.FORBIDDENWORD in entry.flags:
            forbidden |= affixes.words_of(entry.stem, entry.flags)
        elif not_words.isdisjoint(entry.flags):
            words = affixes.words_of(entry.stem, entry.flags)
            forms.update(w for w in words if _is_lower(w[1:] if capitals_count else w))
            is_name = not _is_lower(entry.stem) and entry.stem not in nouns
            if entry.stem in words and not is_name and not_ordinary.isdisjoint(entry.flags):
                stems.add(entry.stem)
    return Dictionary(
        _of_length(stems - forbidden, length, language),
        _of_length(forms - forbidden, length, language),
        has_affixes=bool(aff.PFX or aff.SFX),
    )


def _aff_beside(path: Path) -> Path:
    return path.with_suffix(".AFF" if path.suffix.isupper() else ".aff")


def _read_aff(dic: Path) -> tuple[Aff, Context]:
    from spylls.hunspell.readers import FileReader, read_aff

    path = _aff_beside(dic)
    if not path.is_file():
        raise WordleError(f"{dic} is half of a Hunspell dictionary: put {path.name} beside it")
    read_text(path, encoding=ANY_BYTES)  # for its messages, if the file is locked or too large
    encodings.aliases.aliases.update(ENCODINGS)
    reader = FileReader(path)
    try:
        aff, context = read_aff(reader)
    except FAULTS as error:
        is_encoding = type(error) is LookupError
        cause = printable(str(error)[:60]) if is_encoding else "this is not a Hunspell rule"
        raise WordleError(f"{path}, line {reader.line_no}: {cause}") from None
    return aff, context


def _read_entries(path: Path, aff: Aff, context: Context, affixes: Affixes) -> list[Word]:
    from spylls.hunspell.readers import read_dic

    lines = enumerate(map(str.strip, read_text(path, encoding=context.encoding).splitlines()), 1)
    # Most stems are too long to matter, and parsing them would take most of the time.
    wanted = [(at, line) for at, line in lines if line and affixes.may_fit(_stem(line, context))]
    try:
        entries: list[Word] = read_dic(wanted, aff=aff, context=context).words
    except FAULTS:
        raise WordleError(f"{path} has flags that do not fit {_aff_beside(path).name}") from None
    return entries


def _stem(line: str, context: Context) -> str:
    stem = line.split()[0].partition("/")[0]
    return stem.translate(context.ignore.tr) if context.ignore else stem


def _nouns_with_capitals(entries: list[Word], aff: Aff) -> set[str]:
    """German's, which look like names.

    A noun is listed again in lower case, for the ends of compounds. So are many places, but their
    only suffix is the genitive's -s.
    """
    in_compounds = {entry.stem for entry in entries if aff.ONLYINCOMPOUND in entry.flags}
    return {
        entry.stem
        for entry in entries
        if entry.stem.istitle() and entry.stem.lower() in in_compounds
        for flag in entry.flags
        for suffix in aff.SFX.get(flag, ())
        if suffix.add != "s" and suffix.cond_regexp.search(entry.stem)
    }


def _is_lower(text: str) -> bool:
    """Unlike `str.islower`, true in an alphabet that has no capitals."""
    return text == text.lower()


def _of_length(words: Iterable[str], length: int, language: Language) -> list[str]:
    """Sorted, so that a spelling without accents comes first, and is the one to be shown."""
    typed = {language.lower(word): language.fold(word) for word in words}
    fit = (word for word, keys in typed.items() if len(keys) == length and keys.isalpha())
    # Python takes a raised letter, as in "xviiᵉ", for a letter like any other.
    return sorted(word for word in fit if unicodedata.is_normalized("NFKC", word))
