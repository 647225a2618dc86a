"""The installed command, on a real pty."""

import base64
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.terminal import WORDLE, Program

ROOT = Path(__file__).parents[2]


def test_a_whole_game_with_a_kill_on_the_way(tmp_path):
    with Program([WORDLE, "--answer", "brick", "--hard"], cwd=tmp_path) as game:
        game.expect("QWERTYUIOP")
        game.send(b"\xffcrane\r")
        game.expect("CRANE")
        game.send("bri")
        game.expect("BRI")
        game.process.kill()
    with Program([WORDLE, "--answer", "brick"], cwd=tmp_path) as game:
        game.expect("CRANE")
        game.send("stick\r")
        game.expect("2nd letter must be R")
        game.send("\x15brick\r")
        game.expect("Solved in 2")
        game.pause(0.5)
        game.send("\r")
        game.expect("Result copied")
        assert b"\x1b]52;c;" + base64.b64encode(b"Wordle TUI practice 2/6*") in game.raw
        game.send("\x03")
        assert game.finish() == 0
        assert game.raw.rindex(b"\x1b[?1049l") > game.raw.rindex(b"\x1b[?1049h")


@pytest.mark.parametrize(
    "environment",
    [{"COLORTERM": "truecolor"}, {}, {"TERM": "xterm"}, {"TERM": "linux"}, {"NO_COLOR": "1"}],
    ids=str,
)
def test_the_marks_differ_in_every_terminal(environment):
    with Program([WORDLE, "--answer", "shake"], **environment) as game:
        game.expect("QWERTYUIOP")
        game.send("seven\r")
        game.pause(0.5)
        game.expect("SEVEN")
        row = game.screen.buffer[2]
        green, yellow, grey = [x for x in range(40) if row[x].data.isalpha()][:3]
        if "NO_COLOR" in environment:
            assert [row[x - 1].data for x in (green, yellow, grey)] == ["[", "(", "-"]
            assert {cell.bg for cell in row.values()} == {"default"}
        else:
            assert len({row[x].bg for x in (green, yellow, grey, 0)}) == 4
        if environment.get("TERM") == "linux":
            assert game.text.encode("cp437")


def test_the_first_frame_does_not_wait_for_numpy():
    with Program([WORDLE], PYTHONPROFILEIMPORTTIME="1") as game:
        game.expect("Hints")
        assert b" textual.app" in game.raw
        assert b"numpy" not in game.raw


def test_quitting_does_not_wait_for_a_search():
    with Program([WORDLE, "--words", "full", "--hints"]) as game:
        game.expect("searching")
        game.send("\x11")
        assert game.finish(seconds=15) == 0  # the search would go on for 30


def test_a_crash_shows_neither_traceback_nor_answer(home):
    code = """
from wordle_tui.cli import main
from wordle_tui.screens.play import PlayScreen
PlayScreen.action_hints = lambda self: 1 / 0
main(["--answer", "shake"])"""
    with Program([sys.executable, "-c", code]) as game:
        game.expect("Hints")
        game.send("1")
        assert game.finish() == 1
        assert b"Sorry" in game.raw
        assert b"shake" not in game.raw.lower()
        assert "ZeroDivisionError" in (home / "cache/crash.txt").read_text()


def test_a_wheel_holds_all_that_the_game_needs(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    )
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())
    files = [path for path in (source / "wordle_tui").rglob("*") if path.is_file()]
    assert {path.relative_to(source).as_posix() for path in files} <= packed
    assert {f"wordle_tui_words/{path.name}" for path in (ROOT / "words").glob("*.txt")} <= packed
    with Program([sys.executable, "-m", "wordle_tui", "--hints"], cwd=tmp_path / "site") as game:
        game.expect("proven")
