import asyncio
import re

from tests.helpers import MODERN, NOON
from tests.screens.driving import playing
from tests.session.visits import session
from wordle_tui import WordList
from wordle_tui.core.daily import daily_answer
from wordle_tui.screens.activities import RaceScreen
from wordle_tui.session import race
from wordle_tui.session.race import Race


async def test_rounds_add_up_and_never_deal_todays_word():
    visit = session(words=WordList.of(["crane", "slate"]))
    async with playing(visit, on_top=(screen := RaceScreen(Race(visit)))) as player:
        answers = set()
        player.app.watch(
            screen, "state", lambda state: answers.update(x.game.answer for x in state.lanes)
        )
        await player.until(lambda: screen.state.scores and screen.state.scores[0].games >= 6)
        assert answers == {"crane", "slate"} - {daily_answer(visit.words, NOON.date())}
        assert all(player.text.count(name) == 2 for name in visit.settings.racers)
        assert player.shows("100%")


async def test_pause_step_and_speed(monkeypatch):
    monkeypatch.setattr(race, "TURN_SECONDS", 60)
    async with playing() as player:
        await player.press("3")
        await player.press("plus")
        assert player.shows("speed 2x")
        monkeypatch.setattr(race, "TURN_SECONDS", 0.01)
        await player.press("right")
        await player.until("TARSE")
        await asyncio.sleep(0.3)
        assert [len(lane.game.guesses) for lane in player.state.lanes] == [1] * 4
        assert all(map(player.shows, ["paused", " left", "ms"]))
        await player.press("space")
        await player.until("round 2")


async def test_choosing_racers_and_one_that_fails():
    words = WordList.of(MODERN.answers[::40])
    visit = session(words=words, own_strategies=("tests.ai.strategies.test_strategies:Raises",))
    async with playing(visit, on_top=(screen := RaceScreen(Race(visit)))) as player:
        await player.press("tab")
        await player.press("pagedown", "enter", "pageup")
        await player.click("optimal", last=False)
        await player.press("escape")
        await player.until("Raises failed")
        await player.until(lambda: screen.state.scores[0].games)
        assert [score.name for score in screen.state.scores[:3]] == [
            "entropy",
            "frequency",
            "human",
        ]
        assert screen.state.scores[3].games == 0


async def test_the_player_races_and_sees_only_progress_until_done():
    visit = session()
    visit.change(racers=("optimal", "random"))
    async with playing(visit, on_top=RaceScreen(Race(visit))) as player:
        await player.press("enter")
        await player.guess("crane")
        await player.until(lambda: player.state.record.rivals)
        assert player.text.count("■····· guessing") == 2
        await player.until("CRANE")
        assert not player.shows("TARSE")
        await player.guess(player.state.game.answer)
        await player.until("TARSE")
        assert re.search("random lost +1-0-0", player.text)
        assert visit.stats().rivals["optimal"] == {"won": 1}
        await player.press("5")
        assert player.state.game.guesses == ()
