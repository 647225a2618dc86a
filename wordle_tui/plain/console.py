"""A prompt, a line, and an answer: no colours, no cursor movement and no boxes."""

import asyncio
import io
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from wordle_tui.actions import Action
from wordle_tui.core.text import LONGEST_PASTE, capitalised, printable
from wordle_tui.core.translation import tr
from wordle_tui.messages.drills import KINDS
from wordle_tui.session.session import Session

LONGEST_LINE, END_OF_PASTE = 1000, "."
A = TypeVar("A")


class Dialogue(Protocol):
    goes_on: bool

    @property
    def prompt(self) -> str: ...

    @property
    def takes_a_paste(self) -> bool:
        """Whether the next input is many lines, which end at one with only a full stop."""

    async def begin(self) -> None: ...

    async def take(self, line: str) -> None: ...

    async def end(self) -> None: ...


def converse(dialogue: Dialogue, admits_input: Callable[[int], bool] = lambda size: True) -> None:
    """Read and answer lines until the input ends, the player quits, or a signal comes."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(dir(signal)):
        signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt), asyncio.Runner() as runner:
        runner.run(dialogue.begin())
        while dialogue.goes_on:
            ask = _ask_for_a_paste if dialogue.takes_a_paste else _ask
            if (text := ask(dialogue.prompt, admits_input)) is None:
                break
            runner.run(dialogue.take(text))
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
            return line.strip().lstrip("\ufeff").lstrip()
    if line:
        say(tr("That was too much input at once."))
    return None


def _ask_for_a_paste(prompt: str, admits_input: Callable[[int], bool]) -> str | None:
    print(prompt, flush=True)
    parts, size = [], 0
    while (part := _read()) and part.strip() != END_OF_PASTE:
        if (size := size + len(part)) <= LONGEST_PASTE + LONGEST_LINE:  # enough to be refused
            parts.append(part)
        elif not admits_input(len(part)):
            say(tr("That was too much input at once."))
            return None
    return "".join(parts).lstrip("\ufeff")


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


def commands_of(actions: Sequence[Action[A]], *more: Action[A]) -> dict[str, Action[A]]:
    return {action.name: action for action in (*actions, *more) if action.in_plain}


def help_lines(
    commands: Mapping[str, Action[Any]], session: Session, usage: Mapping[str, str]
) -> Iterator[str]:
    for name, action in commands.items():
        if session.leaderboard or not action.needs_server:
            more = tr(usage[name], kinds=", ".join(KINDS)) if name in usage else ""
            yield f"/{name}: {capitalised(tr(action.about))}. {more}".strip()
