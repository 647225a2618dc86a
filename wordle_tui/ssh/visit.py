"""One player's game, in a process of its own whose terminal is theirs."""

import base64
import ctypes
import errno
import logging
import os
import resource
import sys
import termios
import traceback
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from wordle_tui.ai import exact
from wordle_tui.ai.exact.compiling import load_cached
from wordle_tui.app import WordleApp
from wordle_tui.core.challenge import code_of, game_of, looks_like_a_code
from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import ENGLISH_INTERFACE, set_language, tr, using_language
from wordle_tui.files.io import read_text
from wordle_tui.messages.notices import how_to_save, what_is_unsaved
from wordle_tui.plain.commands import Conversation
from wordle_tui.plain.console import converse, say
from wordle_tui.session.new_game import is_code
from wordle_tui.session.session import Guest, Session, SessionConfig, leave
from wordle_tui.session.settings import checked_zone
from wordle_tui.session.worker import GAME_LIMIT, EngineWorker, Quota
from wordle_tui.ssh.config import (
    ONLY_THE_GAME,
    InputAllowance,
    Limits,
    ServerConfig,
    log,
    player_id,
)
from wordle_tui.store import writer
from wordle_tui.store.games import Store
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.store.rows import list_id
from wordle_tui.system import LOCALE_VARIABLES, interface_of_locale
from wordle_tui.terminal import Terminal

CLIENT_VARIABLES = ("TERM", "COLORTERM", "NO_COLOR", "TZ", *LOCALE_VARIABLES)
LONGEST_VARIABLE = 64
M_ARENA_MAX = -8
_LIBC = ctypes.CDLL(None)


@dataclass(frozen=True)
class Visit:
    player: str | None  # None for a guest
    environment: dict[str, str]  # read here, and never put in the process's own
    challenge: str = ""
    plain: bool = False  # whatever the settings say

    @classmethod
    def of(
        cls, player: str | None, environment: Mapping[str, str], user: str = "", plain: bool = False
    ) -> "Visit":
        sent = {name: environment.get(name, "")[:LONGEST_VARIABLE] for name in CLIENT_VARIABLES}
        code = code_of(game_of(user)) if looks_like_a_code(user) else ""
        return cls(
            player,
            {name: value for name, value in sent.items() if value.isascii()},
            code,
            plain or sent["TERM"] == "dumb",
        )

    @property
    def label(self) -> str:
        return self.player[:12] if self.player else "guest"


def is_mistyped_code(user: str) -> bool:
    return looks_like_a_code(user) and not is_code(user)


def open_session(config: ServerConfig, visit: Visit, can_search: bool) -> Session:
    limits, sent_zone = config.limits, _zone(visit.environment.get("TZ", "").removeprefix(":"))

    def clock() -> datetime:
        zone = sent_zone or _zone(session.settings.time_zone)
        # A fixed offset, as a stored game has: times in one zone would subtract as wall time.
        return datetime.fromisoformat(datetime.now().astimezone(zone).isoformat())

    seconds = limits.search_seconds if can_search else 0
    limit = GAME_LIMIT._replace(seconds=seconds, memory=limits.memo, may_compile=False)
    quota = Quota(limits.ai_seconds, niceness=10, after_each_job=_return_free_memory)
    guest = None if visit.player else Guest.NO_KEY
    with suppress(OSError):  # the store will say what is wrong with the disk
        if visit.player and not config.make_room_for(visit.player):
            log.info("guest %s no room for another record", visit.label)
            guest = Guest.NO_ROOM
    player = None if guest else visit.player
    session = Session(
        SessionConfig(
            config.words,
            config.rules,
            remote=True,
            guest=guest,
            locale=interface_of_locale(visit.environment),
        ),
        Store(config.database(player) if player else None),
        EngineWorker(limit, quota=quota),
        clock,
        leaderboard=Leaderboard(
            config.folder / "leaderboard.sqlite3", list_id(config.words), player
        ),
    )
    return session


