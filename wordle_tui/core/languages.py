"""Each language's letter rules and keyboard. A new language is one more row."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import display, fold

Pairs = tuple[tuple[str, str], ...]
KEYBOARDS = {
    "qwerty": "qwertyuiop asdfghjkl zxcvbnm",
    "azerty": "azertyuiop qsdfghjklm wxcvbn",
    "qwertz": "qwertzuiop asdfghjkl yxcvbnm",
    "dvorak": "pyfgcrl aoeuidhtns qjkxbmwvz",
}
GREEK_KEYS, RUSSIAN_KEYS = "ερτυθιοπ ασδφγηξκλ ζχψωβνμ", "йцукенгшщзхъ фывапролджэ ячсмитьбю"
DIAERESIS = "\u0308"
# Two Greek vowels that would be read as one, were it not for the accent on the first.
PARTED_VOWELS = re.compile(r"([αεου]\u0301ι|[αεηο]\u0301υ)(?!\u0308)", re.IGNORECASE)


@dataclass(frozen=True)
class Language:
    """A language's letters.

    An accented letter with a key of its own counts as a letter, and other accents are not typed.
    """

    tag: str = ""
    name: str = ""
    keys: str = ""  # three rows
    capitals: Pairs = ()  # a letter and its capital, where Unicode's usual one is wrong
    finals: Pairs = ()  # a letter and its form at the end of a word
    ligatures: Pairs = ()  # one, and the letters that it is typed as
    right_to_left: bool = False
    bare_capitals: bool = False  # a word in capitals has no accents

    def __bool__(self) -> bool:
        return bool(self.tag)

    def is_word(self, text: str) -> bool:
        """Whether a text in its stored form is made of letters."""
        return text.isalpha()

    def fold(self, text: str) -> str:
        """The stored form of typed text: in French, "École" is "ecole"."""
        if text.isascii() and text.islower():  # as most are, in a long history or list
            return text
        text = self.lower(text)
        if not self or text.isascii():
            return text
        return text.translate({ord(letter): _as_typed(letter, self.keys) for letter in set(text)})

    def lower(self, text: str) -> str:
        """The text in lower case. Accents stay, and final forms and ligatures are replaced."""
        text = unicodedata.normalize("NFC", text)
        for letter, other in self.capitals:
            text = text.replace(other, letter)
        text = fold(text)
        for letter, other in self.finals:
            text = text.replace(other, letter)
        for ligature, letters in self.ligatures:
            text = text.replace(ligature, letters)
        return text

    def upper(self, text: str) -> str:
        for letter, capital in self.capitals:
            text = text.replace(letter, capital)
        return display(_without_stress(text) if self.bare_capitals else text)

    def ended(self, word: str) -> str:
        """The word with its last letter in the final form, as in Greek and Hebrew."""
        return word[:-1] + next(
            (final for letter, final in self.finals if letter == word[-1:]), word[-1:]
        )


class Symbols(Language):
    """For games such as Nerdle: every printable character but a space is a letter, as written."""

    def is_word(self, text: str) -> bool:
        return bool(text) and text.isprintable() and " " not in text

    def fold(self, text: str) -> str:
        return self.lower(text)

    def lower(self, text: str) -> str:
        return unicodedata.normalize("NFC", text)

    def upper(self, text: str) -> str:
        return text


@cache
def _as_typed(letter: str, keys: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    return letter if letter in keys else "".join(p for p in parts if not unicodedata.combining(p))


def _without_stress(text: str) -> str:
    """Remove Greek stress marks.

    One that kept two vowels apart becomes a diaeresis: "τσάι" is "τσαϊ".
    """
    parts = PARTED_VOWELS.sub(rf"\1{DIAERESIS}", unicodedata.normalize("NFD", text))
    kept = (part for part in parts if part == DIAERESIS or not unicodedata.combining(part))
    return unicodedata.normalize("NFC", "".join(kept))


NO_LANGUAGE = Language()  # every letter is itself, in any alphabet
SYMBOLS = Symbols("symbols", "Symbols")
LANGUAGES = {
    language.tag: language
    for language in (
        Language("de", "German", "qwertzuiopü asdfghjklöä yxcvbnmß"),
        Language("el", "Greek", GREEK_KEYS, finals=(("σ", "ς"),), bare_capitals=True),
        Language("es", "Spanish", "qwertyuiop asdfghjklñ zxcvbnm"),
        Language("fr", "French", KEYBOARDS["azerty"], ligatures=(("œ", "oe"), ("æ", "ae"))),
        Language(
            "he",
            "Hebrew",
            "קראטופ שדגכעיחל זסבהנמצת",
            finals=tuple(zip("כמנפצ", "ךםןףץ", strict=True)),
            right_to_left=True,
        ),
        Language("no", "Norwegian", "qwertyuiopå asdfghjkløæ zxcvbnm"),
        Language("pt", "Portuguese", KEYBOARDS["qwerty"]),
        Language(
            "tr", "Turkish", "ertyuıopğü asdfghjklşi zcvbnmöç", capitals=(("i", "İ"), ("ı", "I"))
        ),
    )
}
_BY_NAME = {
    **{language.name.lower(): language for language in LANGUAGES.values()},
    **dict.fromkeys(("nb", "nn"), LANGUAGES["no"]),
    **dict.fromkeys(("en", "english"), NO_LANGUAGE),
    **LANGUAGES,
}


def language_of(tag: object) -> Language:
    """The language for a tag such as "pt" or "pt-BR", or for its English name."""
    if (
        found := _BY_NAME.get(str(tag).strip().lower().replace("_", "-").partition("-")[0])
    ) is None:
        raise WordleError(f"No language is called {tag!r}. The tags are en, {', '.join(LANGUAGES)}")
    return found
