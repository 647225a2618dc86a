"""How long Ctrl+Q takes after a storm of random keys, pastes and resizes, on a pty."""

import tempfile
import time
from random import Random

from benchmarks.measure import report
from tests.terminal import PATIENCE, WORDLE, Program

EVENTS, SECONDS, RUNS = 500, 9, 4
KEYS = [
    *"0123456789+*#/? abcdegy",
    *["\r", "\x1b", "\t", "\x7f"] * 2,
    *(f"\x1b[{c}" for c in "ABCD"),
]


def storm(seed: int) -> float | None:
    """None if the keys happened to choose Quit."""
    rng = Random(seed)
    with tempfile.TemporaryDirectory() as home, Program([WORDLE], WORDLE_TUI_HOME=home) as program:
        program.expect("Menu")
        for _ in range(EVENTS):
            if (dice := rng.random()) < 0.15:
                program.resize(rng.randint(20, 200), rng.randint(8, 60))
            else:
                program.send("\x1b[200~crane\n\x1b[201~" if dice < 0.25 else rng.choice(KEYS))
            until = time.perf_counter() + SECONDS / EVENTS
            while time.perf_counter() < until:
                program.read(0.002, emulate=False)
        if program.process.poll() is not None:
            return None
        began = time.perf_counter()
        program.send("\x11")
        while program.process.poll() is None:
            assert time.perf_counter() < began + PATIENCE, "Ctrl+Q did not end the game"
            program.read(0.005, emulate=False)
        assert program.process.returncode == 0, program.raw[-300:]
        return time.perf_counter() - began


def main() -> None:
    times = [seconds for seconds in map(storm, range(RUNS)) if seconds]
    report(f"Ctrl+Q after {EVENTS} events, slowest of {len(times)}", max(times), "s")


if __name__ == "__main__":
    main()
