"""A Hunspell dictionary: stems in a .dic file, and their affixes in the .aff file beside it.

spylls reads the rules, but can only check a given word, so the words are generated here.
"""

from __future__ import annotations

import encodings.aliases
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordle_tui.core.errors import MissingExtra, WordleError
from wordle_tui.core.languages import Language
from wordle_tui.core.text import printable
from wordle_tui.files.io import read_text

if TYPE_CHECKING:
    from spylls.hunspell.data.aff import Aff, Prefix, Suffix
    from spylls.hunspell.data.dic import Word
    from spylls.hunspell.readers.aff import Context


COUNT = re.compile(r"(?:\xef\xbb\xbf)?\s*\d+[ \t]*[\r\n]")  # perhaps after a byte-order mark
FLAGGED = re.compile(r"^[^\s\d/]+/", re.MULTILINE)
ANY_BYTES = "latin-1"  # every file can be decoded as this
# Hunspell's own names for two encodings, in the form of Python's aliases.
ENCODINGS = {"microsoft_cp1251": "cp1251", "tis620_2533": "tis_620"}
# spylls has no error of its own: a bad line raises whatever it happens to cause.
FAULTS = (ValueError, TypeError, LookupError, AttributeError, re.error)


class AffixedForm(NamedTuple):
    text: str
    prefixes: tuple[Prefix, ...] = ()
    suffixes: tuple[Suffix, ...] = ()


class Affixes:
    """Makes words from stems, with up to one prefix and two suffixes, and no compounds.

    A large dictionary has millions of words, so only those of up to `longest` letters are made.
    """

    def __init__(self, aff: Aff, longest: int) -> None:
        self._aff, self._longest = aff, longest
        self._prefixes = {flag: self._usable(rules) for flag, rules in aff.PFX.items()}
        # One flag can have a thousand suffixes, so they are found by the ending that they replace.
        self._suffixes: dict[tuple[str, str], list[Suffix]] = defaultdict(list)
        shortening: dict[int, set[str]] = defaultdict(set)
        for flag, rules in aff.SFX.items():
            for rule in self._usable(rules):
                self._suffixes[flag, rule.strip].append(rule)
                for lost in range(1, len(rule.strip) - len(rule.add) + 1):
                    shortening[lost].add(rule.strip)
        self._endings_that_lose = {lost: tuple(endings) for lost, endings in shortening.items()}

    def may_fit(self, text: str) -> bool:
        """Whether a stem is short enough, or a suffix could shorten it: "cantar" to "canto"."""
        excess = len(text) - self._longest
        return excess <= 0 or text.endswith(self._endings_that_lose.get(excess, ()))

    def words_of(self, stem: str, flags: Set[str]) -> set[str]:
        """The words that a stem makes. The stem itself is one only if it can stand alone."""
        bare = AffixedForm(stem)
        forms = [bare, *self._prefixed(bare, flags)]
        # An affix's own flags allow more affixes, at either end.
        once = [new for form in forms for new in self._suffixed(form, flags | _flags_of(form))]
        twice = [new for form in once for new in self._suffixed(form, form.suffixes[0].flags)]
        for form in once + twice:
            forms += [form] if form.prefixes else [form, *self._prefixed(form, _flags_of(form))]
        return {form.text for form in forms if self._is_whole(form, flags)}

    def _usable(self, rules: Iterable[Prefix | Suffix]) -> list[Prefix | Suffix]:
        """The affixes to use: none for compounds, and none with an apostrophe or a hyphen."""
        barred = {self._aff.ONLYINCOMPOUND, self._aff.FORBIDDENWORD}
        of_letters = (rule for rule in rules if not rule.add or rule.add.isalpha())
        return [rule for rule in of_letters if barred.isdisjoint(rule.flags)]

    def _prefixed(self, form: AffixedForm, flags: Set[str]) -> Iterator[AffixedForm]:
        for flag in flags:
            for rule in self._prefixes.get(flag, ()):
                if form.text.startswith(rule.strip) and rule.cond_regexp.search(form.text):
                    text = rule.add + form.text.removeprefix(rule.strip)
                    if self.may_fit(text):
                        yield AffixedForm(text, (rule,), form.suffixes)

    def _suffixed(self, form: AffixedForm, flags: Set[str]) -> Iterator[AffixedForm]:
        fewest_kept = 0 if self._aff.FULLSTRIP else 1
        for flag in flags:
            for kept in range(fewest_kept, len(form.text) + 1):
                for rule in self._suffixes.get((flag, form.text[kept:]), ()):
                    text = form.text[:kept] + rule.add
                    if self.may_fit(text) and rule.cond_regexp.search(form.text):
                        yield AffixedForm(text, form.prefixes, (*form.suffixes, rule))

    def _is_whole(self, form: AffixedForm, stem_flags: Set[str]) -> bool:
        aff, affixes = self._aff, form.prefixes + form.suffixes
        if not affixes:
            return aff.NEEDAFFIX not in stem_flags
        if all(aff.NEEDAFFIX in each.flags for each in affixes):
            return False
        if form.prefixes and form.suffixes and not all(each.crossproduct for each in affixes):
            return False
        # The halves of a circumfix, such as German's ge- and -t, come together or not at all.
        has_first = any(aff.CIRCUMFIX in each.flags for each in form.prefixes)
        has_second = any(aff.CIRCUMFIX in each.flags for each in form.suffixes)
        return has_first == has_second


def _flags_of(form: AffixedForm) -> set[str]:
    return {flag for affix in form.prefixes + form.suffixes for flag in affix.flags}


class Dictionary(NamedTuple):
    """A dictionary's words as they are spelled, in lower case."""

    stems: list[str]  # the ordinary ones, which stand alone
    forms: list[str]  # every word, with or without affixes
    has_affixes: bool


def is_dictionary(path: Path) -> bool:
    """Whether a file is a Hunspell dictionary. A plain list may be called .dic too."""
    if path.suffix.lower() != ".dic" or not path.is_file():
        return False
    return _aff_beside(path).exists() or has_stems(read_text(path, encoding=ANY_BYTES))


def has_stems(text: str) -> bool:
    """Whether a count comes first, and then many lines such as "apple/SM"."""
    return bool(COUNT.match(text)) and 10 * len(FLAGGED.findall(text)) > text.count("\n")


def read_dictionary(path: Path, length: int, language: Language) -> Dictionary:
    """A dictionary's words of this length, without names, abbreviations or parts of compounds."""
    if not find_spec("spylls"):
        raise MissingExtra("hunspell")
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
    """The German nouns, whose capital makes them look like names.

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
    """Whether a word has no capitals. Unlike `str.islower`, true in an alphabet without any."""
    return text == text.lower()


def _of_length(words: Iterable[str], length: int, language: Language) -> list[str]:
    """The words of this length, sorted so that a spelling without accents comes first."""
    typed = {language.lower(word): language.fold(word) for word in words}
    fit = (word for word, keys in typed.items() if len(keys) == length and keys.isalpha())
    # Python takes a raised letter, as in "xviiᵉ", for a letter like any other.
    return sorted(word for word in fit if unicodedata.is_normalized("NFKC", word))
