"""A real server on loopback, and clients that read its screen. The load benchmark uses them too."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager, suppress

import asyncssh
import psutil

from tests.terminal import WORDLE, Emulator

FEW_WORDS = "crane\nshake\nsloth\n"


def without_search(prelude=""):
    """The command, as if Numba were not installed. Loading it is a third of a server's start."""
    code = f"""
import sys
sys.modules["numba"] = None
{prelude}
from wordle_tui.cli import main
main()"""
    return [sys.executable, "-c", code]


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


class Guest(asyncssh.SSHClient):
    def kbdint_auth_requested(self):
        return ""

    def kbdint_challenge_received(self, name, instructions, lang, prompts):
        assert not prompts
        return []


class Visitor(Emulator, asyncssh.SSHClientSession):
    def __init__(self, size):
        super().__init__(*size)
        self.closed = asyncio.Event()

    def connection_made(self, chan):
        self.channel = chan

    def data_received(self, data, datatype):
        self.feed(data)

    def connection_lost(self, exc):
        self.closed.set()

    def send(self, keys):
        self.channel.write(keys.encode() if isinstance(keys, str) else keys)

    async def expect(self, wanted):
        for _ in range(6000):
            if self.shows(wanted):
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"{wanted!r} never appeared in:\n{self.text}")

    async def press(self, keys, wanted):
        self.send(keys)
        await self.expect(wanted)


class RunningServer:
    def __init__(self, process, log):
        self.process, self._log, self.home = process, log, log.parent
        self.port = int(process.stdout.readline().split()[-2])

    @property
    def log(self):
        return self._log.read_text()

    @property
    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    @property
    def games(self):
        """The players' processes. Unlike the fork server and the compiler, each leads a session."""
        found = set()
        for each in self.descendants:
            with suppress(ProcessLookupError):
                if os.getsid(each.pid) == each.pid:
                    found.add(each)
        return found

    def connect(self, *keys, user="player"):
        options = {"known_hosts": None, "agent_path": None, "config": None, "username": user}
        return asyncssh.connect(
            "127.0.0.1", self.port, client_keys=list(keys) or None, client_factory=Guest, **options
        )

    @asynccontextmanager
    async def visit(self, *keys, size=(80, 24), kind=Visitor, wait=True, user="player", **options):
        async with self.connect(*keys, user=user) as connection:
            options = {"term_type": "xterm-256color", "term_size": size, "encoding": None} | options
            _, visitor = await connection.create_session(lambda: kind(size), **options)
            visitor.connection = connection
            if wait:
                await visitor.expect("ZXCVBNM")
            yield visitor


@contextmanager
def serving(home, *options, command=(WORDLE,), running=RunningServer):
    home.mkdir(exist_ok=True)
    with (home / "log").open("w") as log:
        process = subprocess.Popen(
            [*command, "serve", "--port", "0", *map(str, options)],
            env=os.environ | {"WORDLE_TUI_HOME": str(home)},
            stdout=subprocess.PIPE,
            stderr=log,
        )
    with process:
        try:
            yield running(process, home / "log")
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()


def serving_lightly(home, *options, command=None, words=FEW_WORDS, running=RunningServer):
    """A server with little to warm up, for a test that needs one of its own, but not its AI."""
    home.mkdir(exist_ok=True)
    (home / "words").write_text(words, "utf-8")
    options = "--words", home / "words", *options
    return serving(home, *options, command=command or without_search(), running=running)
