from tests.helpers import CLASSIC
from tests.screens.driving import playing
from tests.session.visits import session
from wordle_tui.core.record import Kind
from wordle_tui.screens.solver import SolverScreen


async def test_the_review_sharpens_and_feeds_the_history():
    async with playing(session(words=CLASSIC)) as player:
        await player.guess("crane", player.state.game.answer)
        await player.press("7")
        await player.until("0.004 proven")
        assert all(
            map(player.shows, ["2,315 →", "SALET splits the words into 148", "The AI's game"])
        )
        await player.press("down")
        assert player.shows("Turn 2")
        skill = player.state.review.skill
        await player.press("escape")
        await player.press("8")
        assert all(map(player.shows, [f" {skill} ", "mean 2.0", "Daily #69"]))
        await player.press("enter")
        await player.until("Turn 1")


async def test_a_missed_daily_leaves_the_streak_alone():
    async with playing() as player:
        await player.press("8")
        await player.press("tab", "down", "enter")
        await player.until("Archive #68")
        await player.guess(player.state.game.answer)
        assert player.state.record.kind == Kind.ARCHIVE
        stats = player.app.session.stats()
        assert (stats.own.won, stats.max_streak) == (1, 0)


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
        await player.press("tab")
        assert len(player.state.grid.clues) == 2


async def test_a_contradiction_points_at_its_row():
    visit = session()
    async with playing(visit, on_top=SolverScreen(visit)) as player:
        await player.press(*"cranegbbbb", "enter", *"slothgbbbb", "enter", *"fuzzy")
        await player.until("No word fits row 2, SLOTH")
        (marked,) = [line for line in player.text.splitlines() if " !" in line]
        assert "SLOTH" in marked.replace(" ", "")
        await player.press("up", "delete")
        await player.until("words fit")


async def test_the_solver_widens():
    visit = session()
    async with playing(visit, on_top=SolverScreen(visit)) as player:
        await player.press(*"guansggggb")
        await player.until("No listed answer fits")
        assert player.shows("GUANO")
