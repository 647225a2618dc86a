"""However the server was started, and however a visit ends."""

import asyncio
import re
import subprocess
import time

import psutil
import pytest

from tests.ssh.clients import RunningServer, new_key, serving, serving_lightly, without_search
from tests.terminal import WORDLE
from tests.test_other_machines import break_numba


class UnheardServer(RunningServer):
    """One whose port cannot be read from its output."""

    def __init__(self, process, log):
        self.process, self._log, self.home = process, log, log.parent
        for _ in range(600):
            assert process.poll() is None, self.log
            sockets = psutil.Process(process.pid).net_connections("tcp")
            if ports := [each.laddr.port for each in sockets if each.status == psutil.CONN_LISTEN]:
                self.port = ports[0]
                return
            time.sleep(0.2)
        raise AssertionError("it never listened")


@pytest.mark.parametrize("streams", ["</dev/null >out", "<&- >&- 2>&-"])
async def test_a_visit_does_not_depend_on_the_servers_streams(home, monkeypatch, streams):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = ["sh", "-c", f'cd "$WORDLE_TUI_HOME" && exec "$0" "$@" {streams}', *without_search()]
    with serving_lightly(home, command=command, running=UnheardServer) as server:
        async with server.connect(user="NZH-MMG-T99") as connection:
            said = (await connection.run(input="/é\nshake\n")).stdout
        assert "All correct" in said
        assert "crashed" not in said
        async with server.visit() as visitor:
            await visitor.expect("│")


@pytest.mark.parametrize("end", ["idle", "killed", "stopped"])
async def test_the_terminal_orders_hebrew_again_after_any_end(home, end):
    # The idle time is made to run out by a key, and not by the clock.
    code = """
from wordle_tui.ssh.channel import GameChannel
def idle(self, data, datatype):
    self._input.heard -= self._limits.idle_seconds
    self._check_idle()
GameChannel.data_received = idle"""
    command, words = without_search(code), "מוגדר\nשלבים\n"
    with serving_lightly(home, "--language", "he", command=command, words=words) as server:
        before = server.games
        async with server.visit(wait=False) as visitor:
            await visitor.expect("ק")
            if end == "idle":
                visitor.send(" ")
            elif end == "killed":
                (game,) = server.games - before
                game.kill()
            else:
                server.process.terminate()
            await visitor.closed.wait()
    assert re.findall(rb"\x1b\[8([hl])", visitor.raw)[-2:] == [b"l", b"h"]


async def test_a_table_that_cannot_be_written_is_logged_once_and_not_shown(home):
    (home / "server").mkdir(parents=True)
    (home / "server/tables.sqlite3").write_text("This is no database. " * 100)
    with serving_lightly(home) as server:
        async with server.connect(new_key(), user="NZH-MMG-T99") as connection:
            said = (await connection.run(input="/set name Zed\ncrane\nshake\n")).stdout
    assert "All correct" in said
    assert "damaged" not in said
    line = r"store \w{12} cannot save tables: the saved data is damaged"
    assert len(re.findall(line, server.log)) == 1


async def test_a_numba_that_cannot_be_imported_is_logged_once(home, tmp_path, monkeypatch):
    break_numba(tmp_path, monkeypatch)
    with serving(home) as server:
        async with server.connect(user="NZH-MMG-T99") as connection:
            said = (await connection.run(input="crane\nshake\n/review\n")).stdout
        forced = [WORDLE, "serve", "--forced"]
        run = await asyncio.to_thread(subprocess.run, forced, input=b"", capture_output=True)
    assert "skill" in said.lower()
    assert server.log.count("Numba needs NumPy 2.3 or less") == 1
    assert (run.returncode, run.stderr) == (0, b"")
