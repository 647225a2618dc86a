"""Play the real program on a pty and write the manual's pictures: python -m scripts.screenshots"""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from random import Random

from benchmarks.coach import WORDS, simulated
from scripts.picture import picture
from tests.terminal import WORDLE, Program

IMAGES = Path(__file__).parent.parent / "docs" / "images"


@contextmanager
def home_with(games: int) -> Iterator[str]:
    """A record with so many games of a simulated player."""
    with tempfile.TemporaryDirectory() as home:
        if games:
            rng, notes = Random(1), Path(home) / "notes.txt"
            days = (date(2026, 1, 1) + timedelta(at) for at in range(games))
            notes.write_text(
                "".join(f"{day} {simulated(rng.choice(WORDS.answers), rng)}\n" for day in days)
            )
            command = [WORDLE, "coach", "--games", notes, "--save", "--json"]
            subprocess.run(
                command, env=os.environ | {"WORDLE_TUI_HOME": home}, capture_output=True, check=True
            )
        yield home


def shoot(name: str, arguments: str, *steps: tuple[str, str], games: int = 0) -> None:
    """Each step is keys to press, and text to wait for."""
    with (
        home_with(games) as home,
        Program([WORDLE, *arguments.split()], WORDLE_TUI_HOME=home, COLORTERM="truecolor") as game,
    ):
        game.expect("tui")
        for keys, wanted in steps:
            game.send(keys)
            game.expect(wanted, seconds=120)
        game.pause(1)
        while game.shows("proving"):
            game.pause(1)
        picture(game.screen).save(IMAGES / f"{name}.png", optimize=True)


def main() -> None:
    hints = ("audio\r", "AUDIO"), ("least\r", "LEAST"), ("\x1b[Bshame", "proven")
    shoot("play", "--answer shake --hints", *hints)
    rounds = ("+++", "round 10"), ("---", "round 12"), ("", "The word was")
    shoot("race", "race --seed 1", *rounds, (" ", "paused"))
    game = "slate\rpatch\rmatch\rwatch\r"
    shoot("review", "--answer watch", (game, "Solved in"), ("7", "The lesson"))
    shoot("handicap", "", ("#", "give or take"), games=120)


if __name__ == "__main__":
    main()
