"""One row of a table gives an action its key, its place in the menu and the help, and its
command.
"""

import subprocess
import sys

import pytest

from wordle_tui.actions import game, pages

TABLES = {
    name: table
    for module in (game, pages)
    for name, table in vars(module).items()
    if isinstance(table, list)
}
WITH_A_NEW_ROW = """
import asyncio
from wordle_tui.actions import Action, game

row = Action("crane", lambda play: play.take("crane"), "f9", "Crane", "Type a bird", game.THIS_GAME)
game.GAME.append(row)

from tests.plain.test_telling_all import hear
from tests.screens.driving import playing
from tests.session.visits import session

async def main():
    async with playing(size=(120, 60)) as player:
        assert player.shows("f9 Crane")
        for key in "slash", "question_mark":
            await player.press(key)
            assert player.shows("Type a bird")
            await player.press("escape")
        await player.press("f9")
        assert player.state.typed == "crane"
    assert "/crane: Type a bird." in await hear(session(), "/help")
    assert await hear(session(), "/crane") == ""

asyncio.run(main())
"""


@pytest.mark.parametrize("name", TABLES)
def test_the_names_in_a_table_differ(name):
    names = [action.name for action in TABLES[name]]
    assert len(set(names)) == len(names)


def test_whatever_the_menu_or_plain_mode_lists_is_described():
    listed = [action for action in game.GAME if action.menu or action.in_plain]
    assert [action.name for action in listed if not action.about] == []


def test_a_new_row_reaches_both_front_ends():
    subprocess.run([sys.executable, "-c", WITH_A_NEW_ROW], check=True)
