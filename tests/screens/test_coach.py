import re
from datetime import timedelta

import pytest

from tests.helpers import CLASSIC, NOON, record
from tests.screens.driving import playing
from tests.session.test_drills import with_games
from tests.session.visits import session
from wordle_tui.records.record import Kind
from wordle_tui.screens.activities import SolverScreen
from wordle_tui.session.solver import Solver


async def test_the_review_sharpens_and_feeds_the_history():
    async with playing(session(words=CLASSIC)) as player:
        await player.guess("crane", player.state.game.answer)
        await player.press("7")
        await player.until(lambda: player.state.review and not player.shows("proving"))
        assert all(map(player.shows, ["2,315 →", "Turn 2", "The AI took"]))  # the costliest
        await player.press("up")
        assert player.shows("Nearly as good as TRACE")
        skill = player.state.review.skill
        await player.press("escape")
        await player.press("8")
        assert all(map(player.shows, [f" {skill} ", "mean 2.0", "Daily #69"]))
        await player.press("enter")
        await player.until("Your game")


async def test_a_missed_daily_leaves_the_streak_alone():
    async with playing() as player:
        await player.press("8")
        await player.press("tab", "down", "enter")
        await player.until("Archive #68")
        await player.guess(player.state.game.answer)
        assert player.state.record.kind == Kind.ARCHIVE
        daily = player.app.session.stats().together("daily")
        assert (daily.won, daily.streak.longest) == (1, 0)


async def test_the_history_resumes_a_game_and_keeps_its_secret():
    async with playing(answer="shake") as player:
        await player.guess("crane")
        await player.press("5", "8")
        assert not player.shows("SHAKE")
        await player.click("resume")
        assert player.state.game.guesses == ("crane",)


async def test_the_solver_by_keyboard_and_mouse():
    async with playing(session(words=CLASSIC)) as player:
        await player.press("9")
        await player.press(*"moundbgggg")
        await player.until("7 words fit")
        await player.click(" M ", last=False)
        await player.click(" M ", last=False)
        await player.until("Solved!")
        await player.press("ctrl+z", "ctrl+z")
        await player.until("7 words fit")
        assert not player.shows("BOUND")
        await player.press("tab")
        await player.until(lambda: player.state.grid.current.word)
        assert player.state.grid.current.word == player.state.hint.analysis.suggestions[0].word


async def test_the_mouse_alone_enters_a_game_and_opens_its_review():
    visit = session()
    async with playing(visit) as player:
        await player.click("/ Menu")
        await player.click("Solver")
        await player.click("best")
        for letter in "SLATE":
            await player.click(f" {letter} ")
        for letter in "SLAE":
            await player.click(f" {letter} ", last=False)
        await player.click("ENTER")
        await player.until("LASER 3")
        await player.click("LASER", last=False)
        await player.click("7 Review")
        await player.until("Your game")
    (game,) = [record.game for record in visit.store.records()]
    assert (game.answer, game.guesses) == ("laser", ("slate", "laser"))


async def test_a_share_grid_that_comes_as_keys():
    async with playing() as player:
        await player.press("9", *"Wordle", "space", *"1,575", "space", *"2/6", "enter", "enter")
        await player.press(*"🟨🟨🟨⬜🟨", "enter", *":large_green_square:" * 5)
        await player.press(*"slate", "enter", *"laser", "enter")
        await player.until("Kept")
        assert player.shows("Solver · 2025-10-11")


async def test_escape_keeps_the_rows():
    async with playing() as player:
        await player.press(
            "9", *"slate", "enter", *"yyyby", "enter", *"ea", "escape", "9", "1", "1"
        )
        await player.until("EASEL")
        assert player.state.grid.rows[:2] == (("slate", "YYYBY"), ("ea", ""))


@pytest.mark.parametrize("size", [(40, 12), (45, 20), (80, 14)])
@pytest.mark.parametrize(
    ("keys", "remarks"),
    [("guansggggb", ["No listed", "do."]), ("squshgggbb", ["Unlisted", "SQUAB", "SQUAD"])],
)
async def test_no_remark_disappears_on_a_small_screen(size, keys, remarks):
    visit = session(words=CLASSIC)
    async with playing(visit, size=size, on_top=SolverScreen(Solver(visit))) as player:
        await player.press("1", "1", *keys)
        await player.until(lambda: all(map(player.shows, remarks)))


async def test_the_record_from_elsewhere_starts_from_typed_totals():
    async with playing() as player:
        await player.press(
            "4", "enter", *"200", "enter", *"98", "enter", *"12", "enter", *"x", "enter"
        )
        assert player.shows("Max streak must be a whole number")
        await player.press("escape", "escape", "9", *"crane", "enter", *"shake", "7")
        await player.press("escape", "escape", "4")
        await player.until(lambda: re.search(r"201 +98 +13 +13", player.text))


async def test_a_contradiction_points_at_its_row():
    visit = session()
    async with playing(visit, on_top=SolverScreen(Solver(visit))) as player:
        await player.press(*"cranegbbbb", "enter", *"slothgbbbb", "enter", *"fuzzy")
        await player.until("No word fits row 2, SLOTH")
        (marked,) = [line for line in player.text.splitlines() if " !" in line]
        assert "SLOTH" in marked.replace(" ", "")
        await player.press("up", "delete")
        await player.until("words fit")


async def test_the_solver_widens():
    visit = session(words=CLASSIC)
    async with playing(visit, on_top=SolverScreen(Solver(visit))) as player:
        await player.press(*"11guansggggb")
        await player.until("No listed answer fits")
        assert player.shows("GUANO")


async def test_progress_is_one_screen_with_three_tabs():
    games = [
        record(*guesses, started=NOON - timedelta(40 - day))
        for day, guesses in enumerate(
            [["adieu", "fuzzy", "shake"]] * 10 + [["adieu", "shake"]] * 10
        )
    ]
    async with playing(with_games(*games)) as player:
        await player.press("4")
        await player.until("You are improving: your last 10 games")
        assert player.shows("guesses fewer than people") and player.shows("* Drill next: ")
        for key, tab, text in (
            ("number_sign", "Handicap", "Your usual opener, ADIEU"),
            ("8", "History", "Day"),
        ):
            await player.press(key)
            await player.until(text)
            assert player.shows("You are improving") and len(player.app.screen_stack) == 2
            marked = [each.text.strip() for each in player.strips[5] if each.style.reverse]
            assert marked == [tab]
        await player.click("Stats")
        await player.until("Against people")
        await player.press("asterisk")
        await player.until("Your mistake")


async def test_a_drill_of_the_opening_asks_for_an_opener_if_there_is_no_usual_one():
    async with playing(with_games(record("fuzzy", "shake"))) as player:
        await player.press("number_sign")
        await player.until("» The first word")
        await player.press("enter")
        assert player.shows("Which word do you open with?")
        await player.press(*"crane", "enter")
        await player.until("Your opening")
        assert player.state.game.guesses == ("crane",)
