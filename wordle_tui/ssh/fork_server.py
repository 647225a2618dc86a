"""A process that has everything loaded, and forks a copy of itself for each player.

The copies start at once and share the matrix and the compiled search. It is made before the
server reads its host key or opens a socket, so no player's process ever holds those.
"""

import asyncio
import fcntl
import gc
import json
import os
import select
import signal
import socket
import termios
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from importlib import import_module
from typing import NoReturn

from wordle_tui.ai import exact
from wordle_tui.ai.analysis import Question
from wordle_tui.ai.engine import Engine
from wordle_tui.ai.exact.compiler import stop_compiling
from wordle_tui.ai.exact.compiling import prepare
from wordle_tui.ai.model.position import Position
from wordle_tui.ai.model.variant import Variant
from wordle_tui.app import WordleApp
from wordle_tui.core.bundled import rarity
from wordle_tui.core.errors import SearchUnavailable, WordleError
from wordle_tui.core.rules import Rules
from wordle_tui.session.settings import checked_zone
from wordle_tui.ssh.config import ServerConfig, log
from wordle_tui.ssh.visit import Visit, open_session, play

MESSAGE_SIZE = 2048
_PLUGS: list[object] = []


class ForkServer:
    def __init__(self, config: ServerConfig) -> None:
        Position(config.words).arrays.matrix()  # here, so that too large a list is reported
        self._socket, theirs = socket.socketpair()
        self._pid = os.fork()
        if not self._pid:
            self._socket.close()
            _run_and_exit(lambda: _serve(config, theirs))
        theirs.close()
        if not self._socket.recv(1):
            raise WordleError("The game could not be prepared")

    def fileno(self) -> int:
        """A descriptor that becomes readable only if the fork server has died."""
        return self._socket.fileno()

    def start(self, visit: Visit, pty: int) -> None:
        """Start a player's game. The pty is sent as a descriptor, as its name may be reused."""
        message = json.dumps(asdict(visit)).encode().ljust(MESSAGE_SIZE)
        socket.send_fds(self._socket, [message], [pty])

    def close(self) -> None:
        """Stop the fork server, and wait until every player's process has ended."""
        self._socket.close()
        os.waitpid(self._pid, 0)


def _run_and_exit(job: Callable[[], None]) -> NoReturn:
    """Run a function and then exit, as a forked process must never return to its caller."""
    try:
        job()
    except Exception as error:
        log.error("a process failed: %s", type(error).__name__)
    finally:
        os._exit(0)


def _serve(config: ServerConfig, server: socket.socket) -> None:
    # It ends when the server's socket closes; and ignoring SIGCHLD reaps its children.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGCHLD):
        signal.signal(number, signal.SIG_IGN)
    _warm_up(config)
    can_search = _load_search(config)
    server.send(b"!")
    while True:
        if not select.select([server], [], [], 2 if can_search is None else None)[0]:
            can_search = _load_search(config)
            continue
        message, ptys, _, _ = socket.recv_fds(server, MESSAGE_SIZE, 1, socket.MSG_WAITALL)
        if not message:
            break
        with suppress(OSError):  # if no process can be had, closing the pty ends the visit
            if not os.fork():
                server.close()
                _become_player(config, Visit(**json.loads(message)), ptys[0], bool(can_search))
        os.close(ptys[0])
    stop_compiling()
    with suppress(ChildProcessError):
        os.wait()  # with SIGCHLD ignored, this waits for all of them


def _warm_up(config: ServerConfig) -> None:
    async def first_frame() -> None:
        session = open_session(config, Visit(None, {}), can_search=False)
        async with WordleApp(session).run_test() as pilot:
            await pilot.press(*config.words.answers[0], "enter")
        session.close()

    asyncio.run(first_frame())
    import_module("wordle_tui.screens.routes")
    for hard in (False, True):
        variant = Variant(
            config.words, Rules(hard, config.rules.max_guesses)
        ).in_familiar_words.without_rude_probes
        Engine().analyse(Question(variant, ((),)), search=False)
        Engine().prepare_forecast(variant.words, variant.rules)
    checked_zone("")
    rarity("")


def _load_search(config: ServerConfig) -> bool | None:
    """Whether the search can run. None while it is still being compiled."""
    ready: bool | None = False
    if exact.installed():
        try:
            ready = prepare(config.words.length, keep_going=lambda: False) or None
        except SearchUnavailable as error:
            log.warning("estimates only. %s", error)
    # The collector writes to every object that it visits, which would unshare their pages.
    gc.collect()
    _plug_holes()
    gc.freeze()
    gc.set_threshold(700)  # Python's own; `main` raises it for a quick start
    return ready


def _plug_holes() -> None:
    """Fill the gaps in Python's heap, once.

    A player's new objects then get fresh pages, tightly packed. Otherwise each would land in a
    gap, and unshare the whole page around it.
    """
    if not _PLUGS:
        _PLUGS.extend(
            bytes(size) for size in range(8, 480, 16) for _ in range(400_000 // (size + 40))
        )


def _become_player(config: ServerConfig, visit: Visit, pty: int, can_search: bool) -> NoReturn:
    def job() -> None:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGCHLD, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        # With the pty as its controlling terminal, it gets SIGHUP when the server lets go.
        os.setsid()
        fcntl.ioctl(pty, termios.TIOCSCTTY, 0)
        for standard in (0, 1, 2):
            os.dup2(pty, standard)
        os.close(pty)
        play(config, visit, can_search)

    _run_and_exit(job)
