"""A bounded load on a server of its own, on loopback. The clients share the machine with it.

With the argument `table`, only the players at one table are measured.
"""

import asyncio
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.measure import percentile, report
from tests.ssh.clients import RunningServer, Visitor, new_key, serving
from wordle_tui.ai.exact.compiling import compile_here

KEYS_EACH, KEY_SECONDS = 32, 0.5
GUESS_SECONDS = 5


class Listener(Visitor):
    """Keeps the bytes and emulates nothing, to leave the processor to the server."""

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__((1, 1))
        self.heard = asyncio.Event()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.raw += data
        self.heard.set()

    async def answer_to(self, keys: str, wanted: bytes = b"\x1b") -> float:
        began, self.raw = time.perf_counter(), b"" if keys else self.raw
        self.send(keys)
        async with asyncio.timeout(120):
            while wanted not in self.raw:
                self.heard.clear()
                await self.heard.wait()
        return time.perf_counter() - began


async def join(server: RunningServer, stack: AsyncExitStack) -> Listener:
    visit = server.visit(new_key(), kind=Listener, wait=False, term_type="alacritty")
    player = await stack.enter_async_context(visit)
    await player.answer_to("", b"Menu")
    return player


async def type_for_a_while(player: Listener, rng: Random) -> list[float]:
    await asyncio.sleep(rng.random() * KEY_SECONDS)
    delays = []
    for key in ("cran\x7f\x7f\x7f\x7f" * KEYS_EACH)[:KEYS_EACH]:
        delays.append(await player.answer_to(key))
        await asyncio.sleep(KEY_SECONDS - delays[-1])
    return delays


def megabytes(server: RunningServer) -> float:
    """Proportional set size, which counts each shared page once over all the processes."""
    processes = [server.descendants[0].parent(), *server.descendants]
    return sum(process.memory_full_info().pss for process in processes) / 1e6


async def visits(server: RunningServer, count: int) -> list[float]:
    times = []
    for _ in range(count):
        async with AsyncExitStack() as stack:
            began = time.perf_counter()
            player = await join(server, stack)
            times.append(time.perf_counter() - began)
            player.send("\x03")
            await player.closed.wait()
    await asyncio.sleep(3)
    return times


async def take_a_seat(player: Listener, number: int) -> None:
    await player.answer_to(f"=6p{number}\r", b"Nobody")
    await player.answer_to("\x1b", b"Menu")


async def play_five_guesses(player: Listener, rng: Random) -> list[float]:
    """A letter's echo is known by its bytes, as the table's changes arrive unasked."""
    await asyncio.sleep(rng.random() * GUESS_SECONDS)
    delays = []
    for word in ("fjeld", "vozhd", "waqfs", "cimex", "grypt"):
        for letter in word:
            delays.append(await player.answer_to(letter, f" {letter.upper()} ".encode()))
            await asyncio.sleep(KEY_SECONDS - delays[-1])
        player.send("\r")
        await asyncio.sleep(GUESS_SECONDS - len(word) * KEY_SECONDS)
    return delays


async def one_table(server: RunningServer) -> None:
    async with AsyncExitStack() as stack:
        watcher, *players = everyone = [await join(server, stack) for _ in range(100)]
        for number, player in enumerate(everyone):
            await take_a_seat(player, number)
        games = (play_five_guesses(player, Random(at)) for at, player in enumerate(everyone))
        delays = [1000 * delay for each in await asyncio.gather(*games) for delay in each]
        report("echo with 100 players at one table, median", median(delays), "ms")
        report("  99th percentile", percentile(delays, 99), "ms")
        waits = []
        watcher.send("==")  # the whole table, in which a finished game rises to the top
        await asyncio.sleep(2)
        for number, player in list(enumerate(players, start=1))[:5]:
            player.send("fuzzy\r")
            waits.append(await watcher.answer_to("\x00", f"p{number} ".encode()))
        report("  until another sees a guess, slowest of 5", max(waits), "s")


async def measure(server: RunningServer) -> None:
    await visits(server, 10)
    empty = megabytes(server)
    report("first frame", 1000 * median(await visits(server, 200)), "ms")
    report("growth after 200 visits", megabytes(server) - empty, "MB")
    async with AsyncExitStack() as stack:
        players: list[Listener] = []
        for count in 50, 100:
            players += [await join(server, stack) for _ in range(count - len(players))]
            await asyncio.sleep(1)
            typists = (type_for_a_while(player, Random(at)) for at, player in enumerate(players))
            delays = [1000 * delay for each in await asyncio.gather(*typists) for delay in each]
            report(f"echo with {count} players, median", median(delays), "ms")
            report(f"echo with {count} players, 99th percentile", percentile(delays, 99), "ms")
        sizes = []
        for key in "crane\r":
            await players[0].answer_to(key)
            await asyncio.sleep(1)
            sizes.append(len(players[0].raw))
        report("bytes for a key", max(sizes[:-1]), "")
        report("bytes for a reveal", sizes[-1], "")
    await asyncio.sleep(3)
    await one_table(server)
    await asyncio.sleep(3)
    async with AsyncExitStack() as stack:
        players = [await join(server, stack) for _ in range(20)]
        for player in players:
            await player.answer_to("51\x1b[B", b"proven")
        report("memory for a player with hints on", (megabytes(server) - empty) / 20, "MB")
        for player in players:
            await player.answer_to("audio\r", b"proven")
        report("  and after a proof off the tree", (megabytes(server) - empty) / 20, "MB")


def main() -> None:
    compile_here(5)
    with tempfile.TemporaryDirectory() as home, serving(Path(home)) as server:
        asyncio.run(one_table(server) if sys.argv[1:] == ["table"] else measure(server))


if __name__ == "__main__":
    main()
