import asyncio
import os
import re
import shutil
import stat
from contextlib import suppress
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import asyncssh
import psutil
import pytest

from tests.helpers import MODERN
from tests.source import answer_of
from tests.ssh.clients import new_key, serving, serving_lightly, without_search
from tests.store.test_games import eventually
from tests.terminal import WORDLE, Program
from wordle_tui.core.daily import daily_answer, puzzle_number
from wordle_tui.ssh.config import player_id
from wordle_tui.store.games import Store

UTC = {"TZ": "UTC"}


def today(zone="UTC"):
    return datetime.now(ZoneInfo(zone)).date()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
@pytest.mark.parametrize("with_key", [False, True])
def test_a_stock_client_lands_in_the_game(server, tmp_path, with_key):
    (key := tmp_path / "key").touch(0o600)
    new_key().write_private_key(key)
    settings = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "IdentityAgent=none"]
    settings.append(f"IdentityFile={key}" if with_key else "PubkeyAuthentication=no")
    command = ["ssh", "-F", "none", *(f"-o{each}" for each in settings), "-p", str(server.port)]
    with Program([*command, "127.0.0.1"]) as ssh:
        ssh.expect("ZXCVBNM")
        assert ssh.shows("Guest: nothing is kept") != with_key
        ssh.send("51\x1b[B")
        ssh.expect("proven")
        ssh.resize(39, 20)
        ssh.expect("too small")
        ssh.send("\x03")
        assert ssh.finish() == 0


async def test_the_coach_and_the_race_work(server):
    async with server.visit() as visitor:
        await visitor.press("2 ", "Solved in")
        await visitor.press("7", "The AI took")
        await visitor.press("\x1b", "Solved in")
        await visitor.press("3", "TARSE")


async def test_a_player_is_their_key(server):
    alice = new_key()
    async with server.visit(alice) as visitor:
        visitor.send("fjeld\r")  # and the connection drops at once
    saved = server.home / "server/players" / f"{player_id(alice.public_data)}.sqlite3"
    await asyncio.to_thread(eventually, lambda: Store(saved).records())
    async with server.visit(alice) as visitor:
        await visitor.expect("FJELD")
    async with server.visit(new_key()) as visitor:
        assert not visitor.shows("FJELD")


async def test_offering_someones_public_key_does_not_reach_their_record(server):
    alice, mallory = new_key(), new_key()
    async with server.visit(alice) as visitor:
        await visitor.press("fjeld\r", "FJELD")
    (forged,) = asyncssh.load_keypairs([mallory])
    forged.public_data = forged.key_public_data = alice.public_data
    async with server.visit(forged) as visitor:
        assert visitor.shows("Guest")
        assert not visitor.shows("FJELD")
    async with server.visit(forged, mallory) as visitor:
        assert not visitor.shows("Guest")
        assert not visitor.shows("FJELD")


async def test_each_player_has_their_own_day_and_colours(server):
    east, west = "Pacific/Kiritimati", "Pacific/Pago_Pago"
    async with (
        server.visit(env={"TZ": east}, term_type="alacritty") as one,
        server.visit(env={"TZ": "../../etc/passwd"}, term_type="xterm") as other,
    ):
        assert one.shows(f"#{puzzle_number(today(east))}")
        assert b"48;2;" in one.raw
        assert b"48;2;" not in other.raw
        assert b"48;5;" not in other.raw
        await other.press("6", "Hard mode")
        await other.press("\x1b[6~" + west.lower() + "\r", west)
        await other.press("\x1b", "ZXCVBNM")
        await other.press("0", f"#{puzzle_number(today(west))}")


async def test_the_leaderboard_lists_unassisted_players_who_opt_in(server):
    answer = daily_answer(MODERN, today())

    async def finish(name, keys):
        async with server.visit(new_key(), env=UTC) as visitor:
            await visitor.press(f"{keys}{answer}\r", "Solved in")
            await visitor.press("6", "Name")
            await visitor.press("\x1b[6~\x1b[A" + name + "\r\x1b[B", "Europe/Oslo")
            await visitor.press("\x1b", "Solved in")

    await asyncio.gather(finish("[b]Ann[/b]", ""), finish("Helped", "1 "), finish("", ""))
    async with server.visit(env=UTC) as guest:
        await guest.press("4", "Leaderboard")
        await guest.press("\t", "1  [b]Ann[/b]")
        assert not guest.shows("Helped")
        assert not guest.shows("  2 ")


async def test_only_the_game(server):
    async with server.connect(new_key()) as connection:
        result = await connection.run("echo $((6 * 7))", term_type="xterm")
        assert (result.exit_status, result.stdout[:29]) == (1, "This server only plays Wordle")
    async with server.connect() as connection:
        assert "Guess 1 of 6" in (await connection.run(input="\n")).stdout
    async with server.connect() as connection:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.start_sftp_client()
    async with server.visit() as visitor:
        with pytest.raises(asyncssh.ChannelOpenError, match="One game"):
            await visitor.connection.create_process(term_type="xterm")
        with pytest.raises(asyncssh.ChannelOpenError):
            await visitor.connection.open_connection("127.0.0.1", server.port)
        with pytest.raises(asyncssh.ChannelListenError):
            await visitor.connection.start_server(lambda *_: None, "127.0.0.1", 0)


