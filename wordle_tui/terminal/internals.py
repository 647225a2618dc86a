"""Every use of Textual's private names. pyproject.toml pins its version for their sake."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, cast

from rich.color import ColorSystem
from textual import events, messages
from textual._xterm_parser import XTermParser
from textual.driver import Driver
from textual.filter import LineFilter, Monochrome, NoColor
from textual.message import Message
from textual.worker import WorkerFailed

from wordle_tui.terminal import LARGEST_HEIGHT, LARGEST_WIDTH, Terminal
from wordle_tui.terminal.ordering import OrderedApp
from wordle_tui.terminal.reading import Flooded, Pasted, read_keys

COLOUR_SYSTEMS = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}
LONGEST_KEY = 32  # Textual would type out a longer sequence, character by character
KITTY_MODE = re.compile(r"\x1b\[>\d+u")
# Escape without a delay, and where each key is on the keyboard. Text is still sent as text.
OUR_KITTY_MODE = "\x1b[>5u"
# ECMA-48's bidirectional mode. A terminal that turned Hebrew round would turn a row of tiles too.
NO_REORDERING, REORDERING = "\x1b[8l", "\x1b[8h"


class _Reordering:
    """Turns off the terminal's own ordering of Hebrew, while the game has the screen."""

    def __init__(self) -> None:
        self.is_forbidden = False
        self._write: Callable[[str], None] | None = None

    def forbid(self, is_forbidden: bool) -> None:
        if self._write and is_forbidden != self.is_forbidden:
            self._write(NO_REORDERING if is_forbidden else REORDERING)
        self.is_forbidden = is_forbidden

    def take_over(self, write: Callable[[str], None]) -> None:
        self._write = write
        if self.is_forbidden:
            write(NO_REORDERING)

    def hand_back(self) -> None:
        if self._write and self.is_forbidden:
            self._write(REORDERING)
        self._write = None


class TerminalApp(OrderedApp):
    def __init__(self, terminal: Terminal, remote: bool, admits: Callable[[int], bool]) -> None:
        self.terminal, self._reordering = terminal, _Reordering()
        driver = None if sys.platform == "win32" else _unix_driver(remote, admits, self._reordering)
        super().__init__(driver, ansi_color=terminal.is_basic)
        # Rich and Textual guess the colours from the environment; `terminal` knows better.
        self.console._color_system = COLOUR_SYSTEMS.get(terminal.colours, ColorSystem.STANDARD)
        kept: list[LineFilter] = [f for f in self._filters if type(f) not in (Monochrome, NoColor)]
        self._filters = [*kept, NoColor()] if terminal.colours == "none" else kept

    def end_a_flood(self) -> None:
        """Called when the terminal has sent more than it may."""
        self.exit()

    def keep_order(self, has_hebrew: bool) -> None:
        """Tell the terminal whether to leave what it is sent from now on in that order."""
        self._reordering.forbid(has_hebrew)

    @property
    def crash(self) -> Exception | None:
        error = self._exception
        return cast(Exception, error.error) if isinstance(error, WorkerFailed) else error

    def _print_error_renderables(self) -> None:
        """Hide Textual's crash report, whose local variables include the answer."""
        self._exit_renderables.clear()


def _unix_driver(
    remote: bool, admits: Callable[[int], bool], reordering: _Reordering
) -> type[Driver]:
    """Textual's driver, changed to survive any input and to end when its terminal closes."""
    from textual.drivers.linux_driver import LinuxDriver

    class UnixDriver(LinuxDriver):
        _suspended = False

        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options)
            self._file = cast(Any, _Forgiving(cast(IO[str], self._file)))

        def write(self, data: str) -> None:
            super().write(OUR_KITTY_MODE if KITTY_MODE.fullmatch(data) else data)

        # Textual writes inside these two handlers. A signal can come in the middle of another
        # write, whose lock would then never be released; so the work waits for the event loop.
        def _sigtstp_application(self, *_: object) -> None:
            self._loop.call_soon_threadsafe(super()._sigtstp_application)

        def _sigcont_application(self, *_: object) -> None:
            if self._auto_restart:
                self._loop.call_soon_threadsafe(self.resume_application_mode)

        def suspend_application_mode(self) -> None:
            self._suspended = True
            super().suspend_application_mode()

        def resume_application_mode(self) -> None:
            if not self._suspended:  # SIGSTOP gave no warning, so the old threads still run
                self.suspend_application_mode()
            self._suspended, self._must_signal_resume = False, True
            super().resume_application_mode()

        def run_input_thread(self) -> None:
            try:
                for key in read_keys(self.fileno, self.exit_event, admits):
                    for message in messages_of(key):
                        cast(OrderedApp, self._app).look_ahead(message)
                        self.process_message(message)
            except EOFError:  # the terminal has closed, with or without SIGHUP
                self._app.call_later(self._app.exit)
            except Flooded:
                # Not as a message, which would wait behind the keys that were let through.
                self._loop.call_soon_threadsafe(cast(TerminalApp, self._app).end_a_flood)
            except Exception as error:  # Textual would end with status 0, and no word
                self._app.call_later(self._app._handle_exception, error)

        def _query_in_band_window_resize(self) -> None:
            """Do not ask the terminal for its size. Only the pty is trusted."""

        def _enable_mouse_support(self) -> None:
            """Report only clicks and drags, since nothing follows the pointer."""
            self.write("\x1b[?1000h\x1b[?1002h\x1b[?1006h")
            # Textual calls this whenever it takes the screen, and the next when it hands it back.
            reordering.take_over(self.write)

        def _disable_mouse_support(self) -> None:
            self.write("\x1b[?1000l\x1b[?1002l\x1b[?1006l")
            reordering.hand_back()

        def _get_terminal_size(self) -> tuple[int, int]:
            width, height = size = super()._get_terminal_size()
            return (min(width, LARGEST_WIDTH), min(height, LARGEST_HEIGHT)) if remote else size

    return UnixDriver


def messages_of(key: str | Pasted) -> list[Message]:
    """Textual's messages for one key. Each gets a new parser, so a bad key spoils no other."""
    if isinstance(key, Pasted):
        return [events.Paste(key.text)]
    parser, found = XTermParser(), []
    with suppress(ValueError, OverflowError):
        found = list(parser.feed(key)) if len(key) <= LONGEST_KEY else []
        if not found and len(key) <= 2:  # Escape, or a key with Alt, is whole only at the end
            found = list(parser.feed(""))
    return [m for m in found if not isinstance(m, events.Resize | messages.InBandWindowResize)]


class _Forgiving:
    """Ignores errors in writing to a closed terminal, which would leave Textual stuck."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        self._attempt(lambda: self._file.write(text))

    def flush(self) -> None:
        self._attempt(self._file.flush)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._file.fileno())
