"""Deleting a game from the history."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from tests.helpers import NOON, record
from tests.plain.test_plain import plain
from tests.screens.driving import playing
from tests.session.test_drills import TRAPPED, answer, begun, with_games
from tests.session.visits import entered, guess, session
from wordle_tui import WordleError
from wordle_tui.records.drills import DrillSpec
from wordle_tui.records.record import Kind
from wordle_tui.session.history import History
from wordle_tui.session.play import Play
from wordle_tui.store.leaderboard import Leaderboard

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.mark.parametrize("on_disk", [True, False])
async def test_its_grades_drills_and_past_answer_go_with_it(tmp_path, on_disk):
    path = tmp_path / "db" if on_disk else None
    wrong = record(*TRAPPED, answer="watch", kind=Kind.ELSEWHERE, started=NOON - timedelta(1))
    other = record("shake", id="other")
    visit = with_games(wrong, other, path=path)
    await answer(await begun(visit, DrillSpec("mistakes")))
    assert visit.store.drill_answers() and "watch" in dict(visit.past_answers)

    History(visit).delete(wrong)
    if on_disk:
        visit.close()
        visit = session(path)
    assert [each.id for each in visit.store.records()] == ["other"]
    assert list(visit.store.grades()) == ["other"]
    assert not visit.store.drill_answers() and not visit.past_answers


async def test_a_drill_that_another_game_brought_too_stays():
    first, second = (record(*TRAPPED, answer="watch", id=name) for name in "ab")
    visit = with_games(first, second)
    await answer(await begun(visit, DrillSpec("mistakes")))
    History(visit).delete(first)
    assert len(visit.store.drill_answers()) == 1


def test_a_locked_database_keeps_the_game_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_tui.store.games.DELETING_SECONDS", 0.1)
    visit = with_games(game := record("shake"), path=tmp_path / "db")
    history = History(visit)
    with closing(sqlite3.connect(tmp_path / "db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(WordleError, match="Cannot delete"):
            history.delete(game)
    visit.close()
    assert len(session(tmp_path / "db").store.records()) == 1


async def test_on_a_server_todays_daily_cannot_be_played_twice(tmp_path):
    visit = session(leaderboard=Leaderboard(tmp_path / "board", "modern", "me"))
    play = entered(Play(visit))
    guess(play, play.state.game.answer)
    with pytest.raises(WordleError):
        History(visit).delete(play.state.record)
    assert len(visit.store.records()) == 1


async def test_the_screen_asks_first():
    async with playing(answer="shake") as player:
        await player.guess("crane", "shake")
        await player.press("8", "delete")
        await player.until("Delete this game?")
        await player.press("escape")
        assert len(player.app.session.store.records()) == 1
        await player.press("delete", "space")
        await player.until(lambda: not player.shows("SHAKE"))
        await player.press("escape")
        assert not player.state.game.guesses and not player.app.session.store.records()


def test_plain_mode_asks_first(compiled):
    lines = "shake\n/delete\n/delete 1\nno\n/history\n/delete 1\nyes\n/history"
    said = plain(lines, "--answer", "shake")
    before, after = said.split("The game is deleted.")
    assert "Add the number that a game has" in before and re.search(r"1\. .*SHAKE", before)
    assert "SHAKE" not in after
