import re
import threading

from tests.helpers import CLASSIC
from tests.screens.driving import playing
from tests.session.visits import session
from wordle_tui import Rules, Strategy
from wordle_tui.ai import exact
from wordle_tui.ai.model.patterns import ListArrays
from wordle_tui.session import play
from wordle_tui.session.worker import EngineWorker, Quota


class Stuck(Strategy):
    released = threading.Event()

    def choose(self, position):
        self.released.wait(30)
        return position.candidates[0]


async def test_hints_and_tab():
    async with playing() as player:
        await player.press("1", "space")
        await player.until("~3.4")
        assert all(map(player.shows, ["2,309 words fit", "3.44", "best among familiar words"]))
        await player.press("tab")
        await player.until("TRACE leaves")
        await player.press("enter", "1")
        assert (player.state.game.guesses, player.state.record.assisted) == (("trace",), True)
        assert player.shows("How to play")


async def test_off_the_tree_a_hint_becomes_proven():
    async with playing(answer="shake", hints=True) as player:
        await player.guess("crane", "hasty")
        await player.until("proven best")
        assert player.shows("PHASE SHADE SHAKE")
        assert player.state.hint.analysis.suggestions[0].to_go == 17 / 7
        await player.press(*"shore")
        await player.until("Ignores a clue: 3rd letter is A")


async def test_without_the_extra_it_is_an_estimate(monkeypatch):
    monkeypatch.setattr(exact, "installed", lambda: False)
    async with playing(answer="shake", hints=True) as player:
        await player.guess("crane")
        await player.until("An estimate")
        assert not player.shows("searching")


async def test_it_says_when_no_play_wins_every_game():
    async with playing(
        session(words=CLASSIC, rules=Rules(hard=True)), "wound", hints=True
    ) as player:
        await player.guess("mound")
        await player.until("No play wins every game")


async def test_gentler_levels_name_no_word():
    async with playing(answer="light", hints=True) as player:
        await player.guess("might")
        await player.press("up")
        await player.until("A trap: 8 words fit _IGHT")
        await player.press("up", "tab")
        await player.until("8 words fit")
        assert not any(map(player.shows, ["trap", "NIGHT", "proven"]))
        assert player.state.typed == ""


async def test_choosing_the_strategy():
    async with playing(session(words=CLASSIC), hints=True) as player:
        await player.press("right", "right")
        await player.until("bits")
        assert re.search("RAISE +5.88", player.text)
        assert player.app.session.store.settings().strategy == "entropy"


async def test_thinking_delays_no_key_and_leaves_no_stale_hint():
    visit = session(own_strategies=(f"{__name__}:Stuck",))
    visit.change(strategy=f"{__name__}:Stuck")
    async with playing(visit, "shake", hints=True) as player:
        await player.until(lambda: visit.worker._engine and visit.worker._engine.strategies)
        shown = []
        player.app.watch(
            player.app.screen, "state", lambda state: shown.append(state.hint.analysis)
        )
        await player.guess("crane")
        assert player.state.game.guesses == ("crane",)
        assert player.shows("Thinking")
        Stuck.released.set()
        await player.until("43 words fit")
        assert {len(advice.question.clues) for advice in shown if advice} == {1}


class Hangs(Strategy):
    def choose(self, position):
        threading.Event().wait()


async def test_a_strategy_that_hangs_holds_up_no_other(monkeypatch):
    monkeypatch.setattr("wordle_tui.session.race.PATIENCE_SECONDS", 0.1)
    visit = session(own_strategies=(name := f"{__name__}:Hangs",))
    visit.change(strategy=name, racers=(name, "frequency"))
    async with playing(visit, "shake", hints=True) as player:
        await player.until(lambda: visit.worker._engine and visit.worker._engine.strategies)
        await player.press("right")
        await player.until("TRACE")
        await player.press("3")
        await player.until("still thinking")
        await player.until("round 3")


async def test_hints_do_not_follow_the_player_into_a_daily():
    async with playing(answer="shake", hints=True) as player:
        await player.press("0")
        assert player.shows("Daily #69")
        assert not player.state.record.assisted


async def test_auto_play_takes_over_even_for_an_unlisted_answer():
    async with playing(session(rules=Rules(True, 10)), "guano") as player:
        await player.guess("crane")
        await player.press("x", "2")
        await player.until("Solved in")
        assert player.state.record.assisted


async def test_auto_play_stops(monkeypatch):
    monkeypatch.setattr(play, "LETTER_SECONDS", 60)
    async with playing() as player:
        await player.press("2", "space")
        await player.until(lambda: player.state.typed == "t")
        await player.press("2", *"cr")
        assert (player.state.typed, player.state.game.guesses) == ("cr", ())


async def test_the_ai_time_can_run_out():
    async with playing(session(worker=EngineWorker(quota=Quota(0))), hints=True) as player:
        await player.until("The AI's time for this visit")


async def test_no_ai_work_runs_on_the_thread_that_draws(monkeypatch):
    threads, patterns = set(), ListArrays.patterns

    def watched(*args):
        threads.add(threading.current_thread())
        return patterns(*args)

    monkeypatch.setattr(ListArrays, "patterns", watched)
    async with playing(answer="shake", hints=True) as player:
        await player.press(*"tarse")
        await player.until("TARSE leaves")
        await player.press("enter", *"shake", "enter", "7", "down")
        await player.until("Turn 2")
    assert threads
    assert threading.current_thread() not in threads
