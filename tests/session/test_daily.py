"""The daily ritual: honest help, the ending, and midnight."""

from datetime import timedelta

import pytest

from tests.helpers import MODERN, NOON, record
from tests.session.visits import entered, guess, session, until
from wordle_tui import WordList
from wordle_tui.actions.game import auto_play, toggle_hints
from wordle_tui.core.bundled import meaning
from wordle_tui.messages import games
from wordle_tui.messages.notices import text_of
from wordle_tui.messages.result import countdown, result_report, share_text, without_emoji
from wordle_tui.records.record import Kind
from wordle_tui.session.history import History
from wordle_tui.session.play import Play, minutes_to_midnight


async def test_only_an_unhelped_puzzle_has_a_price():
    play = entered(Play(session(level=None)))
    question = toggle_hints(play)
    assert (play.state.hint, play.state.record.assisted) == (None, False)
    question.agreed()
    state = await until(play, lambda state: state.hint.analysis)
    assert (
        state.record.assisted,
        state.hint.analysis.suggestions,
        bool(state.hint.analysis.nudge),
    ) == (
        True,
        (),
        True,
    )
    play.new_game()
    assert auto_play(play) is None and play.state.auto


async def test_the_share_text_says_that_the_ai_played(tmp_path):
    play = entered(Play(session(tmp_path / "db")))
    play.start_auto()
    await until(play, lambda state: not state.auto)
    assert share_text(play.share()).splitlines()[0].endswith("/6 (AI played)")
    assert session(tmp_path / "db").dealer.daily(NOON.date()).ai_played


async def test_a_repeated_guess_costs_no_turn():
    play = entered(Play(session()))
    guess(play, "fuzzy", "fuzzy")
    assert (play.state.game.guesses, text_of(play.state.alert)) == (
        ("fuzzy",),
        "You have already tried FUZZY",
    )
    assert play.state.game.play("fuzzy").guesses == ("fuzzy", "fuzzy")


async def test_the_ending():
    visit = session()
    visit.change(share_scores=True)
    play = entered(Play(visit, visit.dealer.resume_or_new(Kind.SET, "chick")))
    assert play.parting_share() is None
    guess(play, "crane", "chick")
    state = await until(play, lambda state: state.result.skill)
    assert result_report(state)[1].text == "CHICK: n. young bird especially of domestic fowl"
    assert games.ai_result(state.result.ai_game, state.game).startswith("The AI took 3: TRACE ")
    assert f"🟩\nSkill {state.result.skill}, luck {state.result.luck}\n" in share_text(state.share)
    assert "\nG....\nGGGGG" in without_emoji(share_text(play.parting_share()))
    assert not state.minutes_to_next  # today's puzzle still waits


def test_only_english_words_have_meanings():
    assert sum(bool(meaning(word, MODERN)) for word in MODERN.answers[::20]) > 105
    assert not meaning("leben", WordList.of(["leben", "käfig", "größe"]))


@pytest.mark.parametrize(
    ("later", "left"), [(0, "12 h 0 min"), (30, "12 h 0 min"), (12 * 3600 - 1, "1 min")]
)
def test_the_countdown(later, left):
    assert (
        countdown(minutes_to_midnight(NOON + timedelta(seconds=later))) == f"Next puzzle in {left}"
    )


async def test_midnight_announces_the_new_puzzle():
    play = entered(Play(visit := session()))
    guess(play, play.state.game.answer)
    assert play.state.minutes_to_next == 12 * 60
    visit.clock = lambda: NOON + timedelta(hours=12)
    state = await until(play, lambda state: not state.minutes_to_next)
    assert text_of(state.notice) == "Daily #70 is out: press 0"


async def test_the_history_grades_old_games_for_the_handicap():
    visit = session()
    visit.save(record("trace", "fuzzy", "shake", skill=50), lambda same: same)
    state = await until(entered(History(visit)), lambda state: state.book.recent)
    assert state.book.recent.by_cause[0].mistakes[0].guess == "fuzzy"
