"""Cutting a terminal's bytes into whole keys and pastes, so that no part is taken for a key."""

import codecs
import os
import re
import select
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from wordle_tui.core.text import LONGEST_PASTE

ESC, PASTE_START, PASTE_END = "\x1b", "\x1b[200~", "\x1b[201~"
KEY = re.compile(
    r"""[^\x1b]
    | \x1b\[M[^\x1b]{3}               # an old terminal's mouse
    | \x1b\[\[[A-E]                   # the Linux console's function keys
    | \x1b\[(?![M[])[ -?]*[@-~]
    | \x1bO[@-~]
    | \x1b([^\x00-\x1f[O] | \r)        # with Alt
    | \x1b(?=[\x00-\x1f])             # Escape, as the next key has begun
    """,
    re.VERBOSE,
)
UNFINISHED = re.compile(r"\x1b(\[M[^\x1b]{0,2}|\[\[|\[[ -?]*|O)?")
# Ctrl+C and Ctrl+Q end a paste too, in case its own end never comes.
PASTE_STOP = re.compile(r"\x1b\[201~|[\x03\x11]|\x1b\[(?!10[569];5u)[\d:]+;\d+u")
# Some terminals send a paste's line ends and tabs as the keys Ctrl+J, Ctrl+M and Ctrl+I.
WHITESPACE_KEY = re.compile(r"\x1b\[(?:(10[569]);5u|27;5;(10[569])~|(13|9)u)")
# Nobody types this so fast that it comes in one piece, so it is a paste without brackets.
SHARED_TEXT = re.compile(r"[🟩🟧🟨🟦⬛⬜]|_square:|wordle\W+\d[\d,.]* [\dx]/", re.IGNORECASE)
KEY_SECONDS, PASTE_SECONDS = 0.1, 2.0  # of silence, after which no more of one is awaited
POLL_SECONDS, IDLE_SECONDS = 0.05, 0.25  # a hundred idle players should not keep a server busy
LONGEST_SEQUENCE, PASTE_COST = 4096, 1000  # characters

# https://sw.kovidgoyal.net/kitty/keyboard-protocol/
KITTY_KEY = re.compile(r"\x1b\[(\d+)(?::\d*(?::(\d+))?)?(?:;(\d*)(?::\d*)?(?:;([\d:]*))?)?u")
LOCKS_AND_MODIFIERS = {*range(57358, 57361), *range(57441, 57455)}
CTRL = 4
# For a terminal that does not say where a key is: the Russian and Greek letters on C, Q, U, W, Z.
LATIN_KEY = dict(zip(map(ord, "сйгцяψθςζ"), map(ord, "cquwzcuwz"), strict=True))


class Pasted(NamedTuple):
    text: str


class Flooded(Exception):
    pass


def read_keys(
    terminal: int, stop: threading.Event, admits: Callable[[int], bool]
) -> Iterator[str | Pasted]:
    """Read keys until `stop` is set.

    Raises `EOFError` if the terminal closes, and `Flooded` if `admits` refuses the input.
    """
    reader, heard = Reader(), time.monotonic()
    while not stop.is_set():
        is_lively = reader.patience or time.monotonic() < heard + KEY_SECONDS
        if select.select([terminal], [], [], POLL_SECONDS if is_lively else IDLE_SECONDS)[0]:
            data, heard = b"", time.monotonic()
            with suppress(OSError):
                data = os.read(terminal, 4096)
            if not data:
                raise EOFError
            keys = list(reader.feed(data))
            if not admits(reader.cost_of(data, keys)):
                raise Flooded
            yield from keys
        elif reader.patience and time.monotonic() >= heard + reader.patience:
            yield from reader.give_up()


class Reader:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="replace").decode
        self._held = ""
        self._paste: str | None = None
        self._has_brackets = False

    @property
    def patience(self) -> float | None:
        """The seconds of silence after which `give_up` is due, if anything is unfinished."""
        if self._paste is not None:
            return PASTE_SECONDS if self._has_brackets else KEY_SECONDS
        return KEY_SECONDS if self._held else None

    def feed(self, data: bytes) -> Iterator[str | Pasted]:
        """Take some bytes. Yields each whole key as its character or sequence, and each paste."""
        self._held += self._decode(data)
        if self._paste is None and _is_shared_text(self._held):
            self._paste, self._has_brackets = "", False
        while self._held:
            if self._paste is not None:
                stop = PASTE_STOP.search(self._held)
                # The end may arrive in two pieces, so the last characters stay in hand.
                taken = stop.start() if stop else max(0, len(self._held) - 2 * len(PASTE_END))
                # One character too many is kept, so that a reader can tell that some are missing.
                self._paste = (self._paste + self._held[:taken])[: LONGEST_PASTE + 1]
                self._held = self._held[taken:]
                if not stop:
                    return
                self._held = self._held.removeprefix(PASTE_END)
                yield Pasted(_as_text(self._paste))
                self._paste = None
            elif key := KEY.match(self._held):
                self._held = self._held[key.end() :]
                if key[0] == PASTE_START:
                    self._paste, self._has_brackets = "", True
                elif simplified := _from_kitty(key[0]):
                    yield simplified
            elif (begun := UNFINISHED.match(self._held)) and begun.end() < len(self._held):
                self._held = self._held[begun.end() :]
            else:
                self._held = self._held[:LONGEST_SEQUENCE]
                return

    def cost_of(self, data: bytes, keys: list[str | Pasted]) -> int:
        """The bytes that count towards a flood. Only the start of a long paste does."""
        if self._paste is None and not any(isinstance(key, Pasted) for key in keys):
            return len(data)
        return (
            sum(
                min(len(key.text), PASTE_COST) if isinstance(key, Pasted) else len(key)
                for key in keys
            )
            + 1
        )

    def give_up(self) -> Iterator[str | Pasted]:
        if self._paste is not None:
            yield Pasted(_as_text(self._paste + self._held))
        elif self._held == ESC:
            yield ESC
        self._held, self._paste = "", None


def _is_shared_text(text: str) -> bool:
    return bool(SHARED_TEXT.search(_as_text(text).partition(ESC)[0]))


def _as_text(paste: str) -> str:
    return WHITESPACE_KEY.sub(lambda key: chr(int(key[1] or key[2] or key[3]) % 32), paste)


def _from_kitty(sequence: str) -> str | Pasted | None:
    """A key of the kitty protocol in its simplest form. Other keys are returned unchanged."""
    if not (key := KITTY_KEY.fullmatch(sequence)):
        return sequence
    with suppress(ValueError, OverflowError):
        code, base, modifiers = int(key[1]), int(key[2] or 0), int(key[3] or 1)
        text = "".join(chr(int(point)) for point in (key[4] or "").split(":") if point)
        if code in LOCKS_AND_MODIFIERS:
            return None
        if text:  # an input method commits whole words, whose digits are no hotkeys
            return text if len(text) == 1 and code else Pasted(text)
        if (modifiers - 1) & CTRL and not chr(code).isascii():
            code = base or LATIN_KEY.get(code, code)
        return f"\x1b[{code};{modifiers}u" if modifiers > 1 else f"\x1b[{code}u"
    return None
