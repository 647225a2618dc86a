"""Listening, and stopping cleanly."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import asyncssh

from wordle_tui.core.errors import WordleError
from wordle_tui.core.translation import tr_later
from wordle_tui.ssh.channel import Lobby
from wordle_tui.ssh.config import ServerConfig, log
from wordle_tui.ssh.fork_server import ForkServer
from wordle_tui.ssh.keys import AuthorizedKeys, host_key
from wordle_tui.ssh.login import Login

KEEPALIVE_SECONDS = 30
MOST_KEYS_OFFERED = 100
LAST_KEYS_SECONDS = 0.5


async def _listen(
    lobby: Lobby, host: str, port: int, listening: Callable[[int, str], object]
) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    key = host_key(lobby.config.folder / "host_key")
    try:
        listener = await asyncssh.create_server(
            lambda: Login(lobby),
            host,
            port,
            server_host_keys=[key],
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            compression_algs=None,
            login_timeout=lobby.config.limits.login_seconds,
            keepalive_interval=KEEPALIVE_SECONDS,
            # asyncssh's own limits would turn people away with no word; see `Lobby`.
            max_startups=None,
            max_auth_tries=MOST_KEYS_OFFERED,
            backlog=socket.SOMAXCONN,
        )
    except OSError as error:
        raise WordleError(f"Cannot listen on {host} port {port}: {error.strerror}") from None
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stop.set)
    loop.add_reader(lobby.fork_server, stop.set)
    listening(listener.get_port(), key.get_fingerprint())
    await stop.wait()
    loop.remove_reader(lobby.fork_server)
    listener.close()
    await _send_everyone_home(lobby)


async def _send_everyone_home(lobby: Lobby) -> None:
    log.info("stop with %d playing", len(lobby.games))
    for game in list(lobby.games):
        game.end(tr_later("The server is stopping. Please come back soon."))
    await asyncio.sleep(LAST_KEYS_SECONDS)
    for game in list(lobby.games):
        game.hang_up()
    for login in list(lobby.logins):
        login.abort()


def run_server(
    config: ServerConfig,
    host: str,
    port: int,
    keys_file: Path | None,
    listening: Callable[[int, str], object],
) -> None:
    allowed = AuthorizedKeys(keys_file) if keys_file else None
    with closing(ForkServer(config)) as fork_server:
        asyncio.run(_listen(Lobby(config, fork_server, allowed), host, port, listening))
