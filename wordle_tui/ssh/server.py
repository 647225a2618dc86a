"""Listening, keeping count of who is here, and stopping cleanly."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import closing
from ipaddress import ip_address
from pathlib import Path

import asyncssh

from wordle_tui.core.errors import WordleError
from wordle_tui.ssh import keys
from wordle_tui.ssh.channel import GameChannel
from wordle_tui.ssh.forker import Forker
from wordle_tui.ssh.login import Login
from wordle_tui.ssh.site import DEFAULT_PER_ADDRESS, Site, log

KEEPALIVE_SECONDS = 30
MOST_KEYS_OFFERED = 100
LAST_KEYS_SECONDS = 0.5


class Server:
    def __init__(self, site: Site, forker: Forker, allowed: keys.AuthorizedKeys | None) -> None:
        self.site, self.forker, self._allowed = site, forker, allowed
        self.logins: set[Login] = set()
        self.games: set[GameChannel] = set()

    @property
    def is_public(self) -> bool:
        return self._allowed is None

    def grant(self, key: asyncssh.SSHKey, address: str) -> keys.Grant | None:
        grant = self._allowed.grant(key, address) if self._allowed else keys.Grant()
        if not grant:
            log.info("refuse %s unknown or expired key %s", address, key.get_fingerprint())
        return grant

    def crowding(self, address: str) -> float:
        """The connections, in all or from this address, as a share of what is allowed."""
        limits = self.site.limits
        overall = len(self.logins) / (2 * limits.players + DEFAULT_PER_ADDRESS)
        # Behind a tunnel or a proxy, everyone comes from loopback.
        if limits.per_address is None and address != "?" and ip_address(address).is_loopback:
            return overall
        same = sum(login.address == address for login in self.logins)
        return max(overall, same / (limits.per_address or DEFAULT_PER_ADDRESS))

    async def run(self, host: str, port: int, listening: Callable[[int, str], object]) -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        key = keys.host_key(self.site.folder / "host_key")
        try:
            listener = await asyncssh.create_server(
                lambda: Login(self),
                host,
                port,
                server_host_keys=[key],
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                gss_host=None,
                compression_algs=None,
                login_timeout=self.site.limits.login_seconds,
                keepalive_interval=KEEPALIVE_SECONDS,
                # asyncssh's own limits would turn people away with no word; see `crowding`.
                max_startups=None,
                max_auth_tries=MOST_KEYS_OFFERED,
                backlog=socket.SOMAXCONN,
            )
        except OSError as error:
            raise WordleError(f"Cannot listen on {host} port {port}: {error.strerror}") from None
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)
        loop.add_reader(self.forker, stop.set)
        listening(listener.get_port(), key.get_fingerprint())
        await stop.wait()
        loop.remove_reader(self.forker)
        listener.close()
        await self._send_everyone_home()

    async def _send_everyone_home(self) -> None:
        log.info("stop with %d playing", len(self.games))
        for game in list(self.games):
            game.end("The server is stopping. Please come back soon.")
        await asyncio.sleep(LAST_KEYS_SECONDS)
        for game in list(self.games):
            game.hang_up()
        for login in list(self.logins):
            login.connection.abort()


def serve(
    site: Site,
    host: str,
    port: int,
    keys_file: Path | None,
    listening: Callable[[int, str], object],
) -> None:
    allowed = keys.AuthorizedKeys(keys_file) if keys_file else None
    with closing(Forker(site)) as forker:
        asyncio.run(Server(site, forker, allowed).run(host, port, listening))