async def test_a_rude_player_disturbs_nobody(server):
    async with server.visit() as calm, server.visit() as flooder, server.visit() as odd:
        async with server.visit() as deaf:
            deaf.channel.pause_reading()
            deaf.send("3+++++")
            flooder.send(b"a" * 100_000)
            odd.channel.change_terminal_size(10_000, 10_000)
            odd.screen.resize(100, 300)
            odd.send(b"\xff\xfe\x00\x1a\x1c\x1b[48;9999;9999;0;0t")
            await odd.press("fjeld6", "Time zone")
            await calm.press("crane\r", "CRANE")
            await flooder.expect("too much input")
            deaf.connection.abort()
        games = server.games
        assert len(games) >= 2
        for process in games:
            with suppress(psutil.NoSuchProcess):  # the flooder's may just have ended
                assert process.memory_full_info().uss < 100e6


async def test_a_killed_game_restores_the_terminal(server):
    before = server.games
    async with server.visit() as visitor:
        (game,) = server.games - before
        game.kill()
        await visitor.expect("ended unexpectedly")
        assert b"\x1b[?1049l" in visitor.raw


async def test_a_crash_shows_nothing(home):
    code = """
from wordle_tui.session.play import Play
Play.help_has_a_price = property(lambda self: int(self.state.game.answer))"""
    with serving_lightly(home, command=without_search(code)) as server:
        async with server.visit(env=UTC) as visitor:
            await visitor.press("1", "the game crashed")
    assert "crash guest: ValueError" in server.log
    assert "invalid literal" not in server.log + visitor.raw.decode()  # that text has the answer
    assert b"Traceback" not in visitor.raw


async def test_caps(home):
    with serving_lightly(home, "--max-players", 1, "--max-per-address", 3) as server:
        async with server.visit(), server.connect(), server.visit(wait=False) as second:
            await second.expect("server is full")
            with pytest.raises(asyncssh.DisconnectError, match="too many"):
                await server.connect()


async def test_timeouts(home):
    with serving_lightly(home, "--idle-timeout", 4, "--login-timeout", 2) as server:
        async with server.visit(wait=False) as idle, server.connect() as silent:
            await silent.wait_closed()
            await idle.expect("You were idle")


async def test_a_private_server(home, tmp_path):
    friend = new_key()
    (tmp_path / "keys").write_bytes(b"\xef\xbb\xbf" + friend.export_public_key().strip() + b"\r\n")
    with serving_lightly(home, "--authorized-keys", tmp_path / "keys") as server:
        async with server.visit(friend) as visitor:
            assert not visitor.shows("Guest")
        for keys in [new_key()], []:
            with pytest.raises(asyncssh.PermissionDenied):
                await server.connect(*keys)


async def test_many_may_log_in_at_once_beside_idle_sockets(server):
    idle = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(15)]
    for connection in await asyncio.gather(*(server.connect(new_key()) for _ in range(30))):
        connection.close()
    for _, writer in idle:
        writer.close()


async def test_each_option_of_a_key_is_honoured_or_its_line_refused(home, tmp_path):
    admitted = ['from="127.0.0.0/8,::1"', 'expiry-time="29990101"', "restrict,pty,no-user-rc"]
    shut_out = ['expiry-time="20200101"', 'from="10.*"']
    refused = ["cert-authority", 'from="localhost"', 'pty,Command="ls -l"', "verify-required", "x"]
    other = ["restrict", 'environment="TZ=Pacific/Kiritimati"']
    keys = {options: new_key() for options in refused + admitted + shut_out + other}
    lines = [f"{options} {key.export_public_key().decode()}" for options, key in keys.items()]
    (tmp_path / "keys").write_text("".join(lines))
    with serving_lightly(home, "--authorized-keys", tmp_path / "keys") as server:
        assert re.findall(r"refuse keys line (\d+)", server.log) == list("12345")
        assert "no name is looked up: localhost" in server.log
        for options in admitted:  # from an agent with many other keys
            async with server.visit(*(new_key() for _ in range(9)), keys[options]):
                pass
        for options in shut_out + refused:
            with pytest.raises(asyncssh.PermissionDenied):
                await server.connect(keys[options])
        async with server.visit(keys[other[0]], wait=False) as visitor:
            await visitor.expect("Guess 1 of 6:")
        async with server.visit(keys[other[1]], env={"TZ": "Pacific/Pago_Pago"}) as visitor:
            assert visitor.shows(f"#{puzzle_number(today('Pacific/Kiritimati'))}")


async def test_past_the_cap_on_records_a_new_key_is_a_guest(home):
    alice = new_key()
    with serving_lightly(home, "--max-records", 1) as server:
        for key, is_guest in (alice, False), (new_key(), True), (alice, False):
            async with server.visit(key) as visitor:
                assert visitor.shows("Guest: no room") == is_guest
    assert len(list(home.glob("server/players/*"))) == 1


