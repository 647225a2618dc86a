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
        while game.shows("Proving"):
            game.pause(1)
        picture(game.screen).save(IMAGES / f"{name}.png", optimize=True)


def main() -> None:
    shoot(
        "play",
        "--answer shake --hints",
        ("audio\r", "AUDIO"),
        ("least\r", "LEAST"),
        ("shame", "proven"),
    )
    shoot("race", "race --seed 4", ("+++", "round 12"), ("---", "The word was"), (" ", "paused"))
    game = "audio\rleast\rshame\rshake\r"
    shoot("review", "--answer shake", (game, "Solved in"), ("7", "Proving"), ("\x1b[B", "Turn 2"))


if __name__ == "__main__":
    main()
