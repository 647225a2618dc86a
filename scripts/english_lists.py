"""Rebuild the English lists in words/ from SCOWL: english_lists.py /usr/share/dict/scowl"""

import re
import sys
from pathlib import Path

WORDS = Path(__file__).parent.parent / "words"
# SCOWL's size levels: the lower, the more common the word.
ANSWER_LEVEL, COMMON_LEVEL, GUESS_LEVEL = 35, 50, 70
PLURAL_PENALTY = 100


def levels(scowl: Path, *dialects: str) -> dict[str, int]:
    files = [path for dialect in dialects for path in scowl.glob(f"{dialect}-words.*")]
    found: dict[str, int] = {}
    for path in sorted(files, key=lambda path: int(path.suffix[1:])):
        for word in re.findall(r"^[a-z]+$", path.read_text("utf-8"), re.MULTILINE):
            found.setdefault(word, int(path.suffix[1:]))
    return {word: level for word, level in found.items() if level <= GUESS_LEVEL}


def is_plain_plural(word: str, known: dict[str, int]) -> bool:
    if not word.endswith("s") or word.endswith("ss"):
        return False
    stems = [word[:-1], word.removesuffix("es"), re.sub("ies$", "y", word)]
    stems += [re.sub("ves$", "f", word), re.sub("ves$", "fe", word)]
    return any(stem != word and stem in known for stem in stems)


def write(name: str, lines: list[str]) -> None:
    (WORDS / f"{name}.txt").write_text("".join(f"{line}\n" for line in sorted(lines)))


def main(scowl: Path) -> None:
    american = levels(scowl, "english", "american")
    known = levels(scowl, "english", "american", "british")
    rank = {w: level + PLURAL_PENALTY * is_plain_plural(w, known) for w, level in american.items()}
    for length in (4, 6, 7, 8):
        answers = [word for word in rank if len(word) == length and rank[word] <= ANSWER_LEVEL]
        write(f"english{length}-answers", answers)
        write(f"english{length}-guesses", [word for word in known if len(word) == length])
    common = [word for word in rank if 4 <= len(word) <= 8 and american[word] <= COMMON_LEVEL]
    write("commonness", [f"{word} {rank[word]}" for word in common])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
