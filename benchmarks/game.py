"""The game's start-up, keys, hints and memory, measured from outside, on a pty."""

import compileall
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

import psutil

import wordle_tui
from benchmarks.measure import peak_megabytes, report
from tests.terminal import WORDLE, Program
from wordle_tui import Position, load_words, match
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.optimal import Optimal
from wordle_tui.store.games import Store

RUNS = 11
BUILD_MATRIX = """
import time
from wordle_tui import load_words
from wordle_tui.ai.model.patterns import ListArrays
words, began = load_words("classic"), time.perf_counter()
ListArrays(words).matrix()
print(time.perf_counter() - began)"""


@contextmanager
def game(*args: str) -> Iterator[Program]:
    with tempfile.TemporaryDirectory() as home:
        with closing(Store(Path(home) / "games.sqlite3")) as store:
            # Otherwise French would start with its one question about the daily.
            store.save_settings(hint_level="best", daily_offered=True)
        with Program([WORDLE, *args], WORDLE_TUI_HOME=home, COLORTERM="truecolor") as program:
            yield program


def seconds_until(program: Program, wanted: bytes) -> float:
    """By the raw bytes, so that the emulator's own time is not counted."""
    began, seen = time.perf_counter(), len(program.raw)
    while wanted not in program.raw[seen:]:
        assert time.perf_counter() < began + 60, program.text
        program.read(0.01, emulate=False)
    return time.perf_counter() - began


def from_launch(wanted: bytes, *args: str) -> float:
    with game(*args) as program:
        seconds_until(program, wanted)
        return time.perf_counter() - program.began


def key_cost(*args: str, keys: int = 400) -> float:
    with game(*args) as program:
        program.pause(2)
        process = psutil.Process(program.process.pid)
        before = sum(process.cpu_times()[:2])
        for key in ("cran\x7f\x7f\x7f\x7f" * keys)[:keys]:
            program.send(key)
            program.pause(0.03)
        return (sum(process.cpu_times()[:2]) - before) / keys


def first_review() -> float:
    with game("--answer", "watch") as program:
        seconds_until(program, b"Menu")
        program.send("slate\rpatch\rmatch\rwatch\r")
        seconds_until(program, b"Review")
        program.send("7")
        return seconds_until(program, b"Your game")


def later_hints() -> list[float]:
    """The AI's time for the hint after each of six common openers, for 40 answers each."""
    start, times = Position.of(Variant(load_words()).in_familiar_words.without_rude_probes), []
    Optimal().advise(start, 6)
    for opener in ("adieu", "audio", "house", "stare", "crane", "raise"):
        for answer in start.candidates[::58]:
            moments = [time.perf_counter()]
            Optimal().advise(
                start.after(opener, match(opener, answer)),
                6,
                lambda _, moments=moments: moments.append(time.perf_counter()),
            )
            times.append(moments[1] - moments[0])
    return times


def bare_textual() -> float:
    """The floor for a first frame on this machine, just now."""
    with Program([sys.executable, "-c", "from textual.app import App; App().run()"]) as program:
        seconds_until(program, b" " * 80)
        return time.perf_counter() - program.began


def main() -> None:
    compileall.compile_dir(Path(wordle_tui.__file__).parent, quiet=1)  # as installing does
    # In turns, so that all meet the same moods of the machine.
    runs = [
        (
            bare_textual(),
            from_launch(b"Menu"),
            from_launch(b"Menu", "--interface", "fr"),
            from_launch(b"proven", "--hints"),
        )
        for _ in range(RUNS)
    ]
    bare, frame, _, hint = map(median, zip(*runs, strict=True))
    _, english, french, _ = map(min, zip(*runs, strict=True))  # they differ by less than the noise
    report("first frame of an empty Textual app", bare, "s")
    report("first frame", frame, "s")
    report("  against the empty app", frame / bare, "x")
    report("  in French, against English, at their quickest", french / english, "x")
    report("first hint", hint, "s")
    report("first review", median(first_review() for _ in range(RUNS)), "s")
    builds = [subprocess.check_output([sys.executable, "-c", BUILD_MATRIX]) for _ in range(RUNS)]
    report("classic matrix", median(map(float, builds)), "s")
    report("CPU for a key", 1000 * key_cost(), "ms")
    report("CPU for a key, with hints on", 1000 * key_cost("--hints"), "ms")
    times = later_hints()
    report("later hints, median", 1000 * median(times), "ms")
    report("later hints, slowest", 1000 * max(times), "ms")
    with game("--hints", "--answer", "shake") as program:
        seconds_until(program, b"proven")
        program.pause(2)
        report("peak memory with hints, on the tree", peak_megabytes(program.process.pid), "MB")
        program.send("audio\r")
        seconds_until(program, b"searching")
        seconds_until(program, b"proven")
        report("peak memory with hints, after a search", peak_megabytes(program.process.pid), "MB")
        shared = psutil.Process(program.process.pid).memory_info().shared
        report("  of which pages of shared libraries", shared / 1e6, "MB")


if __name__ == "__main__":
    main()
