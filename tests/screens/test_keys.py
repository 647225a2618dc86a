"""Keys keep their order through stock widgets, and the bar and the help are made from them."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from textual import events

from tests.helpers import NOON, record
from tests.screens.driving import playing
from tests.screens.scenes import at_scene
from tests.session.visits import session
from wordle_tui.screens.dialogs import Dialog
from wordle_tui.session.settings import options
from wordle_tui.store.leaderboard import Leaderboard
from wordle_tui.widgets.paged_rows import ROWS_AT_ONCE


@pytest.fixture
def visit(tmp_path):
    return session(leaderboard=Leaderboard(tmp_path / "board", "modern", "me"), remote=True)


async def test_one_burst_through_a_form_and_back_to_the_game(visit):
    async with playing(visit, "brick") as player:
        hard, theme = ["6", "enter"], ["down", "down", "enter", "down", "enter"]
        name = ["pagedown", "up", *"Sx", "backspace", *"m6", "left", "left", "a", "enter"]
        await player.press(*hard, *theme, *name, "escape", *"crane", "enter", *"stick", "enter")
        assert (visit.settings.theme, visit.settings.name) == ("light", "Sam6")
        assert player.state.game.guesses == ("crane",)
        assert player.shows("2nd letter must be R")


async def test_a_list_can_be_paged_before_it_is_drawn(visit):
    async with playing(visit) as player:
        await player.press("6", "down", "down", "enter", "pagedown", "enter")
        assert visit.settings.theme == options(visit)["theme"][-1]
        await player.press("enter", "pageup", "enter")
        assert visit.settings.theme == options(visit)["theme"][0]


async def test_one_burst_through_the_history():
    async with playing() as player:
        await player.press("8", "tab", "down", "enter", *"crane", "enter")
        assert player.shows("Archive #68")
        assert player.state.game.guesses == ("crane",)


async def test_a_key_that_one_screen_ignores_does_not_reach_the_next():
    async with playing() as player:
        await player.press("question_mark", "1", "escape")
        assert player.state.hint is None


async def test_a_name_is_text_in_its_field_and_in_the_table(visit):
    async with playing(visit) as player:
        await player.guess(player.state.game.answer)
        await player.press("6", "pagedown", "up")
        player.app.post_message(events.Paste("[b]A\x1b[/]"))
        await player.press("enter")
        assert player.shows("[b]A?[/]")
        await player.press("escape", "4", "tab")
        assert player.shows("1  [b]A?[/]")


async def test_a_draft_that_is_left_is_dropped_and_a_bad_one_refused(visit):
    async with playing(visit) as player:
        await player.press("6", "pagedown", *"mars", "enter")
        assert player.shows("No such time zone")
        await player.press("up")
        assert not player.shows("mars")


async def test_a_leaderboard_does_not_make_a_player_remote(tmp_path):
    local = session(leaderboard=Leaderboard(tmp_path / "board", "modern", "me"))
    for visit, is_remote in (local, False), (session(remote=True), True):
        async with playing(visit) as player:
            assert ("ctrl+z" in player.app.screen.active_bindings) != is_remote
            await player.press("6")
            assert (player.shows("Time zone"), player.shows("Name")) == (is_remote, not is_remote)


@pytest.mark.parametrize("dialog", ["consent", "share", "name"])
@pytest.mark.parametrize("quit", ["ctrl+c", "ctrl+q"])
async def test_one_key_quits_from_a_dialog(dialog, quit, tmp_path):
    async with at_scene(dialog, tmp_path) as player:
        assert isinstance(player.app.screen, Dialog)
        with patch.object(player.app, "exit") as ending:
            await player.press(quit)
        ending.assert_called_once()


@pytest.mark.parametrize("is_remote", [False, True])
async def test_a_dialog_can_be_suspended_except_on_a_server(is_remote):
    async with playing(session(remote=is_remote)) as player:
        await player.press("1")
        assert isinstance(player.app.screen, Dialog)
        assert ("ctrl+z" in player.app.screen.active_bindings) != is_remote


async def test_a_long_history_scrolls_to_its_end():
    visit, count = session(), 2 * ROWS_AT_ONCE + 5
    for number in range(count):
        game = record("crane", id=str(number), started=NOON - timedelta(number))
        visit.store.update(game, lambda same: same)
    async with playing(visit) as player:
        await player.press("8", *["pagedown"] * 32)
        assert player.shows(str((NOON - timedelta(count - 1)).date()))
        await player.press("escape", "8", "end")
        await player.until(str((NOON - timedelta(count - 1)).date()))
        assert player.shows("101 to 105 of 105")
        await player.press(*["up"] * 5)
        await player.until("51 to 100 of 105")
        await player.until(str((NOON - timedelta(99)).date()))
        await player.press("enter")
        assert player.state.record.id == "99"


@pytest.mark.parametrize("opening", ["6", "8", "question_mark"])
@pytest.mark.parametrize("size", [(30, 24), (80, 2)])
async def test_the_focus_outlasts_a_window_that_was_too_small(opening, size):
    async with playing() as player:
        await player.press(opening)
        focused = player.app.focused
        await player.pilot.resize_terminal(*size)
        await player.until("Window too small")
        assert not player.shows("Back")
        await player.pilot.resize_terminal(80, 24)
        await player.until("Back")
        assert player.app.focused is focused is not None


async def test_a_burst_of_arrows_scrolls_a_line_each():
    async with playing() as player:
        await player.press("question_mark", *["down"] * 7)
        assert player.app.focused.scroll_y == 7


async def test_a_click_beside_an_open_list_closes_it():
    async with playing() as player:
        await player.press("6", "down", "down", "enter")
        assert player.shows("colour-blind light")
        await player.pilot.click(offset=(2, 20))
        await player.press()
        assert not player.shows("colour-blind light")


@pytest.mark.parametrize("size", [(45, 20), (80, 16), (80, 24)])
async def test_a_toast_leaves_the_title_bar_alone(size):
    async with playing(size=size) as player:
        title = player.strips[0].text
        await player.guess("zzzzz")
        await player.until("Not in word list")
        assert player.strips[0].text == title
