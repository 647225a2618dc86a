"""Make words/spoken.txt from pyspellchecker: python -m scripts.spoken_frequencies en.json.gz"""

import gzip
import json
import math
import sys
from pathlib import Path

from wordle_tui.core.bundled import DEFAULT, bundled

FILE = Path(__file__).parents[1] / "words" / "spoken.txt"
LEAST = 50  # the count of the rarest words, which is left out as saying nothing


def main() -> None:
    counts = json.loads(gzip.decompress(Path(sys.argv[1]).read_bytes()))
    steps = {
        word: round(math.log2(counts.get(word, 1) / LEAST)) for word in bundled(DEFAULT).guesses
    }
    FILE.write_text("".join(f"{word} {step}\n" for word, step in steps.items() if step > 0))


if __name__ == "__main__":
    main()
