"""Who may come in, and passing bytes between a client and its game within the limits."""

import asyncio
import os
import termios
import time
import tty
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from typing import Protocol

import asyncssh

from wordle_tui.core.translation import tr_later, translated, using_language
from wordle_tui.ssh.config import (
    DEFAULT_PER_ADDRESS,
    ONLY_THE_GAME,
    InputAllowance,
    ServerConfig,
    log,
)
from wordle_tui.ssh.fork_server import ForkServer
from wordle_tui.ssh.keys import AuthorizedKeys, Grant
from wordle_tui.ssh.visit import Visit, is_mistyped_code
from wordle_tui.system import interface_of_locale
from wordle_tui.terminal import LARGEST_HEIGHT, LARGEST_WIDTH, TOO_MUCH_INPUT

# Mouse, focus, paste and keyboard modes off. Then the terminal's own ordering of Hebrew, wrapping,
# cursor, colours and main screen back.
RESTORE = (
    b"\x1b[?1000l\x1b[?1002l\x1b[?1006l\x1b[?1004l\x1b[?2004l\x1b[<u"
    b"\x1b[8h\x1b[?7h\x1b[?25h\x1b[0m\x1b[?1049l"
)
TO_GAME_SCREEN, TO_MAIN_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
END_OF_INPUT = b"\x04"
GRACE_SECONDS = 1.0  # for the game to take, and save, the last keys of a player who is gone
RESIZE_SECONDS = 0.1


class Caller(Protocol):
    """One SSH connection."""

    address: str
    user: str
    player: str | None
    grant: Grant

    def abort(self) -> None: ...
    def cancel_deadline(self) -> None: ...
    def close_soon(self) -> None: ...
    def drop_if_clogged(self) -> None: ...


class Visitor(Protocol):
    """A game that a connection is playing."""

    def end(self, farewell: str = "") -> None: ...
    def hang_up(self) -> None: ...


class Lobby:
    def __init__(
        self, config: ServerConfig, fork_server: ForkServer, allowed: AuthorizedKeys | None
    ) -> None:
        self.config, self.fork_server, self._allowed = config, fork_server, allowed
        self.logins: set[Caller] = set()
        self.games: set[Visitor] = set()

    @property
    def is_public(self) -> bool:
        return self._allowed is None

    def grant(self, key: asyncssh.SSHKey, address: str) -> Grant | None:
        grant = self._allowed.grant(key, address) if self._allowed else Grant()
        if not grant:
            log.info("refuse %s unknown or expired key %s", address, key.get_fingerprint())
        return grant

    def crowding(self, address: str) -> float:
        """The connections, in all or from this address, as a share of what is allowed."""
        limits = self.config.limits
        overall = len(self.logins) / (2 * limits.players + DEFAULT_PER_ADDRESS)
        # Behind a tunnel or a proxy, everyone comes from loopback.
        if limits.per_address is None and address != "?" and ip_address(address).is_loopback:
            return overall
        same = [login.address for login in self.logins].count(address)
        return max(overall, same / (limits.per_address or DEFAULT_PER_ADDRESS))