def play(config: ServerConfig, visit: Visit, can_search: bool) -> None:
    """Run the game. Whatever goes wrong, the player sees neither a traceback nor the answer."""
    crash = None
    admits_input = InputAllowance(config.limits.input_per_second, config.limits.input_burst).admits
    set_language(interface_of_locale(visit.environment))
    try:
        _open_own_streams()
        _name_in_the_log(visit)
        _restrict(config.limits)
        session = open_session(config, visit, can_search)
        try:
            record = session.dealer.challenge(visit.challenge) if visit.challenge else None
            if visit.plain or session.settings.plain:
                _read_whole_lines(echo=bool(visit.environment.get("TERM")))
                converse(Conversation(session, record, False, say), admits_input)
            else:
                terminal = Terminal.detect(visit.environment)
                app = WordleApp(session, record, terminal=terminal, admits_input=admits_input)
                app.run()
                crash = app.crash
                _say(app.parting_text, app.farewell)
        finally:
            if unsaved := leave(session, [config.folder]):
                with using_language(ENGLISH_INTERFACE):
                    log.error(
                        "unsaved %s: %s %s",
                        visit.label,
                        what_is_unsaved(unsaved),
                        how_to_save(unsaved),
                    )
                _say(what_is_unsaved(unsaved))
    except Exception as error:
        crash = None if _player_has_gone(error) else error
    if crash:
        # Log the error's type only, since its message might hold the answer.
        frames = traceback.extract_tb(crash.__traceback__)[-1:]
        where = "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in frames)
        log.error("crash %s: %s%s", visit.label, type(crash).__name__, where)
        _say(tr("Sorry, the game crashed. Please connect again."))


def _player_has_gone(error: Exception) -> bool:
    """Whether this error came from writing to a terminal that has closed."""
    is_cut_off = isinstance(error, OSError) and error.errno == errno.EIO
    return is_cut_off or isinstance(error, ConnectionError | termios.error)


def _open_own_streams() -> None:
    """Open new standard streams. The inherited ones remember the server's settings."""
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        mode = "r" if name == "stdin" else "w"
        stream = os.fdopen(descriptor, mode, encoding="utf-8", errors="replace", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)  # Textual's driver uses these


def _name_in_the_log(visit: Visit) -> None:
    def named(record: logging.LogRecord) -> bool:
        record.msg = f"store {visit.label} {record.msg}"
        return True

    writer.log.addFilter(named)


def _read_whole_lines(echo: bool) -> None:
    """Make the pty gather keys into lines, for plain mode in a terminal."""
    if echo and os.isatty(0):
        modes = termios.tcgetattr(0)
        modes[0] |= termios.ICRNL
        modes[3] |= termios.ECHO | termios.ICANON | termios.ISIG
        modes[6][termios.VSUSP] = modes[6][termios.VQUIT] = b"\0"  # there is no shell to go back to
        termios.tcsetattr(0, termios.TCSANOW, modes)


def _say(*lines: str) -> None:
    with suppress(OSError):  # the player may have gone
        for line in filter(None, lines):
            print(line, flush=True)


def _return_free_memory() -> None:
    """Give freed memory back to the system. glibc would keep it, for every player."""
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)


def _zone(name: str) -> ZoneInfo | None:
    with suppress(WordleError):
        return ZoneInfo(checked_zone(name)) if name.strip() else None
    return None


def _restrict(limits: Limits) -> None:
    if set_option := getattr(_LIBC, "mallopt", None):
        set_option(M_ARENA_MAX, 1)  # only the first arena can be trimmed whole
    caps = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: limits.cpu_seconds,
        resource.RLIMIT_FSIZE: limits.file_size,
    }
    with suppress(OSError):  # only Linux says how much is already mapped
        shared = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        caps[resource.RLIMIT_DATA] = shared + limits.memory
    for kind, cap in caps.items():
        with suppress(ValueError):  # the operator's own limit is already lower
            resource.setrlimit(kind, (cap, cap))


def play_forced(config: ServerConfig) -> None:
    if os.environ.get("SSH_ORIGINAL_COMMAND"):
        with using_language(interface_of_locale(os.environ)):
            raise WordleError(tr(ONLY_THE_GAME))
    # A visitor never starts a compiler.
    can_search = exact.installed() and load_cached(config.words.length)
    visit = Visit.of(_signed_key(), os.environ, plain=not os.isatty(0))
    play(config, visit, can_search)


def _signed_key() -> str | None:
    """The key that the player logged in with. sshd lists it under `ExposeAuthInfo yes`."""
    path = os.environ.get("SSH_USER_AUTH")
    for line in read_text(Path(path)).splitlines() if path else ():
        if line.startswith("publickey "):
            return player_id(base64.b64decode(line.split()[2]))
    return None
