"""All that a player can do, with no screen."""

import asyncio
import subprocess
import sys
import threading

import pytest

from tests.helpers import CLASSIC, MODERN
from tests.session.visits import entered, guess, session, until
from wordle_tui import WordleError, eliminate
from wordle_tui.messages.games import outcome
from wordle_tui.messages.notices import sentence, text_of
from wordle_tui.messages.races import rival_status
from wordle_tui.messages.result import share_text
from wordle_tui.records.record import Kind
from wordle_tui.session.game import why_no_review
from wordle_tui.session.history import History
from wordle_tui.session.notices import NoticeKind
from wordle_tui.session.play import Play
from wordle_tui.session.race import Duel, Race
from wordle_tui.session.review import Reviewing
from wordle_tui.session.settings import choose, choose_racer
from wordle_tui.session.solver import Solver


def playing(answer="shake", visit=None, hints=False):
    visit = visit or session()
    return entered(Play(visit, visit.dealer.resume_or_new(Kind.SET, answer), hints))


def is_proven(state):
    return (
        state.hint.analysis
        and state.hint.analysis.proven
        and len(state.hint.analysis.suggestions) > 1
    )


def test_it_imports_no_terminal_library_and_no_numpy():
    code = """
import pkgutil, sys, wordle_tui.session as package
for module in pkgutil.iter_modules(package.__path__):
    if module.name != "drill_selector":  # which runs on the AI's thread
        __import__(f"wordle_tui.session.{module.name}")
print({"textual", "rich", "numpy"} & sys.modules.keys())"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


async def test_a_daily_is_refused_won_counted_and_shared():
    play, states = entered(Play(session())), []
    play.on_change = states.append
    guess(play, "zzzzz")
    assert (text_of(play.state.alert), play.state.refusals) == ("Not in word list", 1)
    play.take("")
    assert (play.state.alert, why_no_review(play.state.record)) == (
        None,
        NoticeKind.REVIEW_COMES_LATER,
    )
    guess(play, "CRANE", play.state.game.answer)
    assert sentence(play.state.notice)[:2] == ("Brilliant!", "result")
    assert (play.state.stats.together("daily").streak.current, states[-1]) == (1, play.state)
    assert share_text(play.share()).startswith("Wordle TUI 69 2/6")


async def test_hints_count_as_help_and_rate_the_typed_word():
    play = playing()
    play.toggle_hints()
    assert play.state.record.assisted
    await until(play, is_proven)
    play.take_top_hint()
    rating = (await until(play, lambda state: state.rating)).rating
    assert (rating.word, rating.figures.worst_case) == (
        "trace",
        len(eliminate(MODERN.answers, "trace", "BBBBB")),
    )
    play.erase()
    assert play.state.rating is None
    play.open(play.session.dealer.daily())
    assert (play.state.hint, play.state.record.assisted) == (None, False)


async def test_a_word_is_rated_while_the_ai_is_busy():
    play, released = playing(hints=True), threading.Event()
    await until(play, is_proven)
    busy = asyncio.ensure_future(play.session.worker.run(lambda engine: released.wait()))
    play.write("crane")
    await until(play, lambda state: state.rating)
    released.set()
    await busy


async def test_auto_play_finishes_and_takes_no_typing():
    play = playing()
    play.start_auto()
    guess(play, "fuzzy")
    state = await until(play, lambda state: not state.auto)
    assert (state.game.won, state.game.guesses[0], state.record.counts) == (True, "trace", False)


async def test_a_fault_in_the_background_is_reported(monkeypatch):
    monkeypatch.setattr("wordle_tui.ai.engine.Engine.analyse", lambda *_: 1 / 0)
    crashes, visit = [], session()
    visit.on_crash = crashes.append
    play = playing(visit=visit, hints=True)
    await until(play, lambda _: crashes)
    assert isinstance(crashes[0], ZeroDivisionError)


async def test_a_race_keeps_score_and_stops_out_of_view():
    race = entered(Race(session()))
    state = await until(race, lambda state: state.scores[0].games == 2)
    assert [score.games for score in state.scores] == [2] * 4
    race.leave()
    await asyncio.sleep(0.1)
    assert race.state is state


async def test_a_duel_shows_only_the_rivals_progress_until_it_is_over():
    visit = session()
    visit.change(rivals=("entropy", "frequency"))
    choose_racer(visit, "rivals", "random", True)
    duel = entered(Duel(visit))
    guess(duel, "fuzzy")
    state = await until(duel, lambda state: state.record.rivals)
    assert {(rival.turns, rival_status(rival), rival.game) for rival in state.rivals} == {
        (1, "guessing", None)
    }
    assert not state.may_choose_rivals
    guess(duel, state.game.answer)
    last = duel.state.rivals[-1]
    assert (last.name, rival_status(last), last.tally, len(last.game.guesses)) == (
        "random",
        "lost",
        (1, 0, 0),
        6,
    )


async def test_an_outside_puzzle_points_at_a_contradiction():
    puzzle = entered(Solver(session(words=CLASSIC)))
    puzzle.write("mound bgggg\n")
    await until(
        puzzle, lambda state: state.hint.analysis and len(state.hint.analysis.candidates) == 7
    )
    puzzle.write("slothbbbbb")
    state = await until(puzzle, lambda state: state.hint.fault)
    assert (state.faulty_row, sentence(state.notice).style) == (1, "warning")


async def test_a_review_gives_the_history_its_skill():
    play = playing(visit=session(words=CLASSIC))
    guess(play, "salet", "shake")
    reviewing = entered(Reviewing(play.session, play.state.record))
    state = await until(reviewing, lambda state: state.review and state.is_final)
    (line,) = History(play.session).games
    assert (outcome(line), line.skill) == ("SHAKE 2/6", state.review.skill)


def test_a_bad_choice_changes_nothing():
    visit = session(remote=True)
    choose(visit, "time_zone", "europe/oslo")
    visit.change(racers=("entropy",))
    for bad in (
        lambda: choose(visit, "time_zone", "Mars"),
        lambda: choose_racer(visit, "racers", "entropy", False),
    ):
        with pytest.raises(WordleError):
            bad()
    assert (visit.settings.time_zone, visit.settings.racers) == ("Europe/Oslo", ("entropy",))
