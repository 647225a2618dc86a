from dataclasses import replace

import pytest

from tests.helpers import record
from tests.screens.driving import playing
from tests.session.visits import session
from wordle_tui import Rules, WordList, load_words
from wordle_tui.actions import OpenReview
from wordle_tui.core.modes import ADVERSARY, make_game
from wordle_tui.core.rules import ONE_BOARD
from wordle_tui.store.games_file import GamesFile
from wordle_tui.store.transfer import export_record, import_record


async def test_french_is_typed_without_accents_on_its_own_keyboard_or_another():
    async with playing(visit := session(words=load_words(language="fr")), "ecole") as player:
        assert player.shows("AZERTYUIOP")
        visit.change(keyboard="qwerty", motion=False)
        await player.press("4", "escape")
        assert player.shows("QWERTYUIOP")
        await player.guess("ecole")
        assert player.shows("ÉCOLE")


async def test_a_language_from_the_menu_is_the_next_days_too(tmp_path):
    async with playing(session(tmp_path / "db")) as player:
        await player.press("plus", "down", "down", "right", "enter")
    async with playing(session(tmp_path / "db")) as player:
        assert (player.shows("Daily #69 · Spanish"), player.shows("JKLÑ")) == (True, True)


async def test_hebrew_runs_from_the_right_and_its_list_is_stored_with_its_rules(tmp_path):
    words = WordList.of(["מוגדר", "שלבים"], language="he")
    async with playing(session(tmp_path / "db", words), "מוגדר") as player:
        await player.guess("שלבימ")
        await player.until("שלבים"[::-1])
        await player.press("מ")
        (row,) = [line[:37] for line in player.text.splitlines() if "│ מ │" in line]
        assert row.strip().endswith("│ מ │")
        record = player.state.record
    import_record(other := GamesFile(None), export_record(GamesFile(tmp_path / "db").read()))
    assert list(other.read().games.values()) == [record]


@pytest.mark.parametrize("mode", [ONE_BOARD, ADVERSARY])
async def test_the_review_of_a_hebrew_game_is_ordered_by_the_game_whatever_is_on_the_board(mode):
    words = WordList.of(["מוגדר"], ["שלבים"], language="he")
    answers = [] if mode is ADVERSARY else words.answers
    game = make_game(words, answers, Rules(max_guesses=mode.usual_limit, mode=mode))
    async with playing() as player:
        played = replace(record(), game=game.play("שלבים").play("מוגדר"))
        player.app.meet(OpenReview(played), player.app.screen)
        await player.until(lambda: player.app.has_class("-right_to_left"))
        await player.press("escape")
        assert not player.app.has_class("-right_to_left")


async def test_skipped_lines_are_told_at_once():
    async with playing(session(notes=["[b]list: skipped 3 lines"])) as player:
        await player.until("[b]list: skipped 3 lines")
