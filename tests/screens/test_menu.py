import pytest

from tests.screens.driving import playing
from tests.session.visits import session
from wordle_tui.records.record import Kind


async def test_by_typing_arrows_and_mouse_and_from_another_screen():
    async with playing() as player:
        await player.press("slash", *"espa", "enter", *"fran", "enter", "escape")
        assert player.state.game.words.name == "french" and player.state.record.kind == Kind.DAILY
        await player.press("4", "ctrl+p")
        assert player.shows("Totals from elsewhere") and not player.shows("Leaderboard")
        await player.click("Race the AIs")
        assert player.shows("You against the AI")
        await player.press("slash", *"qq", "enter")
        assert player.shows("Nothing has that name")
        await player.press("escape", "slash", *"nzhmmgt99", "enter", *"shake", "enter")
        assert player.state.record.kind == Kind.CHALLENGE and player.state.game.won
        await player.press("slash", "down", "enter")
        assert player.shows("Row 1: solved.") and "type / and the code" in player.app.clipboard


async def test_giving_up_asks_and_opens_the_review():
    async with playing(answer="shake") as player:
        await player.press(*"crane", "enter", "ctrl+g", "enter")
        assert not player.state.game.over
        await player.press("ctrl+g", "space")
        await player.until("Turn 1")
        await player.press("escape")
        assert player.shows("It was SHAKE")


async def test_the_row_shows_greens_faintly_and_takes_a_click():
    visit = session()
    visit.change(greens=True, motion=False)
    async with playing(visit, "shake") as player:
        await player.guess("slate")
        assert player.shows("SAE")
        await player.click("│ A │")
        await player.press("o")
        assert player.state.typed == "__o"


@pytest.mark.parametrize("key", ["4", "8", "9", "3", "plus", "number_sign"])
@pytest.mark.usefixtures("slow_race")
async def test_in_the_smallest_window_the_bar_keeps_the_way_back_and_the_menu(key):
    async with playing(size=(40, 12)) as player:
        await player.press(key)
        bar = player.text.splitlines()[-1]
        assert "Esc Back" in bar and bar.rstrip().endswith("/ Menu")


async def test_the_new_game_form_has_the_language():
    async with playing() as player:
        await player.press("plus", "down", "down", "right")
        assert player.shows("Spanish") and not player.shows("Words")
        await player.press("left", "down", "right", "up", "right", "right", "enter")
        assert player.state.game.words.name == "french"


async def test_ctrl_u_clears_the_search():
    async with playing() as player:
        await player.press("slash", *"zzz")
        assert player.shows("Nothing has that name")
        await player.press("ctrl+u")
        assert player.shows("Type to search")
