"""Machines unlike the developer's: few cores, another locale or processor, no Numba that works."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.terminal import WORDLE, Program
from wordle_tui.ai.exact import compiler
from wordle_tui.cli import workers

ROOT = Path(__file__).parents[1]
WHY = "Numba needs NumPy 2.3 or less"


def break_numba(folder, monkeypatch, error="ImportError"):
    (folder / "numba").mkdir()
    (folder / "numba/__init__.py").write_text(f"raise {error}('{WHY}.')")
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


@pytest.mark.parametrize(
    ("line", "status", "error"),
    [
        ("review qajaq xylyl shake --words classic", 0, "ImportError"),
        ("solve qajaq=BYBBB --words classic -s optimal", 0, "OSError"),
        ("optimal qajaq=BYBBB", 2, "ImportError"),
        ("pairs", 2, "AttributeError"),
    ],
)
def test_a_command_says_once_why_numba_is_of_no_use(tmp_path, monkeypatch, line, status, error):
    break_numba(tmp_path, monkeypatch, error)
    result = run(WORDLE, *line.split())
    assert (result.returncode, "Traceback" in result.stderr) == (status, False)
    assert (result.stdout + result.stderr).count(WHY) == 1


def test_python_gets_estimates_or_a_short_error_without_numba(tmp_path, monkeypatch):
    break_numba(tmp_path, monkeypatch)
    code = """
import wordle_tui as w
w.solve(["qajaq=BYBBB"], words="classic", strategy="optimal")
try:
    w.optimal(["qajaq=BYBBB"])
except w.WordleError as error:
    print(error)"""
    said = run(sys.executable, "-c", code).stdout
    assert said == f"No proofs: Numba cannot be imported ({WHY})\n"


def test_a_hint_says_why_it_is_no_proof(tmp_path, monkeypatch):
    break_numba(tmp_path, monkeypatch)
    with Program([WORDLE, "--answer", "shake"]) as game:
        game.expect("ZXCVBNM")
        game.send("qajaq\rxylyl\r1")
        game.expect("worth testing")
        game.send("\x1b[B")
        game.expect("No proofs: Numba cannot")
        game.send("\x03")
        assert game.finish() == 0


def test_numba_is_pinned_from_above():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert re.fullmatch(r"numba>=[\d.]+,<[\d.]+", *project["optional-dependencies"]["exact"])


def test_make_plays_on_where_numba_has_no_wheel(tmp_path):
    (tmp_path / "bin").mkdir()
    scripts = {
        "pip": "",
        "python": f'echo "$@" >> {tmp_path}/calls; case "$*" in *exact*) exit 1;; esac',
        "wordle-tui": "echo playing",
    }
    for name, script in scripts.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    result = run(
        "make", "-s", "play", f"VENV={tmp_path}", cwd=ROOT, env={"PATH": os.environ["PATH"]}
    )
    assert (result.returncode, result.stdout.split()[-1]) == (0, "playing")
    first, second, *_ = (tmp_path / "calls").read_text().splitlines()
    assert "--only-binary numba,llvmlite" in first
    assert second.endswith("-e .")


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs affinity")
def test_only_the_cores_of_the_affinity_are_used():
    code = """
import os
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
os.cpu_count = lambda: 3
import wordle_tui as w
from wordle_tui.ai.exact import search, tasks
from wordle_tui.cli import launch, options
tasks.Resources = lambda jobs: print(jobs) or os._exit(0)
session = launch.open_session(launch.SessionConfig(w.load_words()))
print(options.cores(None), session.worker.limit.jobs)
w.optimal(["mound=BGGGG"])"""
    assert run(sys.executable, "-u", "-c", code).stdout.split() == ["1", "1", "1"]


@pytest.mark.parametrize(("system", "size"), [("win32", 61), ("linux", 64)])
def test_a_pool_is_no_larger_than_windows_allows(monkeypatch, system, size):
    def pool(size, initializer):
        return SimpleNamespace(size=size, shutdown=lambda: None)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers, "active_children", list)
    monkeypatch.setattr(sys, "platform", system)
    with workers.processes(64) as (made, jobs):
        assert (made.size, jobs) == (size, size)


@pytest.mark.parametrize(
    ("line", "typed", "wanted"),
    [
        ("letters --csv", "", "\nı,"),
        ("bench -s frequency --jobs 1 --tree -", "", "ş"),
        ("--plain --answer kaşık", "kaşık\n", "All correct"),
    ],
)
def test_what_is_redirected_is_utf8_in_any_locale(tmp_path, monkeypatch, line, typed, wanted):
    (words := tmp_path / "words").write_text("kaşık\nyağış\n", "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    said = run(WORDLE, *line.split(), "--words", words, "--language", "tr", input=typed).stdout
    assert wanted.lower() in said.lower()


def test_a_terminal_keeps_its_own_encoding(tmp_path):
    (words := tmp_path / "words").write_text("größe\n", "utf-8")
    with Program([WORDLE, "letters", "--words", words], PYTHONIOENCODING="cp1252") as program:
        assert program.finish() == 0
        assert "ß".encode("cp1252") in program.raw


def test_another_processor_has_another_receipt(tmp_path, monkeypatch):
    def receipt(flags, speed):
        (tmp_path / "cpu").write_text(f"model name\t: Xeon\ncpu MHz\t: {speed}\nflags\t: {flags}\n")
        return compiler._receipt(5)

    monkeypatch.setattr(compiler, "CPU_INFO", tmp_path / "cpu", raising=False)
    assert receipt("avx2", 2000) == receipt("avx2", 3000) != receipt("avx2 avx512f", 2000)


def test_an_undescribed_processor_is_known_by_its_machine(tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "CPU_INFO", tmp_path / "none", raising=False)
    here = compiler._receipt(5)
    monkeypatch.setattr("platform.node", lambda: "another")
    assert compiler._receipt(5) != here
