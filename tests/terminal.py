"""A program on a real pty, read through a terminal emulator. Benchmarks and scripts use it too."""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

WORDLE = str(Path(sys.executable).parent / "wordle-tui")
# Seconds. Only a test that fails waits so long, however busy the machine is.
PATIENCE = 120
# Keyboard protocol switches and mode queries, which pyte would print.
UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>][0-9]*u|\x1b\[\?[0-9]+\$p")


class Emulator:
    def __init__(self, width=80, height=24):
        self.screen = pyte.Screen(width, height)
        self.raw = b""
        self._text = self._letters = ""
        self._stream = pyte.ByteStream(self.screen)

    def feed(self, data, emulate=True):
        self.raw += data
        if emulate:
            self._stream.feed(UNKNOWN_TO_PYTE.sub(b"", data))

    @property
    def text(self):
        """Read anew only after a change, since a waiting test asks many times a second."""
        if self.screen.dirty:
            self.screen.dirty.clear()
            rows = [self.screen.buffer[y] for y in range(self.screen.lines)]
            columns = range(self.screen.columns)
            self._text = "\n".join("".join([row[x].data for x in columns]) for row in rows)
            self._letters = re.sub(r"[ │║\[\]()-]", "", self._text)
        return self._text

    def shows(self, wanted):
        """Whether the text is on the screen; or, for a word on tiles, its letters in a row."""
        return wanted in self.text or wanted in self._letters


class Program(Emulator):
    def __init__(self, command, size=(80, 24), cwd=None, **environment):
        super().__init__(*size)
        self.fd, child_end = os.openpty()
        self._set_size(*size)
        unset = ("NO_COLOR", "COLORTERM", "COLUMNS", "LINES")
        inherited = {name: value for name, value in os.environ.items() if name not in unset}
        self.began = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=child_end,
            stdout=child_end,
            stderr=child_end,
            cwd=cwd,
            env=inherited | {"TERM": "xterm-256color"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(child_end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.finish(30)
        finally:
            self.process.kill()
            os.close(self.fd)

    def send(self, keys):
        os.write(self.fd, keys.encode() if isinstance(keys, str) else keys)

    def resize(self, width, height):
        self.screen.resize(height, width)
        self._set_size(width, height)

    def read(self, seconds, emulate=True):
        """Take one burst of output, if any comes in time."""
        if select.select([self.fd], [], [], seconds)[0]:
            with suppress(OSError):  # the program has ended
                self.feed(os.read(self.fd, 1 << 16), emulate)

    def pause(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.read(0.02)

    def expect(self, wanted, seconds=PATIENCE):
        end = time.monotonic() + seconds
        while not self.shows(wanted):
            assert time.monotonic() < end, f"{wanted!r} never appeared in:\n{self.text}"
            self.read(0.05)

    def until(self, condition):
        end = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < end, f"it never came to be:\n{self.text}"
            self.read(0.05)

    def finish(self, seconds=PATIENCE):
        end = time.monotonic() + seconds
        while self.process.poll() is None:
            assert time.monotonic() < end, f"still running:\n{self.text}"
            self.read(0.005)
        self.read(0)
        return self.process.returncode

    def _set_size(self, width, height):
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
