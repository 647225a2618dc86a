import re
import subprocess
import sys

import pytest

from tests.helpers import MODERN
from tests.terminal import WORDLE, Program
from wordle_tui.core.challenge import code_of
from wordle_tui.core.game import Game

pytestmark = pytest.mark.usefixtures("compiled")
# A proof that is too hard would use up all the time that it is given.
IMPATIENT = """
from wordle_tui.cli import main
from wordle_tui.plain import commands
commands.PROOF_SECONDS = 0.1
main()"""


def plain(lines, *options, command=(sys.executable, "-c", IMPATIENT)):
    data = lines if isinstance(lines, bytes) else lines.encode()
    run = subprocess.run(
        [*command, "--plain", *options], input=data, capture_output=True, timeout=120
    )
    said = run.stdout.decode()
    assert (run.returncode, run.stderr, said.endswith("Goodbye.\n")) == (0, b"", True)
    assert not re.search("[\x00-\x09\x0b-\x1f\u2500-\u259f]", said)
    return said


def test_a_game_from_first_guess_to_review():
    said = plain(
        "Stare\r\nzzzzz\nshare\n/letters\n/board\nshake\nshare\n/review\nstats",
        *("--answer", "shake"),
        command=[WORDLE],
    )
    for sentence in (
        "STARE: S correct, T absent, A correct, R absent, E correct.\nGuess 2 of 6:",
        "Guess 2 of 6:\nNot in word list.",
        "Correct: S 1st, H 2nd, A 3rd, E 5th. Absent: R, T.",
        "2. SHARE: S correct, H correct,",
        "Wordle TUI practice 3/6\n",
        "In all, skill",
        "With AI help or a set answer: played 1, won 1 (100%).",
    ):
        assert sentence in said


def test_help_on_the_daily_needs_a_yes_and_the_game_is_the_screens_own():
    assert "fit" not in plain("/hint\nfuzzy\n/auto\nno\n")
    with Program([WORDLE]) as game:
        game.expect("FUZZY")
        assert not game.shows("with hints")
    assert "Try " in plain("/hint best\nyes\n")


@pytest.mark.parametrize(
    ("choices", "wanted"),
    [
        ("adversary", "shortest win takes 4"),
        ("4 boards", "Board 4: All correct"),
        ("strict french", "This game was left to the AI"),
    ],
)
def test_every_mode(choices, wanted):
    assert wanted in plain(f"/new {choices}\n/hint\n/auto\n/review\n")


def test_bad_lines_cost_nothing():
    said = plain(
        b"\xff\xfe\n\x1b[31m\n" + b"a" * 10**5 + b"\n/new soon\n/set theme x\n/nonsense\ncrane"
    )
    assert said.count("Guess 1 of 6") == 7


def test_it_is_offered_to_a_pipe_and_needs_no_textual():
    assert b"--plain" in subprocess.run([WORDLE], input=b"", capture_output=True).stderr
    imports = subprocess.run(
        [sys.executable, "-Ximporttime", WORDLE, "--plain"], input=b"", capture_output=True
    )
    assert b"textual" not in imports.stderr


def test_a_dumb_terminal():
    with Program([WORDLE], TERM="dumb") as game:
        game.expect("Guess 1 of 6:")
        game.send("fuzzy\r\x04")
        assert (game.finish(), b"\x1b" in game.raw, b"FUZZY: F" in game.raw) == (0, False, True)


def test_the_handicap_and_a_round_of_drills():
    game = "/challenge {}\nslate\npatch\nmatch\nwatch\n/coach\n".format(
        code_of(Game(MODERN, "watch"))
    )
    said = plain(game + "/drill 1\n/next\n/nudge\nfuzzy\n/show\n/play\n/next\n/stop\n/stats\n")
    for sentence in (
        "Your mean of 4.00 guesses is par 3.4",
        "1. Traps: ",
        "1 of 10: Your mistake.",
        "Guess first, or type /show.",
        "The best guess is a probe: it cannot win.",
        "That costs ",
        "2 of 10: ",
        "The round is over.",
        "Challenge: played 1, won 1",
    ):
        assert sentence in said
    command = [WORDLE, "drill", "last", "--plain", "--count", "1"]
    said = subprocess.run(command, input="/show\n\n", capture_output=True, text=True).stdout
    assert "0 of 1 right at the first try." in said


def test_giving_up_guessing_on_blanks_and_the_solver():
    said = plain(
        "/set greens on\nslate\n_l___\n/giveup\nno\nshame\nshade\n/letters\n\n/share words\n/help\n"
        "/solve crane=BBGBG,BBBGB\n/new\n/giveup yes\nnzh-mmg-t99\nfuzzy\n/giveup\ny\n",
        *("--answer", "shake", "--max-guesses", "2"),
    )
    before, after = said.split("The word was SHAKE.", 1)
    assert "Correct: S 1st, A 3rd, E 5th.\nGuess 2" in before
    assert "blank, L, blank, blank, blank.\nIgnores a clue: there is no L." in before
    assert "Give up?\nYes or no:" in before and "Guess 4, or Enter:" in before
    assert "Row 2: 1st, 2nd, 3rd and 5th correct." in after and "/ranks" not in after
    assert "Board 1 has 43 words, board 2 has 58 words." in after
    assert after.count("The word was") == 2 and "1. FUZZY. Skill" in after


@pytest.mark.parametrize("start", ["\ufeff", "\ufeff ", " \ufeff"])
def test_a_byte_order_mark_is_no_part_of_the_first_guess(start):
    assert "SHAKE: All correct." in plain(f"{start}shake\n", "--answer", "shake")


def test_a_resumed_game_says_that_it_keeps_its_rules():
    plain("crane\nfuzzy", "--answer", "shake")
    assert "next game" in plain("", "--answer", "shake", "--strict")
