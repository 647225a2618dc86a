"""Play the real program on a pty and write the README's pictures: python -m scripts.screenshots"""

import tempfile
from pathlib import Path

from scripts.picture import picture
from tests.terminal import WORDLE, Program

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def shoot(name: str, arguments: str, *steps: tuple[str, str]) -> None:
    """Each step is keys to press, and text to wait for."""
    with (
        tempfile.TemporaryDirectory() as home,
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
    shoot("race", "race --seed 4", *rounds, (" ", "paused"))
    game = "slate\rpatch\rmatch\rwatch\r"
    turns = ("7", "Turn 1"), ("\x1b[B\x1b[B", "Turn 3")
    shoot("review", "--answer watch", (game, "Solved in"), *turns)


if __name__ == "__main__":
    main()
