"""The host key, and the keys that a private server admits."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import asyncssh

from wordle_tui.core.errors import WordleError
from wordle_tui.core.text import printable
from wordle_tui.files.io import read_text
from wordle_tui.ssh.config import log

KEY_TYPE = re.compile(r"(ssh|ecdsa|sk)-\S+\s")


OPTIONS_FIELD = re.compile(r'(?:"(?:\\"|[^"])*"|\S)+')


OPTION = re.compile(r'([^,=]+)(?:=("(?:\\"|[^"])*"|[^,]*))?')


ADDRESS = re.compile(r"!?([\d.*?]+|[\da-fA-F.*?]*:[\da-fA-F:.*?]*)(/\d+)?")


NEVER_OFFERED = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")


HONOURED = {
    *("expiry-time", "from", "environment", "restrict", "pty", "no-pty"),
    *("touch-required", "no-verify-required"),  # as it is without them
    *("permitopen", "permitlisten", "tunnel", *NEVER_OFFERED),
    *(f"no-{name}" for name in NEVER_OFFERED),
}


REFUSED = {
    "cert-authority": "cert-authority is not supported, as a player is their own key",
    "command": "command= is not supported, as the server runs only the game",
}


def host_key(path: Path) -> asyncssh.SSHKey:
    """The server's key. It is made on first use, private to its owner, and never replaced."""
    if not path.exists():
        text = asyncssh.generate_private_key("ssh-ed25519").export_private_key()
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(text)
    try:
        return asyncssh.read_private_key(path)
    except ValueError:
        raise WordleError(f"The host key {path} is damaged: restore it, or delete it") from None


@dataclass(frozen=True)
class Grant:
    """What a key's line in the file gives its holder."""

    terminal: bool = True
    environment: Mapping[str, str] = field(default_factory=dict)


class AuthorizedKeys:
    """An OpenSSH authorized_keys file. A line whose options cannot be honoured admits nobody."""

    def __init__(self, path: Path) -> None:
        sound, faults = [], []
        for number, line in enumerate(map(str.strip, read_text(path).splitlines()), start=1):
            if not line or line.startswith("#"):
                continue
            if fault := _fault(line):
                faults.append(f"line {number}: {fault}")
            else:
                sound.append(line)
        if not sound:
            raise WordleError("; ".join([f"{path} holds no public key to admit", *faults[:3]]))
        for fault in faults:
            log.warning("refuse %s %s", path.name, fault)
        self._keys = asyncssh.import_authorized_keys("\n".join(sound))

    def grant(self, key: asyncssh.SSHKey, address: str) -> Grant | None:
        options: Mapping[str, Any] | None = self._keys.validate(key, address, address)
        if options is None:
            return None
        return Grant("no-pty" not in options, options.get("environment", {}))


def _fault(line: str) -> str | None:
    try:
        asyncssh.import_authorized_keys(line)
    except ValueError as error:
        return "it holds no public key" if "No valid" in str(error) else printable(str(error))
    options = OPTIONS_FIELD.match(line)
    if not options or KEY_TYPE.match(line):
        return None
    for name, value in OPTION.findall(options[0]):
        if (name := name.lower()) not in HONOURED:
            return REFUSED.get(name, f"the option {printable(name)} is not supported")
        hosts = value.strip('"').split(",") if name == "from" else []
        if named := [host for host in hosts if not ADDRESS.fullmatch(host)]:
            return f"from= takes addresses, as no name is looked up: {printable(named[0])}"
    return None
