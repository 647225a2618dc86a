import sqlite3
from contextlib import closing

import pytest

from tests.helpers import NOON, record
from wordle_tui import WordleError
from wordle_tui.store.leaderboard import Leaderboard, checked_name


@pytest.fixture
def board(tmp_path):
    return lambda player: Leaderboard(tmp_path / "board", "modern", player)


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Sam", "sam"),
        ("Sam", "Sam\ufe0f"),
        ("Sam", "Sam\u3164"),
        ("Sam", "Ｓａｍ"),
        ("Sam", "Sаm"),
        ("Åse", "A\u030ase"),
    ],
)
def test_a_name_has_no_twin(board, name, twin):
    board("one").set_name(name)
    with pytest.raises(WordleError, match="taken"):
        board("other").set_name(twin)
    board("other").set_name("Ase")


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\ufe0f", "\u200b", "\u0301"])
def test_a_name_can_be_seen(name):
    with pytest.raises(WordleError, match="A name"):
        checked_name(name)


def test_a_result_is_posted_once_a_lock_has_gone(board):
    (mine := board("me")).set_name("Me")
    with closing(sqlite3.connect(mine.path, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        mine.post(record("shake"), streak=1)
        assert mine.standings(NOON.date()) == []
        with pytest.raises(WordleError, match="locked"):
            mine.set_name("Other")
    mine.close()
    assert mine.standings(NOON.date()) == [("Me", 1, False, 1, True)]
