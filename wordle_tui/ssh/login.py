"""One connection: who it is, and that it gets a game and nothing else."""

import asyncio
from typing import Any

import asyncssh

from wordle_tui.ssh.channel import GameChannel, Lobby
from wordle_tui.ssh.config import log, player_id
from wordle_tui.ssh.keys import Grant

CLOSING_SECONDS = 2
LARGEST_BACKLOG = 1 << 20  # bytes that the client has not taken from the socket


class Login(asyncssh.SSHServer):
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self.player: str | None = None
        self.address, self.user, self.grant = "", "", Grant()
        self._has_channel = self._over_the_cap = False
        self._deadline: asyncio.TimerHandle | None = None

    def __str__(self) -> str:
        return f"{self.address} {self.player[:12] if self.player else 'guest'}"

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection, self.address = conn, (conn.get_extra_info("peername") or "?")[0]
        self._lobby.logins.add(self)
        crowding = self._lobby.crowding(self.address)
        self._over_the_cap = crowding > 1
        if self._over_the_cap:
            log.info("refuse %s too many connections", self.address)
        # A message needs a key exchange first, which costs too much during a flood.
        if crowding > 3:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._lobby.logins.discard(self)
        self.cancel_deadline()

    def begin_auth(self, username: str) -> bool:
        if self._over_the_cap:
            # In English, as the client has not yet sent its locale.
            reason = "Sorry, there are too many connections. Please try again soon."
            self.connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, reason)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Whether a key is admitted.

        It identifies the player only once a signature verifies. This is called before that check,
        and anyone can offer anyone's public key.
        """
        verify, grant = key.verify, self._lobby.grant(key, self.address)

        def verify_and_identify(data: bytes, sig: bytes) -> bool:
            signed = verify(data, sig)
            if signed and grant:
                self.player, self.grant = player_id(key.public_data), grant
            return signed

        key.verify = verify_and_identify  # type: ignore[method-assign]
        return grant is not None

    def kbdint_auth_supported(self) -> bool:
        return self._lobby.is_public

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> Any:
        """Ask no questions, so that a client with no key gets in as a guest."""
        return "", "", "", []

    def validate_kbdint_response(self, username: str, responses: Any) -> bool:
        return self._lobby.is_public

    def auth_completed(self) -> None:
        self.user = self.connection.get_extra_info("username")
        self._close_in(self._lobby.config.limits.login_seconds)

    def session_requested(self) -> Any:
        if self._has_channel:
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, "One game at a time")
        self._has_channel = True
        return GameChannel(self._lobby, self)

    def abort(self) -> None:
        self.connection.abort()

    def cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def close_soon(self) -> None:
        """Close the connection shortly, in case the client does not hang up by itself."""
        if self in self._lobby.logins:
            self._close_in(CLOSING_SECONDS)

    def drop_if_clogged(self) -> None:
        """Drop a client that has stopped reading. asyncssh would buffer without limit."""
        transport = self.connection._transport
        if transport and transport.get_write_buffer_size() > LARGEST_BACKLOG:
            self.connection.abort()

    def _close_in(self, seconds: float) -> None:
        self.cancel_deadline()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self.connection.abort)
