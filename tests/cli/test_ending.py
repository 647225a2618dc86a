"""The process ends cleanly, whatever the AI's threads are doing."""

import gzip
import subprocess
import sys

import pytest

from tests.terminal import WORDLE, Program

pytestmark = pytest.mark.usefixtures("compiled")

DOWN = "\x1b[B"
# `np.unique` takes the GIL back inside C++ code.
BUSY = """
import atexit, pathlib, time
import numpy as np
from wordle_tui import Strategy

atexit.register(pathlib.Path("tidied").touch)
atexit.register(time.sleep, 0.2)  # for the thread to get deep into a call

class Busy(Strategy):
    def choose(self, position):
        self.log = open("log", "w")
        self.log.write("asked")
        np.unique([0])  # the first call imports more of NumPy
        numbers = np.arange(1_000_000)
        pathlib.Path("thinking").touch()
        while True:
            np.unique(numbers)
"""
# Python lingers at its end until the thread asks for the GIL. The key 1 is made to crash.
SLOW_TO_END = """
import sys, time
from wordle_tui.cli import main
from wordle_tui.session.play import Play

class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(5)

sys.slow = Slow()
Play.start_auto = lambda self: 1 / 0
main()
"""


@pytest.mark.parametrize(
    ("options", "ask", "leave", "status"),
    [
        pytest.param([], DOWN, "\x11", 0, id="quit"),
        pytest.param([], DOWN, "2", 1, id="crash"),
        pytest.param(["--plain"], "/hint best\n", "\x03", 0, id="plain"),
    ],
)
def test_a_strategy_in_native_code_does_not_abort_the_exit(tmp_path, options, ask, leave, status):
    (tmp_path / "busy.py").write_text(BUSY)
    command = [sys.executable, "-c", SLOW_TO_END, "--practice", "--hints", "-s", "busy:Busy"]
    with Program([*command, *options], cwd=tmp_path) as game:
        game.expect("words fit")
        game.send(ask)
        game.until((tmp_path / "thinking").exists)
        game.send(leave)
        assert game.finish() == status
        assert b"terminate called" not in game.raw
    assert (tmp_path / "tidied").exists()
    assert (tmp_path / "log").read_text() == "asked"


LOGGING = """
import gzip
from wordle_tui import Strategy

class Logging(Strategy):
    def choose(self, position):
        self.log = gzip.open("log", "wt")  # which is whole only once it is closed
        self.log.write("asked")
        return position.candidates[0]
"""


def test_an_idle_ai_lets_python_shut_down_as_usual(tmp_path):
    (tmp_path / "logs.py").write_text(LOGGING)
    command = [WORDLE, "--practice", "--plain", "-s", "logs:Logging"]
    subprocess.run(command, input=b"/hint best\n", capture_output=True, cwd=tmp_path, check=True)
    assert gzip.decompress((tmp_path / "log").read_bytes()) == b"asked"


def test_a_key_after_the_quit_is_not_taken():
    with Program([WORDLE]) as game:
        game.expect("How to play")
        game.send("\x036")
        assert game.finish() == 0
