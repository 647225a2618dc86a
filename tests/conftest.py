import gc
import os
import signal
import subprocess
import sys
from unittest.mock import patch

import pytest
from hypothesis import settings
from textual.css.stylesheet import Stylesheet

from wordle_tui.ai import exact
from wordle_tui.ai.exact import compiler
from wordle_tui.core.translation import set_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# As `main` does. The workers inherit it, and idle BLAS threads would spin on their cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_configure(config):
    """A run that was started in the background ignores SIGINT, and so would its children."""
    if not hasattr(config, "workerinput"):
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionstart(session):
    """Compile the search once, before the workers would each do it."""
    config = session.config
    if (
        exact.installed()
        and not hasattr(config, "workerinput")
        and config.option.markexpr != "torch"
    ):
        command = [sys.executable, "-m", "wordle_tui.ai.exact.compiler_main"]
        # One at a time: both write Numba's index of its cache, which has no lock.
        for length in "56":
            subprocess.run([*command, length], check=True)


def pytest_collection_finish():
    """Spare the garbage collector the libraries, and run it as seldom as `main` does."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def parsed_styles():
    """Hundreds of apps have the same styles, and parsing those is a quarter of each one's start."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, *source, **options):
        key = *source, *options.items(), *sheet._variables.items()
        if key not in parsed:
            parsed[key] = parse(sheet, *source, **options)
        return parsed[key]

    with patch.object(Stylesheet, "_parse_rules", parse_once):
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real record."""
    monkeypatch.setenv("WORDLE_TUI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def compiled(home):
    """As at any launch but the first: no process is started to see that the search is compiled."""
    receipt = compiler._receipt(5)
    receipt.parent.mkdir(parents=True)
    receipt.touch()


@pytest.fixture(autouse=True)
def patient_store(monkeypatch):
    """On a busy machine a save can take more than a moment, and tests look at once."""
    monkeypatch.setattr("wordle_tui.store.writer.MOMENT", 30)


@pytest.fixture(autouse=True)
def own_environment():
    """`main` sets variables for the processes that it starts, and speaks the locale's language."""
    with patch.dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE=""):
        yield
    set_language("en")


@pytest.fixture(autouse=True)
def quick_pace(monkeypatch):
    monkeypatch.setattr("wordle_tui.session.play.LETTER_SECONDS", 0.001)
    monkeypatch.setattr("wordle_tui.session.play.TURN_SECONDS", 0.01)
    monkeypatch.setattr("wordle_tui.session.play.CLOCK_SECONDS", 0.1)
    monkeypatch.setattr("wordle_tui.session.race.TURN_SECONDS", 0.01)
    monkeypatch.setattr("wordle_tui.session.friends.CROWD_SECONDS", 1)
    monkeypatch.setattr("wordle_tui.screens.page.TOAST_SECONDS", 60)


@pytest.fixture
def slow_race(quick_pace, monkeypatch):
    """For a test that only passes by: at a quick pace, a race takes all of a core."""
    monkeypatch.setattr("wordle_tui.session.race.TURN_SECONDS", 60)


@pytest.fixture
def no_search(monkeypatch):
    """For tests that look at no proof: each game that ends would set off a review's searches."""
    monkeypatch.setattr(exact, "installed", lambda: False)


@pytest.fixture
def source(monkeypatch):
    from tests.source import Source

    monkeypatch.setattr("wordle_tui.files.source.PAUSE_SECONDS", 0)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with Source() as server:
        yield server
        server.shutdown()
