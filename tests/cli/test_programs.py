"""`-s exec:COMMAND`, with real programs."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import wordle_tui
from tests.helpers import CLASSIC, position
from tests.ssh.clients import new_key, serving
from tests.store.test_games import eventually
from tests.terminal import WORDLE
from tests.terminal import Program as OnTerminal
from wordle_tui import Position, WordleError, WordList
from wordle_tui.ai.strategies import program as child
from wordle_tui.ai.strategies.registry import create_from_command_line
from wordle_tui.cli import main
from wordle_tui.messages.races import short_name

PAGE = Path(__file__).parents[2] / "docs" / "programs.md"
EXAMPLE = re.search(r"```python\n(# first.py.*?)```", PAGE.read_text("utf-8"), re.S)[1]
PYTHON = shlex.quote(sys.executable)
FIRST = f"exec:{PYTHON} first.py"
LIST = ["--words", "list.txt"]
ANSWERS = CLASSIC.answers[::60]
# Each script begins by starting a child, and noting its own number and the child's.
FAMILY = "sleep 300 & echo $$ $! >> pids\n"
AT_GO = 'while read kind rest; do if [ "$kind" = go ]; then {}; fi; done'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.txt").write_text("\n".join(ANSWERS))
    Path("first.py").write_text(EXAMPLE)
    Path("pids").touch()


def script(text):
    Path("solver.sh").write_text(f"{FAMILY}{text}\n")
    return "exec:sh solver.sh"


def started():
    return [int(pid) for pid in Path("pids").read_text().split()]


def none_is_left():
    for pid in started():
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                return False
    return True


def wordle(*arguments, input=""):
    return subprocess.run([WORDLE, *arguments], input=input, capture_output=True, text=True)


def figures(*arguments):
    done = wordle(*arguments, *LIST, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


class First(wordle_tui.Strategy):
    def choose(self, position):
        return position.candidates[0]


def test_the_manuals_example_plays_the_first_word_that_fits():
    expected = wordle_tui.benchmark(First, words="list.txt", hard=True)
    (result,) = figures("bench", "-s", FIRST, "--hard", "--plays")["results"]
    assert result["plays"] == expected.plays
    assert figures("compare", FIRST, "score")["results"][0]["total"] == expected.total
    assert figures("solve", "-s", FIRST)["suggestions"][0]["word"] == ANSWERS[0]


def test_it_hears_the_puzzle_once_and_then_only_what_changes():
    player = create_from_command_line(script(f"tee heard | {PYTHON} first.py"))
    words = WordList.of(["bat", "cat"], ["tab"])
    start = Position(words)
    assert [player.choose(each) for each in (start, start.after("bat", "BGG"))] == ["bat", "cat"]
    player.choose(Position(words, wordle_tui.Rules(hard=True, max_guesses=4)))
    del player
    assert Path("heard").read_text().splitlines() == [
        *("wordle 1", "answers bat cat", "guesses bat cat tab", "rules normal 6"),
        *("go", "go bat=BGG", "rules hard 4", "go"),
    ]
    assert len(started()) == 2
    eventually(none_is_left)


def test_a_script_finds_the_modules_beside_it():
    Path("start.py").write_text("import first")
    assert figures("bench", "-s", f"exec:{PYTHON} start.py")["results"]


@pytest.mark.parametrize(
    ("text", "deed"),
    [
        (AT_GO.format("exit 3"), "ended with status 3 after crane=BYBBG"),
        (AT_GO.format("kill -9 $$"), "died of signal 9 after crane=BYBBG"),
        (AT_GO.format("echo zzzzz"), "guessed 'zzzzz' after crane=BYBBG: Not in word list"),
        (AT_GO.format("echo salet"), "guessed 'salet' after crane=BYBBG: 5th letter must be E"),
        (AT_GO.format(r"printf '\377\n'"), "guessed '\ufffd' after"),
        (AT_GO.format(r"printf 'hm\nrouge\n'"), r"wrote more than one line \('hm' first\) after"),
        (AT_GO.format("head -c 9000000 /dev/zero"), "flooded its output after crane=BYBBG"),
    ],
)
def test_a_fault_is_named_and_nothing_is_left(text, deed):
    player = create_from_command_line(script(f"printf 'a \\033[2J\\nlast\\n' >&2\n{text}"))
    for _ in range(2):
        with pytest.raises(WordleError, match=deed) as caught:
            player.choose(position("crane=BYBBG", hard=True))
        assert str(caught.value).endswith("Its standard error ended: a ?[2J | last")
    assert len(started()) == 2
    eventually(none_is_left)


def test_a_line_that_nobody_asked_for():
    Path("solver.sh").write_text("read line; echo one; until [ -e go ]; do :; done; echo two; cat")
    program = child.ChildProcess(["sh", "solver.sh"])
    try:
        assert program.ask(["first"]) == "one"
        Path("go").touch()
        eventually(lambda: program._output.has_line)
        with pytest.raises(child.ProtocolError, match="wrote 'two' unasked"):
            program.ask(["second"])
    finally:
        program.kill()


def test_one_that_never_reads_runs_out_of_time(monkeypatch):
    monkeypatch.setattr(child, "ANSWER_SECONDS", 0.2)
    player = create_from_command_line(script("wait"))
    with pytest.raises(WordleError, match=r"no whole, flushed line in 0\.2 seconds at the start"):
        player.choose(position())
    eventually(none_is_left)


def test_only_the_end_of_its_errors_is_kept():
    program = child.ChildProcess(["sh", "-c", "yes | head -n 100000 >&2; echo end >&2; echo crane"])
    with suppress(child.ProtocolError):  # it may have answered before the question
        program.ask(["go"])
    program.stop()
    errors = program.last_errors()
    assert errors.endswith("y\nend")
    assert len(errors) <= child.BYTES_KEPT


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["bench", "-s", "exec:"], "needs a command"),
        (["bench", "-s", "exec:'open"], "No closing quotation"),
        (["bench", "-s", "exec:sh -c 'a\nb'"], "control character"),
        (["race", "-s", "exec:./list.txt"], "./list.txt is no executable file"),
        (["bench", "-s", "exec:broken"], "did you mean ./broken?"),
        (["bench", "-s", "exec:./broken"], "exec:./broken ended with status 12"),
        (["openers", "-s", "exec:touch ran", "--cluster", "tcp://127.0.0.1:1"], "only on this"),
    ],
)
def test_a_command_that_cannot_be_run(arguments, cause, capsys):
    Path("broken").write_text("#!/no/interpreter\n")
    Path("broken").chmod(0o755)
    with pytest.raises(SystemExit, match="2"):
        main([*arguments, *LIST])
    assert cause in capsys.readouterr().err


def test_a_sweep_starts_it_once_in_each_worker_and_lets_it_stop_by_itself():
    name = script(f"{PYTHON} first.py; touch parted")
    found = figures("openers", *ANSWERS[:6], "-s", name, "--jobs", "2")["openers"]
    expected = wordle_tui.openers(ANSWERS[:6], First, words="list.txt")
    assert [each["total"] for each in found] == [each.total for each in expected]
    assert len(started()) in (2, 4)
    assert Path("parted").exists()
    eventually(none_is_left)


def test_a_sweep_reuses_nothing_of_a_changed_program():
    """The change is in a file that the command does not name."""
    sweep = ["openers", *ANSWERS[:3], "-s", script(f"exec {PYTHON} first.py"), "--jobs", "1"]
    dies = f"        assert clues[0][0] != {ANSWERS[2]!r}\n        print("
    Path("first.py").write_text(EXAMPLE.replace("        print(", dies))
    assert "AssertionError" in wordle(*sweep, *LIST).stderr
    Path("first.py").write_text(EXAMPLE.replace("next(fitting)", "answers[-1]"))
    assert all(each["unsolved"] for each in figures(*sweep)["openers"])


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("command", [["bench"], ["openers", *ANSWERS[:2]]], ids=lambda c: c[0])
def test_a_signal_leaves_no_process(command, stop):
    with OnTerminal([WORDLE, *command, *LIST, "-s", script("wait")]) as terminal:
        terminal.until(started)
        os.killpg(terminal.process.pid, stop)
        assert terminal.finish() == (130 if stop == signal.SIGINT else -stop)
        assert b"Traceback" not in terminal.raw
    eventually(none_is_left)


def test_it_never_runs_without_its_watchdog():
    code = """
