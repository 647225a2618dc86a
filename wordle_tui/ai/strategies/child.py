"""Another program, asked for one line at a time. It cannot block us, fill memory or outlive us."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Condition, Thread
from typing import IO

from wordle_tui.environment import users_environment

ANSWER_SECONDS = 60
PARTING_SECONDS = 1  # to stop by itself, once its input has ended
GLANCE_SECONDS = 0.1
BYTES_KEPT = 2000  # of each stream
# The keeper's input ends when we do, even by a signal that lets no code of ours run.
KEEPER = 'read line; kill -s KILL -- "-$0"'
# It becomes the program after one line, which comes only once the keeper is there.
GATE = 'read line && exec "$@"'


class Misbehaviour(Exception):
    """The message says what the program did, such as "ended with status 1"."""


class _Tail:
    """The end of what a stream has given, read on a thread of its own."""

    def __init__(self, stream: IO[bytes] | None) -> None:
        assert stream
        self.kept, self.has_ended, self._changed = b"", False, Condition()
        Thread(target=self._read, args=[stream], daemon=True).start()

    @property
    def is_full(self) -> bool:
        return len(self.kept) == BYTES_KEPT

    @property
    def has_line(self) -> bool:
        return b"\n" in self.kept.lstrip()

    def wait_for_line(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.has_line or self.is_full or self.has_ended, seconds)

    def wait_for_end(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.has_ended, seconds)

    def take(self) -> str:
        with self._changed:
            taken, self.kept = self.kept, b""
        return taken.decode(errors="replace").strip()

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while not self.has_ended:
                chunk = os.read(stream.fileno(), 1 << 16)
                with self._changed:
                    self.kept, self.has_ended = (self.kept + chunk)[-BYTES_KEPT:], not chunk
                    self._changed.notify_all()


class Child:
    def __init__(self, command: Sequence[str]) -> None:
        environment = users_environment()
        if sys.platform != "win32":
            command = ["/bin/sh", "-c", GATE, "sh", *command]
        # In a session of its own it has no terminal, and one signal reaches all that it starts.
        self._process = Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment, start_new_session=True
        )
        self._keeper = _keeper_of(self._process.pid)
        self._output, self._errors = _Tail(self._process.stdout), _Tail(self._process.stderr)
        self._unsent: SimpleQueue[str | None] = SimpleQueue()
        self._is_killed = False
        if self._keeper:
            self._unsent.put("open the gate\n")
        Thread(target=self._write, daemon=True).start()

    def ask(self, lines: Sequence[str]) -> str:
        """Send these lines, and return the one that answers them."""
        if unasked := self._output.take():
            raise Misbehaviour(f"wrote {unasked[:40]!r} unasked")
        self._unsent.put("".join(f"{line}\n" for line in lines))
        self._wait_for_answer()
        answer, *more = self._output.take().splitlines() or [""]
        if more:
            raise Misbehaviour(f"wrote more than one line ({answer[:40]!r} first)")
        return answer

    def stop(self) -> None:
        """End its input, and after a moment whatever is left of it."""
        self._unsent.put(None)
        try:
            self._status()
        finally:
            self.kill()

    def kill(self) -> None:
        if self._is_killed:  # its number may be another's by now
            return
        self._is_killed = True
        self._unsent.put(None)
        if sys.platform == "win32":
            whole_tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
            subprocess.run(whole_tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of zombies
                os.killpg(self._process.pid, signal.SIGKILL)
        self._status()
        if self._keeper:
            self._keeper.kill()
            self._keeper.communicate()

    def last_errors(self) -> str:
        """The end of its standard error, once it has been stopped."""
        self._errors.wait_for_end(PARTING_SECONDS)
        return self._errors.take()

    def _wait_for_answer(self) -> None:
        output, deadline = self._output, time.monotonic() + ANSWER_SECONDS
        while True:
            # Its output outlasts it, if a child of its own holds that open.
            has_ended = output.has_ended or self._process.poll() is not None
            output.wait_for_line(GLANCE_SECONDS)
            if output.is_full:
                raise Misbehaviour("flooded its output")
            if output.has_line:
                return
            if has_ended:
                raise Misbehaviour(_ending(self._status()))
            if time.monotonic() > deadline:
                raise Misbehaviour(f"gave no whole, flushed line in {ANSWER_SECONDS} seconds")

    def _status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(PARTING_SECONDS)
        return self._process.returncode

    def _write(self) -> None:
        """On a thread, since a program that does not read would block the writer."""
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as stream:
            while text := self._unsent.get():
                stream.write(text.encode())
                stream.flush()


def _keeper_of(group: int) -> Popen[bytes] | None:
    if sys.platform == "win32":
        return None
    command = ["/bin/sh", "-c", KEEPER, str(group)]
    return Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)


def _ending(status: int | None) -> str:
    if status is None:
        return "closed its output"
    return f"ended with status {status}" if status >= 0 else f"died of signal {-status}"