class GameChannel(asyncssh.SSHServerSession[bytes]):
    def __init__(self, lobby: Lobby, login: Caller) -> None:
        self._login, self._lobby = login, lobby
        self._limits, self._loop = lobby.config.limits, asyncio.get_running_loop()
        self._pty: int | None = None
        self._ended = self._drawn = self._resizing = False
        self._input = InputAllowance(self._limits.input_per_second, self._limits.paste_burst)
        self._unread = bytearray()  # which the pty has had no room for
        self._idle: asyncio.TimerHandle | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accept a command, but only in order to refuse it with a message."""
        return True

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        if self._channel.get_command() is not None:
            self.end(ONLY_THE_GAME)
        elif is_mistyped_code(self._login.user):
            self.end(
                tr_later(
                    "That challenge code is mistyped, or from a newer wordle-tui. "
                    "Any other user name gives you today's puzzle."
                )
            )
        elif len(self._lobby.games) >= self._limits.players:
            self.end(tr_later("Sorry, the server is full. Please try again soon."))
        else:
            try:
                login = self._login
                variables = {**self._environment(), **login.grant.environment, "TERM": term or ""}
                is_plain_mode = not (term and login.grant.terminal)
                self._start(Visit.of(login.player, variables, login.user, is_plain_mode))
            except OSError:
                self.end(tr_later("Sorry, the game could not start. Please try again soon."))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if not self._input.admits(len(data)) or len(self._unread) > self._limits.paste_burst:
            self.end(TOO_MUCH_INPUT)
        else:
            self._pass_on(data)

    def eof_received(self) -> bool:
        if not self._channel.get_terminal_type():
            self._pass_on(3 * END_OF_INPUT)  # more than once, as an unfinished line uses some up
        return True  # the player may still be watching

    def _pass_on(self, data: bytes = b"") -> None:
        """Give the game its input. The rest of a long paste follows as the game reads it."""
        if self._pty is None:
            return
        self._unread += data
        try:
            del self._unread[: os.write(self._pty, self._unread)]
        except BlockingIOError:
            pass
        except OSError:  # the game has ended
            self._unread.clear()
        if self._unread:
            self._loop.add_writer(self._pty, self._pass_on)
        else:
            self._loop.remove_writer(self._pty)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if not self._resizing:
            self._resizing = True
            self._loop.call_later(RESIZE_SECONDS, self._resize)

    def pause_writing(self) -> None:
        """Make the game wait while its client is not reading, so nothing piles up."""
        if self._pty is not None and not self._ended:
            self._loop.remove_reader(self._pty)

    def resume_writing(self) -> None:
        if self._pty is not None:
            self._loop.add_reader(self._pty, self._forward)

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()

    def end(self, farewell: str = "") -> None:
        """End the visit. `farewell` is logged in English, and sent in the client's language."""
        if self._ended:
            return
        self._ended = True
        log.info("%s %s", "leave" if self._idle else "refuse", f"{self._login} {farewell}".strip())
        with suppress(OSError):
            if farewell:
                restore = RESTORE if self._drawn else b""
                with using_language(interface_of_locale(self._environment())):
                    self._channel.write(restore + translated(farewell).encode() + b"\r\n")
            self._channel.exit(1 if farewell else 0)
        if self._idle:
            self._idle.cancel()
        self.resume_writing()  # from now on, only to keep the game from blocking
        self._loop.call_later(GRACE_SECONDS, self.hang_up)
        self._login.close_soon()

    def hang_up(self) -> None:
        """Close the pty, which sends the game SIGHUP."""
        self._lobby.games.discard(self)
        if self._pty is not None:
            self._loop.remove_reader(self._pty)
            self._loop.remove_writer(self._pty)
            os.close(self._pty)
            self._pty = None

    def _environment(self) -> Mapping[str, str]:
        with suppress(UnicodeError):
            return self._channel.get_environment()
        return {}

    def _start(self, visit: Visit) -> None:
        self._pty, theirs = os.openpty()
        try:
            # Keys typed before the game is up must be neither echoed nor taken for signals.
            modes = termios.tcgetattr(theirs)
            modes[tty.IFLAG] &= ~(termios.ICRNL | termios.IXON)
            modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.ISIG)
            if not self._channel.get_terminal_type():
                # This client sends whole lines, and needs no translation of line ends.
                modes[tty.OFLAG] &= ~termios.OPOST
                modes[tty.LFLAG] |= termios.ICANON
            termios.tcsetattr(theirs, termios.TCSANOW, modes)
            self._resize()
            self._lobby.fork_server.start(visit, theirs)
        finally:
            os.set_blocking(self._pty, False)
            os.close(theirs)
        self._lobby.games.add(self)
        self._login.cancel_deadline()
        self.resume_writing()
        self._check_idle()
        log.info("play %s", self._login)

    def _forward(self) -> None:
        assert self._pty is not None
        try:
            data = os.read(self._pty, 1 << 16)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            # A game that was killed has not put the terminal back itself.
            self.end(tr_later("Sorry, the game ended unexpectedly.") if self._drawn else "")
            self.hang_up()
        elif not self._ended:
            self._drawn = TO_MAIN_SCREEN not in data and (self._drawn or TO_GAME_SCREEN in data)
            with suppress(BrokenPipeError):  # it has closed, and `connection_lost` is on its way
                self._channel.write(data)
            self._login.drop_if_clogged()

    def _resize(self) -> None:
        self._resizing = False
        width, height, *_ = self._channel.get_terminal_size()
        if self._pty is not None:
            size = min(height or 24, LARGEST_HEIGHT), min(width or 80, LARGEST_WIDTH)
            termios.tcsetwinsize(self._pty, size)

    def _check_idle(self) -> None:
        left = self._input.heard + self._limits.idle_seconds - time.monotonic()
        self._idle = self._loop.call_later(max(0, left), self._check_idle)
        if left <= 0:
            self.end(tr_later("You were idle for a while, so the game has closed. Come back soon."))
