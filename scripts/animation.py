"""Play the real program on a pty and write the README's animation: python -m scripts.animation"""

import re
import time
from copy import deepcopy

import pyte

from scripts.picture import picture
from scripts.screenshots import IMAGES, home_with
from tests.terminal import WORDLE, Program

FRAME_SECONDS = 0.06
GAME = ("slate", "patch", "match", "watch")


class Recording:
    """Keeps each screen that differs from the last, and how long it was shown."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.screens: list[pyte.Screen] = []
        self.seconds: list[float] = []

    def watch(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (began := time.monotonic()) < end:
            self.program.pause(FRAME_SECONDS)
            screen = self.program.screen
            if not self.screens or screen.buffer != self.screens[-1].buffer:
                copy = pyte.Screen(screen.columns, screen.lines)
                copy.buffer.update(deepcopy(dict(screen.buffer)))
                self.screens.append(copy)
                self.seconds.append(0)
            self.seconds[-1] += time.monotonic() - began

    def press(self, keys: str, wanted: str = "", seconds: float = 0.2) -> None:
        """Press keys, wait unrecorded until `wanted` shows, and then record."""
        self.program.send(keys)
        if wanted:
            self.program.expect(wanted, seconds=120)
        self.watch(seconds)

    def guess(self, word: str) -> None:
        for letter in word:
            self.press(letter, seconds=0.13)
        self.press("\r", seconds=1.2)

    def save(self) -> None:
        first, *rest = map(picture, self.screens)
        durations = [round(1000 * each) for each in self.seconds]
        first.save(IMAGES / "demo.gif", append_images=rest, duration=durations, loop=0)


def main() -> None:
    command = [WORDLE, "--answer", GAME[-1], "--seed", "1"]
    with (
        home_with(0) as home,
        Program(command, WORDLE_TUI_HOME=home, COLORTERM="truecolor") as game,
    ):
        recording = Recording(game)
        recording.press("", "How to play", 1)
        for word in GAME:
            recording.guess(word)
        recording.press("", "People would", 3)
        recording.press("7", "The lesson", 6)
        best = re.search(r"(\w{5}) is the way out", " ".join(game.screen.display))
        recording.press("*", "Find a better guess", 2.5)
        recording.guess(best[1].lower())
        recording.press("", "Right!", 3)
        game.send("/")
        recording.press("watch\r", "round 1", 6)
    recording.save()


if __name__ == "__main__":
    main()
