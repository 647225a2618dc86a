from datetime import timedelta

import pytest

from tests.helpers import NOON
from tests.screens.driving import playing
from tests.session.visits import session
from tests.terminal import WORDLE, Program
from wordle_tui.session.session import Guest


@pytest.mark.parametrize("slip", "12")
async def test_a_slip_of_the_finger_costs_neither_the_day_nor_a_letter(slip):
    async with playing() as player:
        await player.guess(f"q{slip}uack", "crane")
        await player.press(slip, "enter")
        assert (player.state.game.guesses, player.state.record.assisted) == (
            ("quack", "crane"),
            False,
        )
        await player.press(slip, "space")
        assert player.state.record.assisted


@pytest.mark.parametrize("keys", ["", "3", "4", "6", "8", "9", "?", "3\r"])
@pytest.mark.parametrize("size", [(80, 24), (45, 20)], ids=str)
@pytest.mark.usefixtures("slow_race")
async def test_today_is_one_visible_key_away(keys, size):
    names = {"?": "question_mark", "\r": "enter"}
    async with playing(session(guest=Guest.NO_KEY), "shake", size) as player:
        for key in keys:
            await player.press(names.get(key, key))
        title = player.text.splitlines()[0]
        assert all(part in title for part in ("0 Today", "Guest", player.app.screen.caption[:12]))
        await player.press("0")
        assert (player.shows("Daily #69"), player.shows("0 Today")) == (True, False)


async def test_past_midnight_today_is_on_offer_again():
    async with playing(visit := session()) as player:
        visit.clock = lambda: NOON + timedelta(hours=12)
        await player.until("0 Today")
        await player.until("Daily #70 is out")


async def test_the_bar_has_the_few_keys_that_matter_now():
    async with playing(answer="shake") as player:
        assert player.text.splitlines()[-1].split() == [
            "1",
            "Hints",
            "2",
            "Auto",
            "3",
            "Watch",
            "a",
            "race",
            "5",
            "Practice",
            "/",
            "Menu",
        ]
        await player.guess("shake")
        assert player.text.splitlines()[-1].split() == [
            "Enter",
            "Share",
            "7",
            "Review",
            "*",
            "Drill",
            "5",
            "Practice",
            "/",
            "Menu",
        ]


def test_quitting_leaves_the_grid_in_the_scrollback():
    with Program([WORDLE, "--answer", "shake"]) as game:
        game.expect("Hints")
        game.send("hasty\rshake\r")
        game.expect("Solved in 2")
        game.send("\x03")
        assert game.finish() == 0
    assert "2/6\r\n\r\n🟨🟨🟨⬛⬛\r\n🟩🟩🟩🟩🟩" in game.raw.rpartition(b"\x1b[?1049l")[2].decode()
