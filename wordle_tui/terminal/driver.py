"""Textual's Unix driver, made to outlive any input and to end with its terminal."""

import os
import re
import select
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import IO, Any, ClassVar, cast

from textual import events, messages
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from wordle_tui.terminal import LARGEST_HEIGHT, LARGEST_WIDTH
from wordle_tui.terminal.reading import Pasted, Reader

POLL_SECONDS = 0.05
LONGEST_KEY = 32  # Textual would type out a longer sequence, character by character
KITTY_MODE = re.compile(r"\x1b\[>\d+u")
# Escape without a delay, and where each key is on the keyboard. Text stays plain text.
OUR_KITTY_MODE = "\x1b[>5u"


class TooMuchInput(Message):
    """The terminal has sent more than `admits` allows."""


class Driver(LinuxDriver):
    remote: ClassVar[bool] = False
    admits: ClassVar[Callable[[int], bool]]  # so many bytes more

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._file = cast(Any, _Forgiving(cast(IO[str], self._file)))
        self._suspended = False

    def write(self, data: str) -> None:
        super().write(OUR_KITTY_MODE if KITTY_MODE.fullmatch(data) else data)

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
            self._read_keys()
        except Exception as error:
            self._app.call_later(_raise, error)

    def _read_keys(self) -> None:
        reader, heard = Reader(), time.monotonic()
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], POLL_SECONDS)[0]:
                data, heard = b"", time.monotonic()
                with suppress(OSError):
                    data = os.read(self.fileno, 4096)
                if not data:  # the terminal has closed, with or without SIGHUP
                    self._app.call_later(self._app.exit)
                    return
                if not type(self).admits(len(data)):
                    self.send_message(TooMuchInput())
                    return
                self._deliver(reader.feed(data))
            elif reader.patience and time.monotonic() >= heard + reader.patience:
                self._deliver(reader.give_up())

    def _deliver(self, keys: Iterable[str | Pasted]) -> None:
        for key in keys:
            for message in _messages(key):
                if not isinstance(message, events.Resize | messages.InBandWindowResize):
                    self.process_message(message)

    def _query_in_band_window_resize(self) -> None:
        """Sizes come from the pty alone."""

    def _enable_mouse_support(self) -> None:
        """Clicks and drags only: nothing follows the pointer, and its every move would be sent."""
        self.write("\x1b[?1000h\x1b[?1002h\x1b[?1006h")

    def _disable_mouse_support(self) -> None:
        self.write("\x1b[?1000l\x1b[?1002l\x1b[?1006l")

    def _get_terminal_size(self) -> tuple[int, int]:
        width, height = super()._get_terminal_size()
        if self.remote:
            return min(width, LARGEST_WIDTH), min(height, LARGEST_HEIGHT)
        return width, height


def driver_for(remote: bool, admits: Callable[[int], bool]) -> type[Driver]:
    """Textual takes a class, and makes the driver itself."""
    return type("Driver", (Driver,), {"remote": remote, "admits": staticmethod(admits)})


def _messages(key: str | Pasted) -> list[Message]:
    """A parser for each key, so that one which it does not know, or fails on, spoils no other."""
    if isinstance(key, Pasted):
        return [events.Paste(key.text)]
    parser = XTermParser()
    with suppress(ValueError, OverflowError):
        found = list(parser.feed(key)) if len(key) <= LONGEST_KEY else []
        # Escape, and a letter with Alt, are complete only once the parser sees the end.
        return found or (list(parser.feed("")) if len(key) <= 2 else [])
    return []


def _raise(error: Exception) -> None:
    raise error


class _Forgiving:
    """Output to a terminal that may have closed. An error would leave Textual's queue stuck."""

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
