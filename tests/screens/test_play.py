import asyncio
from datetime import timedelta

import pytest
from textual import events

from tests.helpers import MODERN, NOON, record
from tests.screens.driving import playing
from tests.session.visits import session
from tests.store.test_games import filled, run_sql
from wordle_tui import Rules, load_words
from wordle_tui.core.daily import daily_answer
from wordle_tui.records.record import Kind
from wordle_tui.screens.play import DOUBLE_PRESS_SECONDS
from wordle_tui.session.session import table_of
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.widgets.board import Board
from wordle_tui.widgets.canvas import Canvas

TODAY = daily_answer(MODERN, NOON.date())


async def test_a_win_is_counted_and_shared():
    async with playing() as player:
        await player.guess("crane", TODAY)
        await player.until("Solved in 2")
        await asyncio.sleep(DOUBLE_PRESS_SECONDS)
        await player.press("enter")
        assert player.app.clipboard.startswith("Wordle TUI 69 2/6\n\n")
        assert all(line in player.text for line in player.app.clipboard.splitlines())
        daily = player.app.session.stats().together("daily")
        assert (daily.distribution, daily.streak.current) == ({2: 1}, 1)
        await player.press("5")
        assert player.shows("Practice")
        assert player.state.game.guesses == ()


async def test_a_loss_shows_the_word(monkeypatch):
    monkeypatch.setattr("wordle_tui.screens.play.DOUBLE_PRESS_SECONDS", 0)
    async with playing(answer="shake") as player:
        await player.guess("crane", "slate", "audio", "house", "raise", "stare", "least")
        await player.until("LEAST")  # once its tiles have turned
        assert not player.shows("SHAKE")
        await player.press("enter")
        assert player.shows("The word was SHAKE")
        assert len(player.state.record.game.guesses) == 6


@pytest.mark.parametrize(
    ("word", "why"), [("zzzzz", "Not in word list"), ("cat", "Not enough letters")]
)
async def test_a_refused_word_shakes_and_stays(word, why, monkeypatch):
    monkeypatch.setattr("wordle_tui.widgets.board.FRAME_SECONDS", 60)
    async with playing(answer="shake") as player:
        await player.press(*word)
        before = player.text.splitlines()[4]
        await player.press("enter")
        assert player.shows(why)
        assert (player.state.typed, player.state.game.guesses) == (word, ())
        assert player.text.splitlines()[4].index("│") == before.index("│") - 1


async def test_typing_through_an_animation_and_a_double_enter():
    async with playing(answer="shake") as player:
        await player.press(*"CRANE", "enter", "enter", *"slate", "enter", *"shx", "backspace")
        assert (player.state.game.guesses, player.state.typed) == (("crane", "slate"), "sh")
        await player.until("SLATE")
        assert not player.shows("Not enough")


async def test_motion_can_be_turned_off(monkeypatch):
    monkeypatch.setattr("wordle_tui.widgets.board.FRAME_SECONDS", 60)
    async with playing(answer="shake") as player:
        await player.guess("crane")
        assert not player.shows("CRANE")  # its first tile is turning
        await player.press("6")
        await player.click("Motion")
        await player.press("escape")
        await player.guess("slate")
        assert player.shows("SLATE")


async def test_paste_mouse_and_alt():
    async with playing(answer="shake") as player:
        player.app.post_message(events.Paste(" CR\n"))
        player.app.post_message(events.Key("alt+a", "a"))
        for key in (" A ", " N ", " X ", "DEL"):
            await player.click(key)
        await player.press("e")
        await player.click("ENTER")
        assert player.state.game.guesses == ("crane",)
        await player.click("5 Practice")
        assert player.shows("Practice")


async def test_hard_mode_survives_a_restart(tmp_path):
    async with playing(session(tmp_path / "db", rules=Rules(hard=True)), "brick") as player:
        await player.guess("crane")
    async with playing(session(tmp_path / "db"), "brick") as player:
        await player.guess("stick")
        assert player.shows("2nd letter must be R")
        assert player.state.game.guesses == ("crane",)


async def test_hard_mode_waits_for_the_next_game():
    async with playing() as player:
        await player.guess("crane")
        await player.press("6")
        await player.press("enter", "escape")
        assert player.shows("Hard mode starts with the next game")
        assert not player.state.game.rules.hard
        await player.press("5")
        assert player.state.game.rules.hard


async def test_a_daily_begun_at_2359_counts_for_its_day(tmp_path):
    late = NOON.replace(hour=23, minute=59)
    async with playing(session(tmp_path / "db", now=late)) as player:
        await player.guess("crane")
    async with playing(session(tmp_path / "db", now=late + timedelta(minutes=5))) as player:
        await player.guess(TODAY)
        assert (player.state.game.won, player.state.record.day) == (True, NOON.date())
        await player.press("0")
        await player.guess(player.state.game.answer)
        assert player.app.session.stats().together("daily").streak.current == 2


async def test_another_terminals_guesses_are_kept(tmp_path):
    other = session(tmp_path / "db")
    async with playing(session(tmp_path / "db")) as player:
        other.save(other.dealer.opening_game(), lambda record: record.play("crane"))
        await player.guess("slate")
        assert player.state.game.guesses == ("crane", "slate")
        assert player.shows("another terminal")
        other.save(other.dealer.opening_game(), lambda record: record.play(TODAY))
        await player.guess("mound")
        assert player.state.game.won


