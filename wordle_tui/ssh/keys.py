"""The host key, and the keys that a private server admits."""

import os
from pathlib import Path

import asyncssh

from wordle_tui.core.errors import WordleError
from wordle_tui.core.files import read_text


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on first use, readable by its owner alone, and never replaced."""
    if not path.exists():
        text = asyncssh.generate_private_key("ssh-ed25519").export_private_key()
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(text)
    try:
        return asyncssh.read_private_key(path)
    except ValueError:
        raise WordleError(f"The host key {path} is damaged: restore it, or delete it") from None


def authorized_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    text = read_text(path)
    try:
        return asyncssh.import_authorized_keys("\n".join(text.splitlines() or [""]) + "\n")
    except ValueError:
        raise WordleError(f"{path} holds no public key") from None
