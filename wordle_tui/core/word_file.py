"""Reading a user's own word list."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from wordle_tui.core.errors import WordleError
from wordle_tui.core.files import read_text
from wordle_tui.core.letters import counted, fold
from wordle_tui.core.words import LONGEST, SHORTEST

# A word, perhaps quoted, then perhaps number columns, as spreadsheets and corpora write them.
ENTRY = re.compile(r'"?([^\s,;"]+)"?(?:[\s,;][\s\d,;."%]*)?')


@dataclass(frozen=True)
class WordFile:
    words: list[str]
    note: str  # what was skipped; empty if nothing was


def read_word_file(path: Path, length: int) -> WordFile:
    """The words of this length, one to a line. O(size of the file)."""
    lines = [line for line in map(str.strip, fold(read_text(path)).splitlines()) if line]
    if not lines:
        raise WordleError(f"{path} is empty")
    entries = [entry[1] for line in lines if (entry := ENTRY.fullmatch(line))]
    spelled = [entry for entry in entries if entry.isalpha()]
    words = [word for word in spelled if len(word) == length]
    if not words:
        raise WordleError(f"{path} has no {length}-letter words{_advice(spelled)}")
    skipped = []
    if other_lengths := len(spelled) - len(words):
        skipped.append(f"{counted(other_lengths, 'word')} of other lengths")
    if no_words := len(lines) - len(spelled):
        skipped.append(f"{counted(no_words, 'line')} with non-letters")
    return WordFile(words, f"{path.name}: skipped {' and '.join(skipped)}" if skipped else "")


def _advice(words: list[str]) -> str:
    lengths = Counter(len(word) for word in words if SHORTEST <= len(word) <= LONGEST)
    if not lengths:
        return ": it needs one word on each line"
    return f": try --length {lengths.most_common(1)[0][0]}"
