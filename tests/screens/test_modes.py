import pytest

from tests.screens.driving import playing
from tests.screens.pictures import cells
from tests.session.visits import session
from wordle_tui import Rules
from wordle_tui.core.modes import BOARDS
from wordle_tui.terminal import Terminal

FOUR = Rules(max_guesses=9, mode=BOARDS[4])


async def test_the_menu_remembers_and_a_plain_game_stays_one_key_away():
    async with playing() as player:
        await player.press("plus", "right", "right", "pagedown", "right", "enter")
        assert player.shows("Hard mode cannot be played on 2 boards")
        await player.press("left", "enter")
        assert player.state.game.rules.mode == BOARDS[2]
        await player.press("5")
        assert player.state.game.rules == Rules()
        await player.press("plus", "enter")
        assert player.state.game.rules.mode == BOARDS[2]


async def test_making_and_playing_a_challenge_in_the_menu():
    async with playing() as player:
        await player.press("slash", *"make", "enter", *"shake", "enter")
        assert player.shows("NZH-MMG-T99") and "NZH-MMG-T99" in player.app.clipboard
        await player.press("slash", *"play", "space", "a", "enter", *"nzhmmgt90", "enter")
        assert player.shows("mistyped")
        await player.press("backspace", "9", "enter")
        assert (player.state.game.answer, player.shows("Challenge")) == ("shake", True)


@pytest.mark.parametrize("colours", ["truecolor", "16", "none"])
async def test_a_key_has_a_mark_for_each_unsolved_board(colours):
    answers = "crane,pilot,occur,shake"
    async with playing(session(rules=FOUR), answers, terminal=Terminal(colours)) as player:
        await player.guess("cloud", "shake")
        lines = player.text.splitlines()
        y = next(y for y, line in enumerate(lines) if " Z " in line and " M " in line)
        x = lines[y].rindex("C") - 1
        marks = cells(player.strips[y + 1])[x : x + 4]
        if colours == "none":
            assert "".join(character for character, _ in marks) == "G·Y "
        else:
            assert (len({style.color for _, style in marks[:3]}), marks[3][0]) == (3, " ")


async def test_eight_boards_turn_pages_where_they_do_not_fit():
    visit = session(rules=Rules(max_guesses=13, mode=BOARDS[8]))
    async with playing(visit, size=(80, 12), terminal=Terminal("none")) as player:
        await player.guess("crane", "sloth")
        assert player.shows("page 1 of 2")
        await player.press("pagedown")
        assert player.text.splitlines()[1].split() == ["5", "6", "7", "8"]
