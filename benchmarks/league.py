"""How long `league` takes on three years of a chat of twenty, with and without past answers.

python -m benchmarks.league
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random

from wordle_tui.core.bundled import DEFAULT, bundled
from wordle_tui.core.matcher import match
from wordle_tui.core.words import real_number

PLAYERS, DAYS = 20, 3 * 365
SQUARES = str.maketrans("GYB", "🟩🟨⬛")


def messages(answers: dict[date, str], rng: Random) -> Iterator[str]:
    """Each player keeps an opener, and follows each share with a line of talk."""
    words = bundled(DEFAULT).answers
    openers = rng.sample(words, PLAYERS)
    for day, answer in answers.items():
        for player, opener in enumerate(openers):
            guesses = dict.fromkeys([opener, *rng.sample(words, rng.randint(1, 4)), answer])
            grid = "\n".join(match(guess, answer).translate(SQUARES) for guess in guesses)
            header = f"{day:%d/%m/%Y}, 08:05 - Player {player}:"
            yield f"{header} Wordle {real_number(day):,} {len(guesses)}/6\n\n{grid}"
            yield f"{header} That was a hard one"


def seconds(home: str, *args: object) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "wordle_tui", *map(str, args)]
    subprocess.run(
        command, env=os.environ | {"WORDLE_TUI_HOME": home}, check=True, capture_output=True
    )
    return time.perf_counter() - began


def main() -> None:
    rng = Random(0)
    days = [date(2023, 1, 1) + timedelta(at) for at in range(DAYS)]
    answers = dict(zip(days, rng.sample(bundled(DEFAULT).answers, DAYS), strict=True))
    with tempfile.TemporaryDirectory() as home:
        chat, past = Path(home, "chat.txt"), Path(home, "past.txt")
        chat.write_text("\n".join(messages(answers, rng)), "utf-8")
        past.write_text("\n".join(f"{day} {word}" for day, word in answers.items()))
        print(f"without past answers: {seconds(home, 'league', chat):.2f} s")
        seconds(home, "past", past)
        print(f"with past answers: {seconds(home, 'league', chat):.2f} s")


if __name__ == "__main__":
    main()
