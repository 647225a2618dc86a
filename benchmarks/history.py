"""The game with a record of 100,000 games, measured from outside, on a pty."""

import tempfile
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.game import seconds_until
from benchmarks.measure import report
from tests.terminal import WORDLE, Program
from wordle_tui import load_words
from wordle_tui.core.game import Game
from wordle_tui.records.record import Kind, Record
from wordle_tui.store.games_file import GamesFile

GAMES = 100_000
KEYS = {
    "Down": "\x1b[B",
    "Page Down": "\x1b[6~",
    "End": "\x1b[F",
    "Up": "\x1b[A",
    "Page Up": "\x1b[5~",
    "Home": "\x1b[H",
    "Tab": "\t",
    "Tab again": "\t",
}


def fill(path: Path) -> None:
    words, rng, now = load_words(), Random(0), datetime.now().astimezone()
    with closing(GamesFile(path)) as file, file.transaction():
        for number in range(GAMES):
            started, guesses = now - timedelta(hours=GAMES - number), rng.sample(words.answers, 4)
            game = Game(words, guesses[-1], guesses=guesses)
            file.put(Record(str(number), Kind.PRACTICE, game, started.date(), started))


def after(program: Program, keys: str) -> float:
    """From a key to the last byte of what it changes."""
    program.pause(0.2)
    program.send(keys)
    began = last = time.perf_counter()
    while last == began or time.perf_counter() < last + 0.3:
        assert time.perf_counter() < began + 120, f"{keys!r} changed nothing"
        seen = len(program.raw)
        program.read(0.005, emulate=False)
        last = time.perf_counter() if len(program.raw) > seen else last
    return last - began


def until_still(program: Program, seconds: float = 5) -> None:
    seen = -1
    while seen < len(program.raw):
        seen = len(program.raw)
        program.pause(seconds)


def first_frame(home: str) -> float:
    with Program([WORDLE], WORDLE_TUI_HOME=home) as program:
        return seconds_until(program, b"Menu")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        fill(Path(home) / "games.sqlite3")
        with tempfile.TemporaryDirectory() as empty:
            pairs = [(first_frame(home), first_frame(empty)) for _ in range(7)]
        full, none = (median(times) for times in zip(*pairs, strict=True))
        report("first frame", full, "s")
        report("  times that with no games", full / none, "")
        with Program([WORDLE, "--answer", "shake"], WORDLE_TUI_HOME=home) as program:
            program.expect("Menu")
            report("a letter", 1000 * max(after(program, key) for key in "crane"), "ms")
            program.send("\rshake")
            program.pause(2)
            program.send("\r")
            report("the winning Enter", 1000 * seconds_until(program, b"\x1b["), "ms")
            program.pause(15)
            program.send("8")
            report("opening the history", seconds_until(program, b"Practice"), "s")
            until_still(program)  # the last games are graded meanwhile
            rounds = [[after(program, key) for key in KEYS.values()] for _ in range(5)]
            for name, times in zip(KEYS, zip(*rounds, strict=True), strict=True):
                report(f"  {name}, median", 1000 * median(times), "ms")


if __name__ == "__main__":
    main()
