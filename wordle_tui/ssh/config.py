"""What the operator has set up: the game, the limits and the folder."""

import hashlib
import logging
import time
from dataclasses import dataclass
from pathlib import Path

from wordle_tui.core.rules import Rules
from wordle_tui.core.translation import tr_later
from wordle_tui.core.words import WordList

log = logging.getLogger("wordle_tui.ssh")
ONLY_THE_GAME = tr_later("This server only plays Wordle. Connect with no command.")


@dataclass(frozen=True)
class Limits:
    players: int = 128
    records: int = 10_000  # players whose games are kept
    per_address: int | None = None  # None means `DEFAULT_PER_ADDRESS`, and no cap on loopback
    login_seconds: float = 20  # to log in; and again, to ask for the game
    idle_seconds: float = 900
    input_per_second: int = 1000  # bytes
    input_burst: int = 8192  # of keys
    paste_burst: int = 1_000_000  # of all that a client sends
    search_seconds: float = 2  # for one position
    ai_seconds: float = 120  # of processor time, in a visit
    cpu_seconds: int = 900  # for the whole process
    memory: int = 256 * 2**20  # beyond what the players share
    memo: int = 3_000_000
    file_size: int = 64 * 2**20


DEFAULT_PER_ADDRESS = 16


@dataclass(frozen=True)
class ServerConfig:
    words: WordList
    rules: Rules
    folder: Path
    limits: Limits

    def database(self, player: str) -> Path:
        return self.folder / "players" / f"{player}.sqlite3"

    def make_room_for(self, player: str) -> bool:
        """Whether this player has a record, or can be given one within the limit."""
        import fcntl  # here, as `serve --help` must work on Windows too

        path = self.database(player)
        if path.exists():
            return True
        path.parent.mkdir(parents=True, exist_ok=True)
        with (self.folder / "players.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if len(list(path.parent.glob("*.sqlite3"))) < self.limits.records:
                path.touch()
        return path.exists()


class InputAllowance:
    """Limits a player's input to a steady rate, with room for a short burst."""

    def __init__(self, per_second: int, burst: int) -> None:
        self._per_second, self._burst, self._credit = per_second, burst, float(burst)
        self.heard = time.monotonic()

    def admits(self, size: int) -> bool:
        now = time.monotonic()
        earned = (now - self.heard) * self._per_second
        self._credit, self.heard = min(self._burst, self._credit + earned) - size, now
        return self._credit >= 0


def player_id(public_key: bytes) -> str:
    """A player's id, made from their key. It is safe as a file name, whatever was sent."""
    return hashlib.sha256(public_key).hexdigest()
