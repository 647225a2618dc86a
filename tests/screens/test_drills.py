from tests.screens.driving import playing
from tests.session.visits import session
from wordle_tui.records.drills import DrillSpec
from wordle_tui.screens.activities import DrillScreen
from wordle_tui.session.drilling import Drilling


async def test_from_a_costly_game_to_its_drill_and_its_handicap(monkeypatch):
    monkeypatch.setattr("wordle_tui.screens.play.DOUBLE_PRESS_SECONDS", 0)
    async with playing() as player:
        answer = player.state.game.answer
        await player.guess("trace", "fuzzy", answer)
        await player.until("Drill your costly turn")
        await player.press("asterisk")
        await player.until("You played FUZZY here")
        await player.press("1")
        assert player.shows("The best guess is")
        await player.guess("fuzzy")
        await player.until("hold each letter")
        await player.guess(player.state.drill.best.word)
        await player.until("Right!")
        await player.press("enter")
        await player.until("2 of 10")
        await player.press("escape", "number_sign")
        await player.until("FUZZY cost")
        await player.press("enter")
        await player.until("You played FUZZY here")


async def test_a_round_in_the_smallest_window_ends_with_what_was_learned(monkeypatch):
    monkeypatch.setattr("wordle_tui.screens.play.DOUBLE_PRESS_SECONDS", 0)
    visit = session()
    screen = DrillScreen(Drilling(visit, DrillSpec("trap", size=1)))
    async with playing(visit, size=(40, 12), on_top=screen) as player:
        await player.until("1 of 1")
        await player.guess("fuzzy")
        await player.until("↓ more")
        first = player.text
        await player.press("down")
        assert player.text != first
        await player.press("enter")
        await player.until("0 of 1 right")
        assert player.shows("What to take away")
