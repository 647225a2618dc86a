"""Rebuild words/likely-answers.txt from the wheel of 32word 0.2.1: likely_list.py WHEEL"""

import sys
import zipfile
from pathlib import Path

with zipfile.ZipFile(sys.argv[1]) as wheel:
    words = wheel.read("word32/data/targets.txt").decode().lower().split()
target = Path(__file__).parents[1] / "words" / "likely-answers.txt"
target.write_text("".join(f"{word}\n" for word in sorted(words)))
