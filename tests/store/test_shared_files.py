"""A server's tables and leaderboard. `make test-sqlite` relies on these to run all of their SQL."""

import logging
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from logging.handlers import BufferingHandler

import pytest

from tests.helpers import NOON, record
from wordle_tui.store.games import Store
from wordle_tui.store.leaderboard import Leaderboard, Tables
from wordle_tui.store.writer import BackgroundWriter

TODAY = NOON.date()


@pytest.fixture
def logged():
    log, handler = logging.getLogger("wordle_tui.store"), BufferingHandler(1000)
    log.addHandler(handler)
    yield lambda: [each.getMessage() for each in handler.buffer]
    log.removeHandler(handler)


@pytest.fixture
def patient_closing(monkeypatch):
    monkeypatch.setattr("wordle_tui.store.writer.CLOSING_SECONDS", 30)


def test_a_seat_is_taken_moved_on_renamed_and_left(tmp_path, patient_closing):
    def seats():
        with closing(Tables(tmp_path / "tables", "me")) as looking:
            return looking.seats("word")

    with closing(Tables(tmp_path / "tables", "me")) as mine:
        mine.sit("word", "Me", record("crane").game, False, TODAY)
        mine.sit("word", "Me", record("crane", "shake").game, False, TODAY)
        mine.rename("Myself")
    assert seats() == (("Myself", "crane shake", "BBGBG GGGGG", "2", False, True),)
    with closing(Tables(tmp_path / "tables", "me")) as mine:
        mine.rename("")
    assert seats() == ()


def test_a_week_adds_up_its_days(tmp_path, patient_closing):
    with closing(Leaderboard(tmp_path / "board", "modern", "me")) as mine:
        mine.set_name("Me")
        mine.post(record("crane", "shake", started=NOON - timedelta(1)), streak=1)
        mine.post(record("shake"), streak=2)
    assert mine.week(TODAY, 6) == [("Me", 11, 2, 2, True)]


def test_each_problem_is_logged_once_however_often_it_comes(logged):
    causes = ["full", "full", "", "full", "gone", "gone"]

    def job():
        if causes and (cause := causes.pop(0)):
            raise OSError(0, cause)

    writer = BackgroundWriter(job)
    for _ in range(len(causes)):
        writer.send(patience=30)
    writer.close(wait=False)
    assert logged() == ["cannot save games: full", "cannot save games: gone"]


def test_every_writer_logs(tmp_path, logged, monkeypatch):
    for name in ("games", "board", "tables.sqlite3"):
        (tmp_path / name).write_text("This is no database. " * 100)
    board = Leaderboard(tmp_path / "board", "modern", "me")
    with closing(Store(tmp_path / "games")), closing(board):
        board.post(record("shake"), streak=1)
        board.tables.rename("Me")
        board.tables._writer.send(patience=30)
        monkeypatch.setattr("wordle_tui.store.writer.CLOSING_SECONDS", 0)
    assert logged() == [
        f"cannot save {name}: the saved data is damaged"
        for name in ("games", "leaderboard", "tables")
    ]


def test_nothing_is_logged_onto_a_local_players_screen(tmp_path):
    (tmp_path / "games").write_text("This is no database. " * 100)
    code = """
import logging, pathlib, sys
from wordle_tui.store.games import Store
logging.basicConfig()  # as a user's strategy might
print(Store(pathlib.Path(sys.argv[1])).problem)"""
    run = subprocess.run([sys.executable, "-c", code, tmp_path / "games"], capture_output=True)
    assert (run.stdout, run.stderr) == (b"the saved data is damaged\n", b"")
