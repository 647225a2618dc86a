"""Rebuild the Spanish, French, German and Portuguese guesses and familiar words in words/.

python -m scripts.language_lists FOLDER, FOLDER being pyspellchecker's spellchecker/resources
"""

import gzip
import json
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

WORDS = Path(__file__).parent.parent / "words"
LABELS = Path(__file__).parent / "labels"
LANGUAGES = {
    "spanish": ("es", "ñ"),
    "french": ("fr", ""),
    "german": ("de", "äöüß"),
    "portuguese": ("pt", ""),
}
COMMONEST = 1500
# The source gives this count to thousands of rare words alike, so it cannot rank them.
FLOOR = 50
# The source lacks most plurals and Spanish verb forms, and a real word should not be refused. So
# the regular ones are legal guesses too, at the price of some that do not exist.
PLURALS = {
    "spanish": [("[aeiouáéó]", "s"), ("[dlnrjy]", "es")],
    "portuguese": [("[aeiouáéêóã]", "s"), ("[rz]", "es")],
}
SPANISH_ENDINGS = {
    "ar": "o as a amos an e es emos en é ó aba abas aban aste aron ado ada ados adas ando"
    " ará aré ad",
    "er": "o es e emos en a as amos an í ió ía ías ían iste ido ida idos idas erá eré ed",
    "ir": "o es e imos en a as amos an í ió ía ías ían iste ido ida idos idas irá iré id",
}


def written(word: str) -> str:
    return unicodedata.normalize("NFC", word.lower()).replace("œ", "oe").replace("æ", "ae")


def plain(word: str, letters: str) -> str:
    return "".join(c if c in letters else unicodedata.normalize("NFD", c)[0] for c in word)


def inflections(name: str, words: Iterable[str]) -> Iterator[str]:
    for word in words:
        yield from (word + end for last, end in PLURALS.get(name, ()) if re.match(last, word[-1]))
        if name == "spanish" and len(word) > 3:
            yield from (word[:-2] + end for end in SPANISH_ENDINGS.get(word[-2:], "").split())


def qualifying(source: dict[str, int], letters: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for word, count in source.items():
        if re.fullmatch(f"[a-z{letters}]{{5}}", plain(written(word), letters)):
            counts[written(word)] += count
    return counts


def read(path: Path, letters: str) -> dict[str, str]:
    return {plain(word, letters): word for word in path.read_text("utf-8").split()}


def write(path: Path, words: dict[str, str]) -> None:
    path.write_text("".join(f"{words[key]}\n" for key in sorted(words)), "utf-8", newline="\n")


def rebuild(name: str, path: Path, letters: str) -> None:
    source = json.loads(gzip.decompress(path.read_bytes()))
    counts = qualifying(source, letters)
    answers = read(WORDS / f"{name}-answers.txt", letters)
    if missing := [word for word in answers.values() if word not in counts]:
        sys.exit(f"{name}: answers that are not in the source: {' '.join(missing)}")
    rude = read(WORDS / f"{name}-rude.txt", letters)
    unfamiliar = read(LABELS / f"{name}-unfamiliar.txt", letters)

    ranked: dict[str, str] = {}
    # A tie goes to the spelling without an accent: the other is often a stem, like "abafá".
    for word in sorted(counts, key=lambda word: (-counts[word], word)):
        ranked.setdefault(plain(word, letters), word)
    regular = qualifying(dict.fromkeys(inflections(name, source), 0), letters)
    more = {plain(word, letters): word for word in sorted(regular, reverse=True)}
    if (missing_words := LABELS / f"{name}-missing.txt").exists():
        more |= read(missing_words, letters)
    write(WORDS / f"{name}-guesses.txt", more | ranked | answers)

    common = [key for key, word in ranked.items() if key not in answers and counts[word] > FLOOR]
    familiar = set(common[:COMMONEST]) - rude.keys() - unfamiliar.keys()
    write(WORDS / f"{name}-familiar.txt", {key: ranked[key] for key in familiar})


def main(folder: Path) -> None:
    for name, (code, letters) in LANGUAGES.items():
        rebuild(name, folder / f"{code}.json.gz", letters)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
