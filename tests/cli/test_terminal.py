"""The installed command, on a real pty."""

import base64
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import psutil
import pytest

from tests.store.test_games import locked
from tests.terminal import WORDLE, Program
from wordle_tui.store.games import Store

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.usefixtures("compiled")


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


def test_the_first_frame_does_not_wait_for_numpy():
    with Program([WORDLE], PYTHONPROFILEIMPORTTIME="1") as game:
        game.expect("Hints")
        assert b" textual.app" in game.raw
        assert b"numpy" not in game.raw


def test_quitting_does_not_wait_for_a_search():
    with Program([WORDLE, "--words", "full", "--hints"]) as game:
        game.expect("words fit")
        game.send("\x1b[B")
        game.expect("searching")
        game.send("\x11")
        assert game.finish() == 0  # the search would go on for 30


def test_a_crash_shows_neither_traceback_nor_answer(home):
    code = """
from wordle_tui.cli import main
from wordle_tui.session.play import Play
Play.toggle_hints = lambda self: 1 / 0
main()"""
    with Program([sys.executable, "-c", code, "--answer", "shake"]) as game:
        game.expect("Hints")
        game.send("1")
        assert game.finish() == 1
        assert b"Sorry" in game.raw
        assert b"shake" not in game.raw.lower()
        assert "ZeroDivisionError" in (home / "cache/crash.txt").read_text()


@pytest.mark.parametrize("ctrl_c", ["\x1b[1089;5u", "\x1b[200~never ended\x03"])
def test_odd_input_neither_types_nor_ends_the_game(ctrl_c):
    with Program([WORDLE, "--answer", "shake"]) as game:
        game.expect("QWERTYUIOP")
        game.send("\x1b[99999999u\x1b[57358;65;65u\x1b[?62;22cshake\r")
        game.expect("Solved in 1")
        game.send(ctrl_c)
        assert game.finish() == 0


def test_a_fault_in_reading_keys_is_a_crash():
    code = """
from wordle_tui.cli import main
from wordle_tui.terminal.reading import Reader
Reader.feed = lambda *_: 1 / 0
main()"""
    with Program([sys.executable, "-c", code]) as game:
        game.expect("Hints")
        game.send("a")
        assert game.finish() == 1
        assert b"Sorry" in game.raw


def test_the_game_ends_with_its_terminal_even_without_sighup():
    ours, theirs = os.openpty()
    ends = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([WORDLE, "--hints"], start_new_session=True, **ends) as game:
        os.close(theirs)
        seen = b""
        while b"Hints" not in seen:
            seen += os.read(ours, 1 << 16)
        os.close(ours)
        try:
            assert game.wait(30) == 0
        finally:
            game.kill()


@pytest.mark.parametrize("how", ["key", signal.SIGTSTP, signal.SIGSTOP])
def test_the_game_comes_back_from_the_background(how):
    with Program(["bash", "--norc", "-i"], PS1="ready$ ") as shell:
        # With a key the whole job must stop, even if the game is not its first process.
        shell.send(f"sh -c '{WORDLE}; true'\r" if how == "key" else f"{WORDLE}\r")
        shell.expect("QWERTYUIOP")
        shell.send("fje")
        shell.expect("FJE")
        jobs = psutil.Process(shell.process.pid).children(recursive=True)
        game = next(job for job in jobs if WORDLE in job.cmdline())
        shell.send("\x1a") if how == "key" else game.send_signal(how)
        shell.expect("Stopped")
        shell.screen.reset()
        shell.send("fg\r")
        shell.expect("QWERTYUIOP")
        shell.send("ld\r")
        shell.expect("FJELD")
        shell.send("\x03")
        psutil.wait_procs([game], timeout=30)
        shell.send("exit 7\r")
        assert shell.finish() == 7


STOPPED_WHILE_WRITING = """
import queue, signal
from wordle_tui.cli import main

def put(self, item, put=queue.Queue._put):  # called with the lock of Textual's output held
    put(self, item)
    if "Not in word list" in str(item):
        queue.Queue._put = put
        signal.raise_signal(signal.{})

queue.Queue._put = put
main()
"""


@pytest.mark.parametrize("name", ["SIGTSTP", "SIGSTOP"])
def test_a_stop_in_the_middle_of_a_write_does_not_freeze_the_game(name):
    with Program([sys.executable, "-c", STOPPED_WHILE_WRITING.format(name)]) as game:
        game.expect("QWERTYUIOP")
        game.send("zzzzz\r")
        process, end = psutil.Process(game.process.pid), time.monotonic() + 30
        while process.status() != psutil.STATUS_STOPPED:
            assert time.monotonic() < end
            game.read(0.05)
        game.pause(0.1)
        game.screen.reset()
        process.resume()
        game.expect("QWERTYUIOP")
        game.send("\x15fjeld")
        game.expect("FJELD")


def test_what_was_sent_bit_by_bit_equals_a_full_repaint():
    with Program([WORDLE, "--answer", "shake", "--hints"], COLORTERM="truecolor") as game:
        game.expect("words fit")
        game.send("\x1b[B")
        game.expect("proven")
        for keys, wanted in [
            ("zzzzz\r", "Not in word list"),
            ("\x15tarse\r", "TARSE"),
            ("6", "Esc Back"),
            ("\x1b", "proven"),
            ("cram\x7fne", "CRANE leaves"),
        ]:
            game.send(keys)
            game.expect(wanted)

        def cells():
            game.pause(1)
            rows = [game.screen.buffer[y] for y in range(24)]
            return [
                [row[x] if row[x].data != " " else row[x].bg for x in range(80)] for row in rows
            ]

        piecemeal = cells()
        game.screen.reset()
        game.process.send_signal(signal.SIGCONT)  # which paints everything anew
        game.expect("CRANE leaves")
        assert cells() == piecemeal


def test_a_lock_holds_up_no_key_and_loses_no_game(home):
    with Program([WORDLE, "--answer", "shake"]) as game:
        game.expect("QWERTYUIOP")
        with locked(home / "games.sqlite3"):
            game.send("crane\rsha")
            game.expect("SHA")
            game.expect("Cannot save")
        game.expect("Set word")
        while game.shows("Cannot save"):
            game.read(0.05)
        with locked(home / "games.sqlite3"):
            game.send("ke\r")
            game.expect("Solved in 2")
            game.send("\x03")
            while b"\x1b[?1049l" not in game.raw:
                game.read(0.05)
            game.pause(0.5)
            game.send("\x03")  # impatiently, while it makes its last attempt
            assert game.finish() == 0
        assert b"Could not save 1 game" in game.raw
    assert Store(home / "games.sqlite3").records()[0].game.guesses == ("crane",)


def test_tables_fit_the_terminal():
    with Program([WORDLE, "bench", "-s", "frequency", "--games", "9"], size=(50, 60)) as bench:
        assert bench.finish() == 0
    assert max(len(line) for line in bench.raw.decode().splitlines() if "──" in line) <= 50
    assert bench.shows("per win")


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
        game.expect("words fit")
        game.send("\x1b[B")
        game.expect("proven")