async def test_stopping_and_killing_the_server_lose_nothing_and_leave_nothing(home, tmp_path):
    (probes := tmp_path / "probes").write_text("fjeld\nzymic\nqajaq\n")
    alice, host_keys = new_key(), set()
    for word, stop in ("fjeld", "terminate"), ("zymic", "kill"), ("qajaq", "terminate"):
        with serving_lightly(home, "--guesses", probes) as server:
            async with server.visit(alice) as visitor:
                await visitor.press(f"{word}\rqq", "QQ")
                await visitor.expect("FJELD")
                host_keys.add(visitor.connection.get_server_host_key().public_data)
                processes = server.descendants
                getattr(server.process, stop)()
                await visitor.closed.wait()
                assert (b"\x1b[?1049l" in visitor.raw) == (stop == "terminate")
            alive = psutil.wait_procs(processes, timeout=60)[1]
            assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    assert visitor.shows("ZYMIC")
    assert len(host_keys) == 1
    assert stat.S_IMODE((home / "server/host_key").stat().st_mode) == 0o600


def test_as_a_forced_command(tmp_path):
    (tmp_path / "auth").write_bytes(b"publickey " + new_key().export_public_key())
    forced, signed = [WORDLE, "serve", "--forced"], {"SSH_USER_AUTH": str(tmp_path / "auth")}
    with Program(forced, **signed) as game:
        game.expect("ZXCVBNM")
        game.send("fjeld\rqq")
        game.expect("QQ")
    forced = [*without_search(), "serve", "--forced"]
    with Program(forced, **signed) as game:
        game.expect("FJELD")
    with Program(forced) as game:
        game.expect("Guest")
        os.set_blocking(game.fd, False)
        for _ in range(3000):
            with suppress(OSError):
                game.send(b"\x1b[0n" * 200)
            game.read(0.01)
            if game.process.poll() is not None:
                break
        assert game.finish() == 0
        assert b"too much input" in game.raw
    with Program(forced, SSH_ORIGINAL_COMMAND="ls") as game:
        assert game.finish() == 2
        assert game.shows("only plays Wordle")


async def test_friends_meet_at_a_challenge_by_their_user_names(server):
    async with (
        server.visit(new_key(), user="nzh-mmg-t99") as host,
        server.visit(new_key(), user="NZHMMGT99") as friend,
    ):
        await host.press("=6Zed\r", "Nobody else yet")
        await host.press("\x1b", "ZXCVBNM")
        await host.press("fjeld\r", "FJELD")
        await friend.expect("Zed")
        assert not friend.shows("FJELD")
        await friend.press("shake\r", "FJELD")
    async with server.visit(user="NZH-MMG-T98", wait=False) as visitor:
        await visitor.expect("mistyped")


async def test_plain_mode_with_no_terminal_and_then_by_the_setting(server):
    key = new_key()
    async with server.connect(key, user="NZH-MMG-T99") as connection:
        result = await connection.run(input="crane\r\n/set plain on\n!id\nshake")
    assert (result.exit_status, "\x1b" in result.stdout, "\r" in result.stdout) == (0, False, False)
    assert all(
        said in result.stdout for said in ("C absent", "no command", "Goodbye", "All correct")
    )
    async with server.visit(key, wait=False) as visitor:
        await visitor.expect("Guess 1 of 6:")
        await visitor.press("/historx\x7fy\r", "SHAKE 2/6")
        await visitor.press("\x03", "Goodbye")
        assert b"\x1b" not in visitor.raw


async def test_each_player_has_their_own_language(server):
    async with server.connect() as one, server.connect() as other:
        german, english = await asyncio.gather(
            one.run(input="\n", env={"LANG": "de_DE.UTF-8"}), other.run(input="\n")
        )
    assert "Guess 1 of 6" in english.stdout and "Guess" not in german.stdout
    assert "/new german daily" in german.stdout


async def test_a_plain_client_that_is_cut_off_is_no_crash(server):
    for term_type in "dumb", None:
        async with server.visit(wait=False, term_type=term_type) as visitor:
            await visitor.expect("Guess 1 of 6:")
            visitor.send("/help\n" * 50)
            visitor.connection.abort()
    async with server.visit():
        assert "crash" not in server.log


async def test_a_long_paste_arrives_whole(server):
    days = [date(2026, 1, 1) - timedelta(back) for back in range(1500)]
    text = "".join(f"{day},{answer_of(day)}\r" for day in days)
    async with server.visit(new_key()) as visitor:
        await visitor.press("/import\r\x1b[B\r", "Paste the text.")
        await visitor.press(f"\x1b[200~{text}\x1b[201~", "1,500 past answers")
    async with server.connect() as connection:
        lines = text.replace("\r", "\n")
        result = await connection.run(input=f"/import answers\n{lines}.\nyes\n")
    assert "Imported 1,500 past answers." in result.stdout
