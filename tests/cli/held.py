"""A strategy that stands still halfway through a sweep, so that a test need not race it."""

import os
import time

from wordle_tui import Strategy
from wordle_tui.system import data_folder

LONGEST_HOLD = 240  # seconds, in case the test itself is killed


class Held(Strategy):
    """After an opener from M on, it waits for as long as there is a folder named "hold"."""

    deterministic = True

    def choose(self, position):
        hold, end = data_folder() / "hold", time.monotonic() + LONGEST_HOLD
        if position.clues and position.clues[0].guess >= "m" and hold.exists():
            (hold / str(os.getpid())).touch()
            while hold.exists() and time.monotonic() < end:
                time.sleep(0.05)
        return position.candidates[0]