import os
from wordle_tui.ai.strategies import program as child
child._watchdog_of = lambda group: (print(group, flush=True), os._exit(1))
child.ChildProcess(["touch", "ran"])"""
    command = [sys.executable, "-c", code]
    Path("pids").write_bytes(subprocess.run(command, capture_output=True).stdout)
    assert started()
    eventually(none_is_left)
    assert not Path("ran").exists()


def test_no_shell_reads_its_arguments():
    Path("solver.sh").write_text('read line; echo "$1" >&2')
    with pytest.raises(WordleError, match=r"ended: \$\(touch ran\); \*$"):
        create_from_command_line("exec:sh solver.sh '$(touch ran); *'").choose(position())


def test_it_races_under_a_short_name_and_ends_with_the_game():
    command = [WORDLE, "race", *LIST, "-s", script(f"{PYTHON} first.py; wait")]
    with OnTerminal(command) as terminal:
        terminal.expect("won in")
        assert "solver" in terminal.text
        assert "solver.sh" not in terminal.text
        terminal.send("\x11")
        assert terminal.finish() == 0
    assert len(started()) == 2
    eventually(none_is_left)


def test_a_racers_whole_fault_is_left_on_the_terminal():
    name = script(AT_GO.format("echo the cause >&2; exit 3"))
    with OnTerminal([WORDLE, "race", *LIST, "-s", name, "-s", "score"]) as terminal:
        terminal.expect("ended with status 3")
        terminal.send("\x11")
        assert terminal.finish() == 0
        terminal.until(lambda: b"at the start. Its standard error ended: the cause" in terminal.raw)
    eventually(none_is_left)


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("exec:./build/solver --depth 2", "solver --depth 2"),
        ("exec:/usr/bin/python3.12 -u 'my bots/greedy.py'", "greedy"),
        ("exec:env RUST_LOG=a::b java -jar Best.jar", "Best"),
        ("exec:sh", "sh"),
        ("bots.greedy:Greedy", "Greedy"),
        (r"C:\bots\greedy.py:Greedy(note='a:b')", "Greedy(note='a:b')"),
    ],
)
def test_short_names(name, short):
    assert short_name(name) == short


# Only the command line can name one.

SMUGGLED = ["exec:touch ran", "os:system('touch ran')"]


@pytest.mark.parametrize("name", SMUGGLED)
@pytest.mark.parametrize(
    "call",
    [
        lambda name: wordle_tui.play(name, "shake"),
        lambda name: wordle_tui.benchmark(name),
        lambda name: wordle_tui.openers(["crane"], name),
        lambda name: wordle_tui.solve(strategy=name),
        lambda name: wordle_tui.compare("score", name),
    ],
)
def test_not_a_python_function(call, name):
    with pytest.raises(WordleError, match="Only the command line"):
        call(name)
    assert not Path("ran").exists()


@pytest.mark.parametrize("name", SMUGGLED)
def test_not_plain_modes_set(name):
    heard = wordle("--plain", *LIST, input=f"/set strategy {name}\n/hint\n").stdout
    assert "Only the command line" in heard
    assert not Path("ran").exists()


def test_not_a_stored_setting_nor_an_import(monkeypatch, tmp_path):
    name = script(f"{PYTHON} first.py")
    lines = f"/set strategy score\n/set strategy {name}\n/hint\n"
    assert f"strategy is {name}" in wordle("--plain", *LIST, "-s", name, input=lines).stdout
    wordle("stats", "--export", "record.json")
    record = json.loads(Path("record.json").read_text())
    assert record["settings"]["strategy"] == name
    record["settings"]["racers"] = [name]
    Path("record.json").write_text(json.dumps(record))
    Path("pids").write_text("")

    assert "strategy is optimal" in wordle("--plain", *LIST, input="/set\n/hint\n").stdout
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "another"))
    assert wordle("stats", "--import", "record.json").returncode == 0
    assert "strategy is optimal" in wordle("--plain", *LIST, input="/set\n/hint\n").stdout
    with OnTerminal([WORDLE, "race", *LIST]) as terminal:
        terminal.expect("won in")
    assert not started()


async def test_not_a_server_nor_its_clients(home):
    refused = wordle("serve", "--port", "0", "-s", SMUGGLED[0])
    assert (refused.returncode, "No such option" in refused.stderr) == (2, True)
    with serving(home, *LIST) as server:
        async with server.connect(new_key()) as connection:
            lines = f"/set strategy {SMUGGLED[0]}\n/hint\n/quit\n"
            assert "strategy can be optimal" in (await connection.run(input=lines)).stdout
        async with server.connect(new_key()) as connection:
            done = await connection.run(f"race -s '{SMUGGLED[0]}'")
            assert "only plays Wordle" in done.stdout + done.stderr
    assert not Path("ran").exists()


def test_it_imports_without_what_windows_lacks():
    lacking = "import os, signal; del os.killpg, os.setsid, signal.SIGKILL"
    code = f"{lacking}; import wordle_tui.ai.strategies.program"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_program_gets_the_users_own_environment(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")
    Path("env.sh").write_text("env > seen")
    subprocess.run([WORDLE, "bench", "-s", "exec:sh env.sh", *LIST], capture_output=True)
    seen = Path("seen").read_text()
    assert "WORDLE_TUI_HOME" in seen and "OPENBLAS" not in seen and "SAFEPATH" not in seen
