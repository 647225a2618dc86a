"""A prompt, a line, and an answer: no colours, no cursor movement and no boxes."""

import asyncio
import io
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from wordle_tui.core.text import printable
from wordle_tui.core.translation import tr

LONGEST_LINE = 200


class Dialogue(Protocol):
    goes_on: bool

    @property
    def prompt(self) -> str: ...

    async def begin(self) -> None: ...

    async def take(self, line: str) -> None: ...

    async def end(self) -> None: ...


def converse(dialogue: Dialogue, admits_input: Callable[[int], bool] = lambda size: True) -> None:
    """Until the input ends, the player quits, or a signal comes."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):
        signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt), asyncio.Runner() as runner:
        runner.run(dialogue.begin())
        while dialogue.goes_on and (line := _ask(dialogue.prompt, admits_input)) is not None:
            runner.run(dialogue.take(line.strip().lstrip("\ufeff").lstrip()))
        runner.run(dialogue.end())
    with suppress(KeyboardInterrupt):  # a terminal that closes sends its signal late
        say(tr("Goodbye."))


def say(*lines: str) -> None:
    for line in filter(None, lines):
        print(printable(line), flush=True)


def _ask(prompt: str, admits_input: Callable[[int], bool]) -> str | None:
    # Where nothing echoes the player's Enter, the answer would share the prompt's line.
    print(prompt, end=" " if _echoes() else "\n", flush=True)
    line = rest = _read()
    while rest and admits_input(len(rest)):
        if len(rest) < LONGEST_LINE or rest.endswith("\n") or not (rest := _read()):
            return line
    if line:
        say(tr("That was too much input at once."))
    return None


def _read() -> str:
    with suppress(OSError):  # the terminal has closed
        return sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    return ""


def _echoes() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    if sys.platform == "win32":
        return True
    import termios

    with suppress(termios.error):
        return bool(termios.tcgetattr(0)[3] & termios.ECHO)
    return False
