"""`serve`: the SSH server."""

import logging
import os
import socket
import sys
import warnings
from pathlib import Path
from typing import Annotated

from typer import Option

from wordle_tui.cli import options as o
from wordle_tui.core.daily import dealable
from wordle_tui.core.errors import WordleError
from wordle_tui.ssh.config import Limits, ServerConfig, log
from wordle_tui.store import writer
from wordle_tui.system import data_folder


def serve(
    host: Annotated[str, Option(help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, help="The port to listen on. 0 takes any free one.")
    ] = 2222,
    authorized_keys: Annotated[
        Path | None, Option(metavar="FILE", help="Admit only these keys, and no guests.")
    ] = None,
    max_players: Annotated[int, Option(min=1, help="How many can play at once.")] = Limits.players,
    max_records: Annotated[
        int, Option(min=0, help="How many players' games are kept. Later players are guests.")
    ] = Limits.records,
    max_per_address: Annotated[
        int | None,
        Option(
            min=1, help="Connections from one address. By default 16, or any number on loopback."
        ),
    ] = None,
    login_timeout: Annotated[
        float, Option(min=0.1, help="Seconds allowed for logging in.")
    ] = Limits.login_seconds,
    idle_timeout: Annotated[
        float, Option(min=0.1, help="Seconds without a key before a visit ends.")
    ] = Limits.idle_seconds,
    ai_seconds: Annotated[
        float, Option(min=0, help="Seconds of AI time for each visit.")
    ] = Limits.ai_seconds,
    forced: Annotated[
        bool, Option("--forced", help="Serve one player on this terminal, as sshd's ForceCommand.")
    ] = False,
    *,
    given: o.Given,
    puzzle: o.Puzzle,
) -> None:
    """Let people play over SSH. A player is their public key; without one, a guest."""
    puzzle.check_playable()
    if sys.platform == "win32":
        raise WordleError("The server needs Linux, macOS or another Unix")
    if forced:
        given.refuse("with --forced: sshd decides who is admitted", "authorized_keys")
        connections = "host", "port", "max_players", "max_per_address", "login_timeout"
        given.refuse("with --forced: sshd has the connections", *connections, "idle_timeout")
    _fill_closed_streams()
    limits = Limits(
        players=max_players,
        records=max_records,
        per_address=max_per_address,
        login_seconds=login_timeout,
        idle_seconds=idle_timeout,
        ai_seconds=ai_seconds,
    )
    word_list = puzzle.word_list
    dealable(word_list)
    server_config = ServerConfig(word_list, puzzle.rules, data_folder() / "server", limits)
    server_config.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _set_up_textual()
    if forced:
        from wordle_tui.ssh.visit import play_forced

        log.addHandler(logging.NullHandler())  # standard error is the player's screen
        play_forced(server_config)
        return
    warnings.filterwarnings("ignore", module="asyncssh")  # its deprecations are no log events
    from wordle_tui.ssh.server import run_server

    # A descriptor of its own, which still leads here once a player's process has its pty.
    handler = logging.StreamHandler(os.fdopen(os.dup(2), "w", encoding="utf-8", errors="replace"))
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    log.addHandler(handler)
    writer.log.addHandler(handler)
    log.setLevel(logging.INFO)

    def listening(port: int, fingerprint: str) -> None:
        log.info("listen %s port %d, host key %s", host, port, fingerprint)
        name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
        print(f"Connect with: ssh -p {port} {name}", flush=True)

    run_server(server_config, host, port, authorized_keys, listening)


def _fill_closed_streams() -> None:
    """Open any closed standard stream, so that no log or socket gets its descriptor."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


def _set_up_textual() -> None:
    """Set the variables that Textual reads on import, hiding the operator's terminal."""
    for name in list(os.environ):
        if name.startswith("TEXTUAL") or name in ("COLUMNS", "LINES"):
            del os.environ[name]
    os.environ["TEXTUAL_FPS"] = "240"  # an echo waits for the next frame
