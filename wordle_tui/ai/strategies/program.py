"""A program in any language as a strategy. docs/programs.md has the protocol."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.util import Finalize
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Condition, Thread
from typing import IO

from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.ai.strategies.base import Strategy
from wordle_tui.ai.strategies.names import command_of
from wordle_tui.ai.strategies.plugin import where
from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import printable
from wordle_tui.system import users_environment

ANSWER_SECONDS = 60
PARTING_SECONDS = 1  # to stop by itself, once its input has ended
GLANCE_SECONDS = 0.1
BYTES_KEPT = 2000  # of each stream
# A watchdog kills the program when its input closes, which happens even if we are killed.
WATCHDOG = 'read line; kill -s KILL -- "-$0"'
# This shell waits for a line, sent once the watchdog runs, and then becomes the program.
GATE = 'read line && exec "$@"'
GREETING = "wordle 1"
ERROR_LINES_SHOWN, ERROR_LETTERS_SHOWN = 5, 400


class ProtocolError(Exception):
    """A program broke the protocol. The message says how, such as "ended with status 1"."""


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


class ChildProcess:
    def __init__(self, command: Sequence[str]) -> None:
        environment = users_environment()
        if sys.platform != "win32":
            command = ["/bin/sh", "-c", GATE, "sh", *command]
        # In a session of its own it has no terminal, and one signal reaches all that it starts.
        self._process = Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment, start_new_session=True
        )
        self._watchdog = _watchdog_of(self._process.pid)
        self._output, self._errors = _Tail(self._process.stdout), _Tail(self._process.stderr)
        self._unsent: SimpleQueue[str | None] = SimpleQueue()
        self._is_killed = False
        if self._watchdog:
            self._unsent.put("open the gate\n")
        Thread(target=self._write, daemon=True).start()

    def ask(self, lines: Sequence[str]) -> str:
        """Send these lines, and return the one that answers them."""
        if unasked := self._output.take():
            raise ProtocolError(f"wrote {unasked[:40]!r} unasked")
        self._unsent.put("".join(f"{line}\n" for line in lines))
        self._wait_for_answer()
        answer, *more = self._output.take().splitlines() or [""]
        if more:
            raise ProtocolError(f"wrote more than one line ({answer[:40]!r} first)")
        return answer

    def stop(self) -> None:
        """Close the program's input, and kill it if it does not end soon."""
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
        if self._watchdog:
            self._watchdog.kill()
            self._watchdog.communicate()

    def last_errors(self) -> str:
        """The end of its standard error, once it has been stopped."""
        self._errors.wait_for_end(PARTING_SECONDS)
        return self._errors.take()

    def _wait_for_answer(self) -> None:
        output, deadline = self._output, time.monotonic() + ANSWER_SECONDS
        while True:
            # The program may have ended while a child of its own keeps the output open.
            has_ended = output.has_ended or self._process.poll() is not None
            output.wait_for_line(GLANCE_SECONDS)
            if output.is_full:
                raise ProtocolError("flooded its output")
            if output.has_line:
                return
            if has_ended:
                raise ProtocolError(_ending(self._status()))
            if time.monotonic() > deadline:
                raise ProtocolError(f"gave no whole, flushed line in {ANSWER_SECONDS} seconds")

    def _status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(PARTING_SECONDS)
        return self._process.returncode

    def _write(self) -> None:
        """Feed the program from a thread, since one that does not read would block us."""
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as stream:
            while text := self._unsent.get():
                stream.write(text.encode())
                stream.flush()


def _watchdog_of(group: int) -> Popen[bytes] | None:
    if sys.platform == "win32":
        return None
    command = ["/bin/sh", "-c", WATCHDOG, str(group)]
    return Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)


def _ending(status: int | None) -> str:
    if status is None:
        return "closed its output"
    return f"ended with status {status}" if status >= 0 else f"died of signal {-status}"


class Program(Strategy):
    """A strategy in a child process. It starts when first asked, and a fault ends it for good."""

    deterministic = True  # a question holds the whole position

    def __init__(self, name: str) -> None:
        file, *arguments = command_of(name)
        if not (found := shutil.which(os.path.expanduser(file))):  # noqa: PTH111, Path drops "./"
            advice = f"; did you mean ./{file}?" if shutil.which(f"./{file}") else ""
            raise WordleError(f"Cannot run {name}: {file} is no executable file{advice}")
        self._name, self._command = name, [found, *arguments]
        self._child: ChildProcess | None = None
        self._variant: Variant | None = None  # the last that it was told of

    def choose(self, position: Position) -> str:
        if self.fault:
            raise WordleError(self.fault)
        child = self._child = self._child or self._start()
        go = " ".join(["go", *map(str, position.clues)])
        try:
            guess = child.ask([*self._news(position.variant), go])
        except ProtocolError as deed:
            raise self._dismiss(child, f"{deed}{where(position)}") from None
        if reason := position.refusal(guess):
            raise self._dismiss(child, f"guessed {guess[:40]!r}{where(position)}: {reason}")
        return position.words.language.fold(guess)

    def _start(self) -> ChildProcess:
        try:
            child = ChildProcess(self._command)
        except OSError as error:
            raise WordleError(printable(f"Cannot run {self._name}: {error.strerror}")) from None
        # Unlike `atexit`, this also runs as a worker process ends.
        Finalize(self, child.stop, exitpriority=0)
        return child

    def _news(self, variant: Variant) -> list[str]:
        """The lines about the puzzle that the program has not been sent yet."""
        if variant == self._variant:
            return []
        told = _introduction(self._variant) if self._variant else []
        self._variant = variant
        return [line for line in _introduction(variant) if line not in told]

    def _dismiss(self, child: ChildProcess, deed: str) -> WordleError:
        child.stop()
        message = f"Strategy {self._name} {deed}"
        if lines := [line.strip() for line in child.last_errors().splitlines() if line.strip()]:
            ending = " | ".join(lines[-ERROR_LINES_SHOWN:])[-ERROR_LETTERS_SHOWN:]
            message += f". Its standard error ended: {ending}"
        self.fault = printable(message)
        return WordleError(self.fault)


def _introduction(variant: Variant) -> list[str]:
    return [
        GREETING,
        " ".join(["answers", *variant.words.answers]),
        " ".join(["guesses", *Position.of(variant).legal_guesses]),
        f"rules {variant.rules.difficulty.name} {variant.rules.max_guesses}",
    ]