async def test_it_plays_on_and_says_that_it_cannot_save(tmp_path):
    (tmp_path / "db").write_bytes(b"junk" * 999)
    async with playing(session(tmp_path / "db")) as player:
        await player.guess(TODAY)
        assert player.shows("Cannot save: the saved data is damaged")
        assert player.shows("? Help")
        assert player.shows("Solved in 1")


async def test_it_says_that_a_damaged_game_is_set_aside(tmp_path):
    filled(tmp_path / "db").close()
    run_sql(tmp_path / "db", "UPDATE games SET started = '2026-03-10' WHERE kind = 'practice'")
    async with playing(session(tmp_path / "db")) as player:
        assert player.shows("1 damaged game set aside")
        assert player.app.session.stats().together("daily", "practice").won == 1


async def test_other_alphabets_and_a_list_that_changes(tmp_path):
    (file := tmp_path / "words.txt").write_text("blåbær\nfløyte\n", "utf-8")
    async with playing(session(tmp_path / "db", load_words(file, length=6)), "blåbær") as player:
        assert all(letter in player.text for letter in "ÅÆØ")
        await player.guess("FLØYTE")
    file.write_text("blåbær\n", "utf-8")
    async with playing(session(tmp_path / "db", load_words(file, length=6)), "blåbær") as player:
        await player.guess("BLÅBÆR")
        assert player.state.game.guesses == ("fløyte", "blåbær")


async def test_settings_are_remembered(tmp_path):
    async with playing(session(tmp_path / "db")) as player:
        await player.press("6")
        await player.press("down", "down", "right", "down", "enter")
        assert player.shows("[S]")
    async with playing(session(tmp_path / "db"), "shake") as player:
        await player.guess("hasty")
        await player.until("(H)")
        assert player.app.theme == "light"


async def test_every_size():
    async with playing(answer="shake", hints=True) as player:
        await player.guess("crane")
        heights = []
        for size in (40, 12), (80, 24), (140, 45):
            await player.pilot.resize_terminal(*size)
            for wanted in (
                "CRANE" if size[1] < 45 else "█▄▄▄█",
                "QWERTYUIOP",
                "ZXCVBNM",
                "43 words fit",
                "Hints",
            ):
                await player.until(wanted)
            heights.append(sum(map(bool, player.app.screen.query_one(Board).lines)))
        assert heights == [6, 18, 30]
        for size in (39, 24), (80, 11):
            await player.pilot.resize_terminal(*size)
            await player.until("Window too small")


async def test_the_share_text_gets_a_page_in_a_small_window(monkeypatch):
    monkeypatch.setattr("wordle_tui.screens.play.DOUBLE_PRESS_SECONDS", 600)
    async with playing(answer="shake", size=(40, 12)) as player:
        await player.press(*"shake", "enter", "enter")
        assert player.app.clipboard == ""
        monkeypatch.setattr("wordle_tui.screens.play.DOUBLE_PRESS_SECONDS", 0)
        await player.press("enter")
        assert player.shows("Wordle TUI practice 1/6")


async def test_help():
    async with playing() as player:
        await player.press("question_mark")
        await player.press("end")
        assert player.shows("Greens stay in place")
        await player.press("escape")
        assert player.shows("Daily #69")


async def test_keys_that_a_narrow_bar_leaves_out_are_clicked_in_the_menu():
    async with playing(size=(40, 24)) as player:
        await player.click("/ Menu")
        await player.click("History")
        await player.until("Trends")


async def test_only_a_game_under_way_with_the_same_limit_resumes(tmp_path):
    async with playing(session(tmp_path / "db"), hints=True) as player:
        await player.press("5", *"crane", "enter", "5")
    resumed = session(tmp_path / "db").dealer.resume_or_new(Kind.PRACTICE)
    other = session(tmp_path / "db", rules=Rules(max_guesses=9)).dealer.resume_or_new(Kind.PRACTICE)
    assert (resumed.game.guesses, other.game.guesses, other.assisted) == (("crane",), (), False)


async def test_in_a_crowd_no_tile_turns_and_the_panel_keeps_its_players(tmp_path, monkeypatch):
    def sit(name):
        other = Leaderboard(tmp_path / "board", "modern", name)
        other.tables.sit(
            table_of(player.state.record), name, record("crane").game, False, NOON.date()
        )
        other.close()

    monkeypatch.setattr("wordle_tui.widgets.board.FRAME_SECONDS", 60)
    monkeypatch.setattr("wordle_tui.session.friends.CROWD", 9)
    async with playing(
        session(leaderboard=Leaderboard(tmp_path / "board", "modern", "me"))
    ) as player:
        for number in range(9):
            sit(f"p{number}")
        await player.until("9 others")
        shown = player.state.others.seats
        sit("late")
        await player.until("10 others")
        await player.guess("crane")
        assert (player.shows("CRANE"), player.state.others.seats) == (True, shown)


async def test_a_line_that_changes_in_several_places_is_sent_once(monkeypatch):
    def refresh(board, *regions, **options):
        repainted.append([region.y for region in regions])
        return Canvas.refresh(board, *regions, **options)

    repainted = []
    monkeypatch.setattr(Board, "refresh", refresh)
    async with playing(session()) as player:
        await player.guess("crane")
    assert any(repainted)
    assert all(len(lines) == len(set(lines)) for lines in repainted)
